import type { Area, Cells } from "../core/cells.ts";

/** The numbers that label a frame's first column and first row. */
export interface Numbering {
  readonly column: bigint;
  readonly row: bigint;
}

/** A dead, a live and a fading cell. */
const MARKS = new Uint8Array(256).fill(".".charCodeAt(0));
MARKS.set([" ".charCodeAt(0), "X".charCodeAt(0)]);

/** The border and the numbers around an area, drawn once and then filled for each generation. */
export class BoardFrame {
  readonly area: Area;
  readonly #text: Uint8Array;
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
  }

  /** The board as text. The bytes are reused by the next call. */
  filledWith(cells: Cells): Uint8Array {
    const { width, height } = this.area;
    const states = cells.sample(this.area);
    const text = this.#text;
    for (let y = 0, from = 0; y < height; y++) {
      for (let to = this.#rowStarts[y], end = to + width; to < end; to++) {
        text[to] = MARKS[states[from++]];
      }
    }
    return text;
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
