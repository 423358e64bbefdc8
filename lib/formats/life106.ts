/** `x y` for each live cell: https://conwaylife.com/wiki/Life_1.06. */
import type { Pattern } from "../core/pattern.ts";
import type { Format, ReadOptions } from "./format.ts";
import { Heading } from "./heading.ts";
import { readLifeComment, readPosition } from "./life105.ts";
import { PlacedCells } from "./runs.ts";
import type { Source } from "./source.ts";

export const life106: Format = {
  name: "life106",
  extensions: [".lif", ".life"],
  recognises: ({ firstLine }) => /^#\s*Life\s*1\.06$/i.test(firstLine),
  read,
};

function read({ lines }: Source, options: ReadOptions): Pattern {
  const heading = new Heading(options);
  const cells = new PlacedCells();
  lines.forEach((untrimmed, index) => {
    const [text, line] = [untrimmed.trim(), index + 1];
    if (text.startsWith("#")) readLifeComment(text, line, heading);
    else if (text !== "") cells.add(...readPosition(text, line), 1, line);
  });
  return heading.finish(cells.finish());
}
