import { modulo } from "./bits.ts";
import { enforce, FADING_BLOCKS, SCATTERED_BLOCKS } from "./limits.ts";
import { Quadtree } from "./quadtree.ts";
import { joinGrid, leaf, leafState, type Square, type SquareGrid } from "./square.ts";

/** A leaf that is still being filled. */
interface Block {
  readonly level: 3;
  top: number;
  bottom: number;
  states: Uint8Array | null;
}

/**
 * Collects cells in any order, at any safe-integer positions, into a quadtree. Memory follows the
 * occupied 8 by 8 blocks, however far apart. A cell that is given twice keeps its last state.
 */
export class CellsBuilder {
  readonly #rows = new Map<number, Map<number, Block>>();
  #blocks = 0;

  /** Sets `length` cells, from (x, y) rightward, to a state other than 0. */
  add(x: number, y: number, length: number = 1, state: number = 1): void {
    enforce(SCATTERED_BLOCKS, Math.floor(length / 8));
    const dy = modulo(y, 8);
    for (const end = x + length; x < end;) {
      const dx = modulo(x, 8);
      const taken = Math.min(8 - dx, end - x);
      const block = this.#block((x - dx) / 8, (y - dy) / 8);
      if (state > 1 && block.states === null) {
        enforce(FADING_BLOCKS, this.#blocks);
        block.states = statesOf(block);
      }
      block.states?.fill(state, 8 * dy + dx, 8 * dy + dx + taken);
      const bits = ((1 << taken) - 1) << (8 * (dy & 3) + dx);
      if (dy < 4) block.top |= bits;
      else block.bottom |= bits;
      x += taken;
    }
  }

  /** Brings to life the cells (x + i, y) for each set bit i of a 32-bit word. */
  addBits(x: number, y: number, bits: number): void {
    for (; bits !== 0; bits &= bits - 1) this.add(x + 31 - Math.clz32(bits & -bits), y);
  }

  /** The collected cells, with position (0, 0) moved to (x, y). */
  finish(x: bigint = 0n, y: bigint = 0n): Quadtree {
    if (this.#blocks === 0) return new Quadtree(null);
    let [left, top] = [Infinity, Infinity];
    for (const [row, blocks] of this.#rows) {
      top = Math.min(top, row);
      for (const column of blocks.keys()) left = Math.min(left, column);
    }
    const grid: SquareGrid = new Map();
    for (const [row, blocks] of this.#rows) {
      const leaves = new Map<number, Square>();
      for (const [column, block] of blocks) {
        leaves.set(column - left, leaf(block.top, block.bottom, block.states));
      }
      grid.set(row - top, leaves);
    }
    return new Quadtree(joinGrid(grid), x + 8n * BigInt(left), y + 8n * BigInt(top));
  }

  #block(column: number, row: number): Block {
    let blocks = this.#rows.get(row);
    if (blocks === undefined) this.#rows.set(row, blocks = new Map());
    let block = blocks.get(column);
    if (block === undefined) {
      enforce(SCATTERED_BLOCKS, ++this.#blocks);
      blocks.set(column, block = { level: 3, top: 0, bottom: 0, states: null });
    }
    return block;
  }
}

function statesOf(block: Block): Uint8Array {
  const states = new Uint8Array(64);
  for (let i = 0; i < 64; i++) states[i] = leafState(block, i & 7, i >> 3);
  return states;
}
