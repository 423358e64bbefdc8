/** Run-length encoding: https://conwaylife.com/wiki/Run_Length_Encoded. */
import type { Format } from "../format.ts";
import { looksLikeRle, readRle } from "./read.ts";
import { writeRle } from "./write.ts";

export const rle: Format = {
  name: "rle",
  extensions: [".rle"],
  recognises: looksLikeRle,
  read: readRle,
  write: writeRle,
};
