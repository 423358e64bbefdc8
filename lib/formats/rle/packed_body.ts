/** The fast way through a big two-state RLE: from its bytes straight to packed bits. */
import { Bitmap } from "../../core/bitmap.ts";
import type { Body } from "./body.ts";

/** A header is trusted only if its bitmap has at most this many bits for each byte of the file. */
const BITS_A_BYTE = 32;
/** While counts and positions are below this, ten times them still fits 32 bits. */
const MOST = 2 ** 27;

const [LF, CR, SPACE, END, ROW_END, ZERO] = [10, 13, 32, 33, 36, 48];

/**
 * Reads a stream that holds nothing but counts, `b`, `o`, `$` and blanks, and stays within the
 * header's size. For any other it gives `undefined`, and the general reader finds out why.
 */
export function readPackedBody(
  bytes: Uint8Array,
  from: number,
  width: number,
  height: number,
): Body | undefined {
  const bits = (width + 31) * height;
  if (width < 1 || height < 1 || bits > Math.min(BITS_A_BYTE * bytes.length, 2 ** 33)) return;
  const cells = new Bitmap({ x: 0n, y: 0n, width, height });
  const kinds = kindsOfByte();
  const stop = new Int32Array(2);
  const edges = new Int32Array(cells.stride + 1);
  for (let y = 0, at = from; y < height;) {
    const end = markEdges(bytes, at, kinds, edges, stop);
    const [x, count] = stop;
    const isLast = end === bytes.length || bytes[end] === END;
    if (x < 0 || x > width || !(isLast || bytes[end] === ROW_END)) return;
    fillBetweenEdges(edges, cells.words, y * cells.stride, Math.ceil(x / 32));
    y += Math.max(count, 1);
    at = end + 1;
    if (isLast) return { cells, end };
    // Some writers end the last row too.
    while (y >= height && bytes[at] <= SPACE) at++;
    if (bytes[at] === END) return { cells, end: at };
  }
}

/** For each byte: a digit from 1 to 9 is itself, a cell is -1, and anything else is 0. */
function kindsOfByte(): Int8Array {
  const kinds = new Int8Array(256);
  for (let digit = 1; digit <= 9; digit++) kinds[ZERO + digit] = digit;
  for (const tag of "bo.A") kinds[tag.charCodeAt(0)] = -1;
  return kinds;
}

/**
 * Reads one row, and sets a bit of `edges` wherever a cell differs from the one before it:
 *
 * ```text
 * 2b3obo  cells 0 0 1 1 1 0 1 0
 *         edges 0 0 1 0 0 1 1 1
 * ```
 *
 * In a soup, digits and tags come in no order that a processor can predict, so both take the same
 * path, masked by `isTag`. The live tags `o` and `A` have odd codes, the dead `b` and `.` even.
 * Returns the offset at which it stopped. `stop` gets the row's length, or -1 if a number grew
 * too large, and the count that stands before that offset.
 */
function markEdges(
  bytes: Uint8Array,
  at: number,
  kinds: Int8Array,
  edges: Int32Array,
  stop: Int32Array,
): number {
  let x = 0;
  let count = 0;
  let alive = 0;
  let largest = 0;
  for (; at < bytes.length; at++) {
    const code = bytes[at];
    const kind = kinds[code];
    if (kind === 0) {
      if (code === LF || code === CR || code === SPACE) continue;
      if (code !== ZERO || count === 0) break;
    }
    const isTag = kind >> 31;
    const change = (alive ^ code) & isTag & 1;
    edges[x >>> 5] ^= change << x;
    alive ^= change;
    x = x + ((count + ((count - 1) >>> 31)) & isTag) | 0;
    count = (Math.imul(count, 10) + kind) & ~isTag;
    largest |= x | count;
  }
  edges[x >>> 5] ^= alive << x;
  stop[0] = largest >>> 0 < MOST ? x : -1;
  stop[1] = count;
  return at;
}

/** Turns edges into cells, each the XOR of all the edges up to it, and clears them for reuse. */
function fillBetweenEdges(edges: Int32Array, words: Int32Array, to: number, count: number): void {
  let carry = 0;
  for (let i = 0; i < count; i++) {
    let word = edges[i];
    word ^= word << 1;
    word ^= word << 2;
    word ^= word << 4;
    word ^= word << 8;
    word ^= (word << 16) ^ carry;
    carry = word >> 31;
    words[to + i] = word;
  }
  edges.fill(0, 0, count + 1);
}
