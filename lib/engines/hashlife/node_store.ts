import { TREE_DEPTH } from "../../core/limits.ts";
import { circuitFor } from "../circuit/circuit.ts";
import { growTo, outOfMemory } from "../wasm/memory.ts";
import { recentlyUsed } from "../wasm/recently_used.ts";
import { Collection } from "./collect.ts";
import { compileKernel, type Kernel } from "./kernel.ts";
import {
  EMPTY,
  FIRST_NODE,
  halfOfRow,
  LEAF,
  PINS_WORD,
  RESULT_WORD,
  SLOT_BYTES,
  SLOT_WORDS,
  SLOTS_PER_CALL,
  UNKNOWN,
} from "./node.ts";

const FIRST_INDEX_BITS = 15;
/** Slots in use for each entry of the index: usually at most, and when memory is short. */
const [USUAL_LOAD, HIGHEST_LOAD] = [0.5, 0.75];
/** Entries after the index's end, far more than any run of full ones at such loads. */
const SPARE_ENTRIES = 4096;
/** A few milliseconds' worth of results. */
const MOST_FUEL = 20_000;
const LEAST_FUEL = 64;
/** Shares of the capacity: survivors past the first give up results, past the second all hope. */
const [CROWDED, HOPELESS] = [0.6, 0.9];
/** Where a leaf is laid out for the kernel: the last two slots before the first node. */
const STAGING_SLOT = FIRST_NODE - 2;

const compiled = recentlyUsed<WebAssembly.Module>(8);

/** The nodes and their results, within a budget of memory. It holds the slots, then the index. */
export class NodeStore {
  readonly #memory = new WebAssembly.Memory({ initial: 1, maximum: 65536 });
  readonly #maxMemory: number;
  #kernel: Kernel;
  #words: Int32Array = new Int32Array(0);
  #halves: Uint16Array = new Uint16Array(0);
  #capacity = 0;
  /** At least the slots in use. Reading the kernel's own count is slow. */
  #usedAtMost = FIRST_NODE;

