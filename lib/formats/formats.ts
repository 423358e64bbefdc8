import { cellList } from "./classroom/cell_list.ts";
import { picture } from "./classroom/picture.ts";
import type { Format } from "./format.ts";

/** Every format. A file is read by the first that recognises it. */
export const FORMATS: readonly Format[] = [cellList, picture];
