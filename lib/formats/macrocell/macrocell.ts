/** A quadtree with shared nodes: https://golly.sourceforge.io/Help/formats.html#mc. */
import type { Format } from "../format.ts";
import { readMacrocell } from "./read.ts";
import { writeMacrocell } from "./write.ts";

export const macrocell: Format = {
  name: "macrocell",
  extensions: [".mc"],
  recognises: ({ firstLine }) => firstLine.startsWith("[M2]"),
  read: readMacrocell,
  write: writeMacrocell,
};