  constructor(tables: readonly Uint8Array[], maxMemory: number) {
    this.#maxMemory = maxMemory;
    this.#kernel = this.#link(tables);
    this.#kernel.used.value = FIRST_NODE;
    this.#kernel.pinsEnd.value = 4 * PINS_WORD;
    if (!this.#grow()) throw outOfMemory(maxMemory);
  }

  /** The number of slots in use. */
  get used(): number {
    return this.#kernel.used.value;
  }

  /** A branch's quadrant: 0 to 3 for nw, ne, sw, se. */
  child(node: number, quadrant: number): number {
    return this.#words[node * SLOT_WORDS + quadrant];
  }

  /** A leaf's row, with column x as bit x. */
  leafRow(node: number, y: number): number {
    return this.#halves[2 * node * SLOT_WORDS + halfOfRow(y)];
  }

  join(nw: number, ne: number, sw: number, se: number): number {
    this.#reserve(1);
    return this.#kernel.join(nw, ne, sw, se);
  }

  /** The leaf with these 16 rows. */
  leaf(rows: Uint16Array): number {
    this.#reserve(2);
    for (let y = 0; y < 16; y++) {
      this.#halves[2 * STAGING_SLOT * SLOT_WORDS + halfOfRow(y)] = rows[y];
    }
    return this.#kernel.leafAt(STAGING_SLOT * SLOT_BYTES);
  }

  /**
   * Works for a moment on a node's result. After UNKNOWN, call {@linkcode makeRoom} and then this
   * again: what was done is remembered.
   */
  jump(node: number, level: number, exponent: number): number {
    const kernel = this.#kernel;
    const fuel = Math.floor((this.#capacity - this.used - 1) / SLOTS_PER_CALL);
    kernel.fuel.value = Math.max(0, Math.min(MOST_FUEL, fuel));
    kernel.pinsEnd.value = 4 * PINS_WORD;
    const result = kernel.jump(node, level, exponent);
    this.#usedAtMost = this.used;
    return result;
  }

  /** Ensures that a jump at this level gets somewhere. Returns the root, which may be renumbered. */
  makeRoom(root: number, level: number): number {
    const needed = (LEAST_FUEL + 2 * Math.min(level, TREE_DEPTH.most)) * SLOTS_PER_CALL;
    while (this.#capacity - this.used < needed) {
      if (this.#grow()) continue;
      root = this.#collect(root);
      if (this.#capacity - this.used < needed) throw outOfMemory(this.#maxMemory);
    }
    return root;
  }

  /** Changes the rule, and forgets every result. Returns the root, which is renumbered. */
  useTables(tables: readonly Uint8Array[], root: number): number {
    const old = this.#kernel;
    this.#kernel = this.#link(tables);
    for (const name of ["used", "indexAt", "indexBits"] as const) {
      this.#kernel[name].value = old[name].value;
    }
    this.#kernel.pinsEnd.value = 4 * PINS_WORD;
    for (
      let at = FIRST_NODE * SLOT_WORDS + RESULT_WORD, end = this.used * SLOT_WORDS;
      at < end;
      at += SLOT_WORDS
    ) {
      if (this.#words[at] !== LEAF) this.#words[at] = UNKNOWN;
    }
    return this.#collect(root);
  }

  #link(tables: readonly Uint8Array[]): Kernel {
    const key = tables.map((table) => table.join("")).join();
    const module = compiled(key, () => compileKernel(tables.map(circuitFor)));
    return new WebAssembly.Instance(module, { host: { memory: this.#memory } })
      .exports as unknown as Kernel;
  }

  #reserve(slots: number): void {
    if ((this.#usedAtMost += slots) <= this.#capacity) return;
    this.#usedAtMost = this.used + slots;
    if (this.#usedAtMost > this.#capacity && !this.#grow()) throw outOfMemory(this.#maxMemory);
  }

  /** Returns whether the budget allowed more slots. */
  #grow(): boolean {
    const kernel = this.#kernel;
    const present: number = kernel.indexBits.value;
    const affordable = (bits: number): number =>
      Math.floor((this.#maxMemory - 4 * (2 ** bits + SPARE_ENTRIES)) / SLOT_BYTES);
    let bits = Math.max(FIRST_INDEX_BITS, present + (present < 21 ? 2 : 1));
    let capacity = USUAL_LOAD * 2 ** bits;
    if (affordable(bits) < capacity) {
      const most = (each: number): number => Math.min(HIGHEST_LOAD * 2 ** each, affordable(each));
      while (bits > FIRST_INDEX_BITS && most(bits - 1) >= most(bits)) bits--;
      capacity = most(bits);
    }
    if (capacity <= Math.max(this.#capacity, FIRST_NODE)) return false;
    const oldBytes = this.#memory.buffer.byteLength;
    this.#capacity = capacity;
    kernel.indexAt.value = capacity * SLOT_BYTES;
    kernel.indexBits.value = bits;
    growTo(this.#memory, capacity * SLOT_BYTES + 4 * (2 ** bits + SPARE_ENTRIES));
    this.#words = new Int32Array(this.#memory.buffer);
    this.#halves = new Uint16Array(this.#memory.buffer);
    this.#rebuildIndex(oldBytes / 4);
    return true;
  }

  /** Memory from `dirtyEnd` on has never been written, and is better left untouched. */
  #rebuildIndex(dirtyEnd: number = this.#words.length): void {
    this.#words.fill(0, this.#capacity * SLOT_WORDS, dirtyEnd);
    this.#kernel.enter(EMPTY, EMPTY + 1);
    // In pieces, since optimised code only takes over between calls.
    for (let first = FIRST_NODE, used = this.used; first < used;) {
      first = this.#kernel.enter(first, Math.min(used, first + 4096));
    }
  }

  #collect(root: number): number {
    const words = this.#words;
    const pins = words.subarray(PINS_WORD, this.#kernel.pinsEnd.value / 4);
    const indexStart = this.#capacity * SLOT_WORDS;
    const mark = (withResults: boolean): Collection => {
      const collection = new Collection(words, words.subarray(indexStart, indexStart + this.used));
      collection.keep(root, withResults);
      for (const pin of pins) {
        collection.keep(pin, withResults);
        collection.keep(words[pin * SLOT_WORDS + RESULT_WORD], withResults);
      }
      return collection;
    };
    let collection = mark(true);
    if (collection.survivors > CROWDED * this.#capacity) collection = mark(false);
    if (collection.survivors > HOPELESS * this.#capacity) throw outOfMemory(this.#maxMemory);
    collection.compact();
    pins.set(pins.map((pin) => collection.renumbered(pin)));
    root = collection.renumbered(root);
    this.#kernel.used.value = this.#usedAtMost = collection.survivors;
    this.#rebuildIndex();
    return root;
  }
}
