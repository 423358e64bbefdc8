import { circuitFor } from "../../circuit/circuit.ts";
import { recentlyUsed } from "../../wasm/recently_used.ts";
import { compileKernel, type TileKernel } from "./kernel.ts";
import { PHASE_BYTES, STAGGER, TILE_HEIGHT, TILE_WIDTH, wordOfRow } from "./tile.ts";
import { TILE_WORDS, TileStore } from "./tile_store.ts";

/** Receives up to 28 cells of a row that is not empty: bit i is the cell at (x + i, y). */
export type RowVisitor = (x: number, y: number, bits: number) => void;

const FEWEST_TILES_TO_SWEEP = 256;
/** So few that their population fits in 31 bits. */
const TILES_PER_COUNT = 2 ** 21;

const compiled = recentlyUsed<WebAssembly.Module>(16);

/**
 * The unbounded plane under a two-state rule, as tiles that exist only near live cells. It can be
 * cleared and used again without allocating.
 */
export class TileWorld {
  readonly #tables: readonly Uint8Array[];
  readonly #store: TileStore;
  /** By `#kernel`'s arguments. */
  readonly #kernels: TileKernel[] = [];
  #phase = 0;
  /** The index of the table for the next step. */
  #turn = 0;
  /** For each phase, what last stepped it. Tiles may sleep only through the same again. */
  readonly #lastKernel: (TileKernel | undefined)[] = [];
  #countAfterSweep = 0;

  /** `tables` are used in turn, as from `tablesInTurn`. */
  constructor(tables: readonly Uint8Array[], maxMemory: number) {
    this.#tables = tables;
    this.#store = new TileStore(maxMemory);
  }

  /** How many tiles exist, which bounds the work of a step. */
  get tiles(): number {
    return this.#store.count - 1;
  }

  /** Empties the plane, and goes back to the first table. */
  clear(): void {
    this.#store.clear();
    this.#phase =
      this.#turn =
      this.#countAfterSweep =
      this.#lastKernel.length =
        0;
  }

  /** Brings to life the cells (x + i, y) for each set bit i of a 32-bit word. */
  addBits(x: number, y: number, bits: number): void {
    this.#lastKernel.length = 0;
    x -= STAGGER * this.#phase;
    y -= STAGGER * this.#phase;
    const row = Math.floor(y / TILE_HEIGHT);
    const word = this.#phase * PHASE_BYTES / 4 + wordOfRow(y - row * TILE_HEIGHT);
    let column = Math.floor(x / TILE_WIDTH);
    for (let skip = x - column * TILE_WIDTH; bits !== 0; skip = 0, column++) {
      const part = (bits << skip) & ((1 << TILE_WIDTH) - 1);
      bits >>>= TILE_WIDTH - skip;
      if (part === 0) continue;
      const tile = this.#store.tileAt(column, row);
      this.#store.words[tile * TILE_WORDS + word] |= part;
    }
  }

  /** An odd number of steps after an even one, or the reverse, wakes every tile for a moment. */
  advance(steps: number): void {
    for (; steps >= 2; steps -= 2) this.#pass(2);
    if (steps === 1) this.#pass(1);
  }

  #pass(generations: number): void {
    const store = this.#store;
    const phase = this.#phase;
    const kernel = this.#kernel(generations, this.#turn, phase);
    if (this.#lastKernel[phase] !== kernel) {
      store.addWanted(
        kernel.wakeAll(store.count, store.awakeAt(phase), store.wantedAt) >>> 0,
        phase,
      );
      this.#lastKernel[phase] = kernel;
    }
    const end = kernel.pass(
      store.count,
      store.awakeAt(phase),
      store.awakeAt(1 - phase),
      store.wantedAt,
    );
    this.#phase = 1 - phase;
    this.#turn = (this.#turn + generations) % this.#tables.length;
    store.addWanted(end >>> 0, this.#phase);
    if (store.count > Math.max(FEWEST_TILES_TO_SWEEP, 1.5 * this.#countAfterSweep)) {
      store.dropEmptyTiles();
      this.#countAfterSweep = store.count;
    }
  }

  #kernel(generations: number, turn: number, phase: number): TileKernel {
    return this.#kernels[4 * generations + 2 * turn + phase] ??= this.#link(
      generations,
      turn,
      phase,
    );
  }

  #link(generations: number, turn: number, phase: number): TileKernel {
    const tables = [turn, turn + 1].slice(0, generations).map((i) =>
      this.#tables.at(i % this.#tables.length)!
    );
    const module = compiled(
      `${phase} ${tables.map((table) => table.join(""))}`,
      () => compileKernel(tables.map(circuitFor), phase),
    );
    const { exports } = new WebAssembly.Instance(module, { host: { memory: this.#store.memory } });
    return exports as unknown as TileKernel;
  }

  population(): number {
    const { count } = this.#store;
    const kernel = this.#lastKernel[this.#phase] ?? this.#kernel(2, 0, this.#phase);
    let total = 0;
    for (let first = 0; first < count; first += TILES_PER_COUNT) {
      total += kernel.population(first, Math.min(count, first + TILES_PER_COUNT));
    }
    return total;
  }

  /** Visits all live cells, tile by tile, with the tiles in no particular order. */
  forEachRow(visit: RowVisitor): void {
    const store = this.#store;
    const stagger = STAGGER * this.#phase;
    for (let tile = 1; tile < store.count; tile++) {
      const start = tile * TILE_WORDS + this.#phase * PHASE_BYTES / 4;
      const left = store.column(tile) * TILE_WIDTH + stagger;
      const top = store.row(tile) * TILE_HEIGHT + stagger;
      for (let y = 0; y < TILE_HEIGHT; y++) {
        const bits = store.words[start + wordOfRow(y)];
        if (bits !== 0) visit(left, top + y, bits);
      }
    }
  }
}
