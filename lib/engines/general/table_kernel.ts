import { aliveBit, fateTable, type Kernel } from "./kernel.ts";

/** The bits of a table's index that stay in the neighbourhood when it moves one cell right. */
const WEST_AND_MIDDLE = 0b110_110_110;

/** Slides a 3 by 3 neighbourhood along the row, reading one new column for each cell. */
export class TableKernel implements Kernel {
  readonly fillsEmptySpace: boolean;
  readonly #table: Uint8Array;
  readonly #fate: Uint8Array;

  constructor(table: Uint8Array, states: number) {
    this.fillsEmptySpace = table[0] === 1;
    this.#table = table;
    this.#fate = fateTable(states);
  }

  stepRow(view: Uint8Array, width: number, y: number, next: Uint8Array): void {
    const table = this.#table;
    const fate = this.#fate;
    const stride = width + 2;
    const middle = (y + 1) * stride;
    let index = column(view, middle, stride) << 1 | column(view, middle + 1, stride);
    for (let at = middle + 1, to = y * width, end = to + width; to < end; at++, to++) {
      index = (index << 1 & WEST_AND_MIDDLE) | column(view, at + 1, stride);
      next[to] = fate[view[at] << 1 | table[index]];
    }
  }
}

/** A cell with those above and below it, as the east column of a table's index. */
function column(view: Uint8Array, at: number, stride: number): number {
  return aliveBit(view[at - stride]) << 6 | aliveBit(view[at]) << 3 | aliveBit(view[at + stride]);
}
