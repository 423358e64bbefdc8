/** Works out, once, the kernel calls that make up a pass. */
import type { Calls } from "../../wasm/team.ts";
import { IN_PLACE_DRIFT, type Procedure, PROCEDURES } from "./kernel.ts";
import { LANE_BITS, LANES, type Layout, offsetOf, roundUp, UNROLL, VECTOR } from "./layout.ts";

/** The rectangle of vectors that some generation of a block covers. */
interface Block {
  readonly strip: number;
  readonly position: number;
  readonly strips: number;
  readonly length: number;
}

function call(name: Procedure, a: number, b: number, c: number = 0, d: number = 0): number[] {
  return [PROCEDURES.indexOf(name), a, b, c, d];
}

const inScratch = (address: number): number => -1 - address;

/** For each band, the calls that take it some generations on, from one buffer to the other. */
export function bandCalls(layout: Layout, from: number, to: number, generations: number): Calls[] {
  const bands: Calls[] = [];
  for (let position = 0; position < layout.length; position += layout.bandLength) {
    const length = Math.min(layout.bandLength, layout.length - position);
    const calls: number[] = [];
    for (let strip = 0; strip < layout.strips; strip += layout.blockStrips) {
      const strips = Math.min(layout.blockStrips, layout.strips - strip);
      calls.push(...blockCalls(layout, { strip, position, strips, length }, from, to, generations));
    }
    calls.push(...call("fillRowHalo", to + offsetOf(layout, -layout.depth, position), length));
    bands.push(calls);
  }
  return bands;
}

/** A block starts with a margin as wide as its generations, and loses one cell of it in each. */
function blockCalls(
  layout: Layout,
  block: Block,
  from: number,
  to: number,
  generations: number,
): number[] {
  const source = from + offsetOf(layout, block.strip - generations, block.position - generations);
  const target = to + offsetOf(layout, block.strip, block.position);
  if (generations === 1) return call("stepBuffers", source, target, block.strips, block.length);
  const calls: number[] = [];
  let scratch = 0;
  for (let margin = generations - 1; margin > 0; margin--) {
    const covered: Block = {
      strip: block.strip - margin,
      position: block.position - margin,
      strips: block.strips + 2 * margin,
      length: roundUp(block.length + 2 * margin, UNROLL),
    };
    if (margin === generations - 1) {
      calls.push(...call("stepIntoScratch", source, inScratch(0), covered.strips, covered.length));
    } else {
      calls.push(...call("stepInScratch", inScratch(scratch), 0, covered.strips, covered.length));
      scratch += IN_PLACE_DRIFT;
    }
    if (!layout.wrap) calls.push(...deadEdgeCalls(layout, covered, scratch));
  }
  return [
    ...calls,
    ...call("stepOutOfScratch", inScratch(scratch), target, block.strips, block.length),
  ];
}

/** Kills whatever was born just outside the board, wherever a block in scratch holds it. */
function deadEdgeCalls(layout: Layout, block: Block, scratch: number): number[] {
  const calls: number[] = [];
  for (const y of [-1, layout.height]) {
    for (let bit = 0; bit < LANE_BITS; bit++) {
      const strip = y - bit * layout.strips - block.strip;
      if (strip < 0 || strip >= block.strips) continue;
      calls.push(
        ...call("clearRow", inScratch(scratch + strip * layout.scratchPitch), block.length, bit),
      );
    }
  }
  for (const x of [-1, layout.width]) {
    for (let lane = 0; lane < LANES; lane++) {
      const position = x - lane * layout.length - block.position;
      if (position < 0 || position >= block.length) continue;
      calls.push(
        ...call("clearColumn", inScratch(scratch + position * VECTOR + 4 * lane), block.strips),
      );
    }
  }
  return calls;
}
