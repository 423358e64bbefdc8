/**
 * Larger than Life by prefix sums.
 *
 * Let before(x, y) be the number of live cells to the left of x in row y. A neighbourhood's count
 * is `before` summed down its right outline, less `before` summed down its left outline. Running
 * totals of `before` down each column and each diagonal give the sum along any straight *stroke*
 * of an outline by one subtraction. A square has two strokes and a diamond four, at any range;
 * a disc has a number that grows with its range, not with its area.
 *
 * ```text
 *   |o o o|       /o\
 *   |o o o|     /o o o\
 *   |o o o|       \o/
 * ```
 */
import { fillsEmptySpace, type RangeRule, reach } from "../../core/rule.ts";
import { aliveBit, fateTable, type Kernel } from "./kernel.ts";

/** A straight part of an outline, counted from the corner of the square around the outline. */
interface Stroke {
  /** 1 on the right outline, -1 on the left. */
  readonly sign: number;
  /** The columns it moves for each row: -1, 0 or 1. */
  readonly slope: number;
  readonly firstRow: number;
  readonly lastRow: number;
  readonly firstColumn: number;
}

function strokesOf(rule: RangeRule, sign: number): Stroke[] {
  const { range } = rule;
  const outline = Array.from({ length: 2 * range + 1 }, (_, row) => {
    const distance = reach(rule, row - range);
    return sign > 0 ? range + distance + 1 : range - distance;
  });
  const strokes: Stroke[] = [];
  for (let firstRow = 0, lastRow; firstRow < outline.length; firstRow = lastRow + 1) {
    const move = outline[firstRow + 1] - outline[firstRow];
    const slope = Math.abs(move) === 1 ? move : 0;
    for (lastRow = firstRow; outline[lastRow + 1] - outline[lastRow] === slope;) lastRow++;
    strokes.push({ sign, slope, firstRow, lastRow, firstColumn: outline[firstRow] });
  }
  return strokes;
}

export class RangeKernel implements Kernel {
  readonly fillsEmptySpace: boolean;
  readonly #range: number;
  readonly #strokes: readonly Stroke[];
  readonly #slopes: readonly number[];
  /** Whether a cell lives, at `2 * count + aliveBit`, where the count includes the cell itself. */
  readonly #verdict: Uint8Array;
  readonly #fate: Uint8Array;
  /** For each slope, the running totals of the latest rows, in a ring. They may overflow. */
  #totals = new Int32Array(0);
  #counts = new Int32Array(0);
  /** The length of a row of totals: one for each gap between cells, and a spare at each end. */
  #stride = 0;

  constructor(rule: RangeRule) {
    this.fillsEmptySpace = fillsEmptySpace(rule);
    this.#range = rule.range;
    this.#strokes = [...strokesOf(rule, 1), ...strokesOf(rule, -1)];
    this.#slopes = [...new Set(this.#strokes.map(({ slope }) => slope))];
    this.#fate = fateTable(rule.states);
    const own = rule.countsCentre ? 0 : 1;
    this.#verdict = new Uint8Array(2 * ((2 * rule.range + 1) ** 2 + 1))
      .map((_, i) => (i % 2 ? rule.survival[(i >> 1) - own] : rule.birth[i >> 1]) ?? 0);
  }

  stepRow(view: Uint8Array, width: number, y: number, next: Uint8Array): void {
    const range = this.#range;
    const viewWidth = width + 2 * range;
    if (y === 0) {
      this.#makeRoom(viewWidth);
      for (let row = 0; row < 2 * range; row++) this.#addRow(view, viewWidth, row);
    }
    this.#addRow(view, viewWidth, y + 2 * range);
    const counts = this.#counts.fill(0, 0, width);
    for (const { sign, slope, firstRow, lastRow, firstColumn } of this.#strokes) {
      const start = this.#totalsOf(slope, y + firstRow - 1) + firstColumn - slope;
      const end = this.#totalsOf(slope, y + lastRow) + firstColumn + slope * (lastRow - firstRow);
      if (sign > 0) addDifferences(counts, width, this.#totals, end, start);
      else addDifferences(counts, width, this.#totals, start, end);
    }
    const verdict = this.#verdict;
    const fate = this.#fate;
    for (let x = 0, at = (y + range) * viewWidth + range, to = y * width; x < width; x++) {
      const state = view[at + x];
      next[to + x] = fate[state << 1 | verdict[counts[x] << 1 | aliveBit(state)]];
    }
  }

  /** Only differences along a line are read, so what the last rectangle left does no harm. */
  #makeRoom(viewWidth: number): void {
    this.#stride = viewWidth + 3;
    if (this.#counts.length >= viewWidth) return;
    this.#counts = new Int32Array(viewWidth);
    this.#totals = new Int32Array(this.#slopes.length * (2 * this.#range + 2) * this.#stride);
  }

  /** Where column 0 of a row's totals is. Rows start at -1. */
  #totalsOf(slope: number, row: number): number {
    const ring = 2 * this.#range + 2;
    return (this.#slopes.indexOf(slope) * ring + (row + 1) % ring) * this.#stride + 1;
  }

  #addRow(view: Uint8Array, viewWidth: number, row: number): void {
    const totals = this.#totals;
    const from = row * viewWidth;
    for (const slope of this.#slopes) {
      const above = this.#totalsOf(slope, row - 1) - slope;
      const here = this.#totalsOf(slope, row);
      totals[here] = totals[above];
      for (let x = 1, before = 0; x <= viewWidth; x++) {
        before += aliveBit(view[from + x - 1]);
        totals[here + x] = totals[above + x] + before;
      }
    }
  }
}

function addDifferences(
  counts: Int32Array,
  width: number,
  totals: Int32Array,
  plus: number,
  minus: number,
): void {
  for (let x = 0; x < width; x++) counts[x] += totals[plus + x] - totals[minus + x];
}
