import { Bitmap } from "../core/bitmap.ts";
import type { Area, Cells } from "../core/cells.ts";

/** The numbers that label a frame's first column and first row. */
export interface Numbering {
  readonly column: bigint;
  readonly row: bigint;
}

const [DEAD, ALIVE, FADING] = new TextEncoder().encode(" X.");
/** For any four cells, their marks as a little-endian word: 0b0101 gives "X X ". */
const FOUR_MARKS = Int32Array.from(
  { length: 16 },
  (_, bits) => [3, 2, 1, 0].reduce((word, i) => word << 8 | (bits >> i & 1 ? ALIVE : DEAD), 0),
);

/** The border and the numbers around an area, drawn once and then filled for each generation. */
export class BoardFrame {
  readonly area: Area;
  readonly #text: Uint8Array;
  readonly #view: DataView;
  /** Where each row's first cell is in the text. */
  readonly #rowStarts: number[] = [];

  constructor(area: Area, first: Numbering) {
    this.area = area;
    const { width, height } = area;
    const rowLabels = Array.from({ length: height }, (_, y) => String(first.row + BigInt(y)));
    const margin = Math.max(rowLabels[0].length, rowLabels[height - 1].length);
    const rulers = columnRulers(first.column, width, margin + 1);
    const border = `${" ".repeat(margin)}+${"-".repeat(width)}+\n`;
    const blanks = " ".repeat(width);

    let text = rulers.join("") + border;
    for (const label of rowLabels) {
      this.#rowStarts.push(text.length + margin + 1);
      text += `${label.padStart(margin)}|${blanks}|${label}\n`;
    }
    this.#text = new TextEncoder().encode(text + border + rulers.reverse().join(""));
    this.#view = new DataView(this.#text.buffer);
  }

  /** The board as text. The bytes are reused by the next call. */
  filledWith(cells: Cells): Uint8Array {
    if (cells instanceof Bitmap && cells.covers(this.area)) this.#drawBits(cells);
    else this.#drawRuns(cells);
    return this.#text;
  }

  #drawBits({ words, stride, area: { width, height } }: Bitmap): void {
    const [text, view] = [this.#text, this.#view];
    for (let y = 0; y < height; y++) {
      const start = this.#rowStarts[y];
      let x = 0;
      for (; x + 4 <= width; x += 4) {
        view.setInt32(start + x, FOUR_MARKS[words[y * stride + (x >> 5)] >> x & 15], true);
      }
      for (; x < width; x++) text[start + x] = words[y * stride + (x >> 5)] >> x & 1 ? ALIVE : DEAD;
    }
  }

  #drawRuns(cells: Cells): void {
    const text = this.#text;
    for (const start of this.#rowStarts) text.fill(DEAD, start, start + this.area.width);
    for (const { y, runs } of cells.rows(this.area)) {
      for (let i = 0; i < runs.length; i += 3) {
        const start = this.#rowStarts[y] + runs[i];
        const mark = runs[i + 2] === 1 ? ALIVE : FADING;
        for (let at = start; at < start + runs[i + 1]; at++) text[at] = mark;
      }
    }
  }
}

/** The lines above a board: each tenth column's number divided by ten, then the last digits. */
function columnRulers(first: bigint, width: number, indent: number): string[] {
  let units = " ".repeat(indent);
  let tens = "";
  for (let x = 0, column = first; x < width; x++, column++) {
    const digits = String(column);
    units += digits.at(-1);
    if (!digits.endsWith("0")) continue;
    // The label ends above its column. One that has no room is left out.
    const label = digits.slice(0, -1) || "0";
    const gap = units.length - label.length - tens.length;
    if (gap >= (tens === "" ? 0 : 1)) tens += " ".repeat(gap) + label;
  }
  return tens === "" ? [`${units}\n`] : [`${tens}\n`, `${units}\n`];
}
