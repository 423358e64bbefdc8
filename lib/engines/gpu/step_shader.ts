/**
 * The shader for one *pass*: several generations for one trip to memory, all in registers.
 *
 * A thread walks down a strip three words wide. A fourth word holds the 16 cells on each side of
 * the strip, and closes the row into a ring. The ring is wrong only at the seam in that word, and
 * the damage spreads one cell a generation, so the strip is right for up to 16 generations.
 *
 * ```text
 *   ... -> [ word x ][ word y ][ word z ][ right 16 | left 16 ] -> word x ...
 *                                                 seam
 * ```
 *
 * Rows go two at a time through a chain of *stages*, one for each generation. A stage remembers
 * the two rows before, so what it hands on is one generation later and one row further up.
 */
import type { Surface } from "../../core/surface.ts";
import { BAND_WGSL, STRIP_WORDS } from "./bands.ts";
import { RULE_TYPES_WGSL, type RuleWgsl } from "./rule_wgsl.ts";

export const GROUP_THREADS = 64;

/**
 * A stage keeps 20 registers, so six fit the 255 of a desktop card with room to work. A large
 * circuit is held up by its arithmetic, not by memory, and more stages would only compile slowly.
 * The number is even, so that a pass leaves a flashing background as it found it.
 */
export function generationsPerPass(rules: readonly RuleWgsl[]): number {
  return rules.every(({ gates }) => gates <= 80) ? 6 : 2;
}

const ROWS_WGSL = `
@group(0) @binding(2) var<storage, read_write> nextCells: array<u32>;

// The five words that a thread reads from each row.
struct Words { left: u32, own: vec3u, right: u32 }

fn ringOf(words: Words) -> vec4u {
  return vec4u(words.own, (words.left & 0xffff0000u) | (words.right & 0xffffu));
}

// The remainder that is never negative. Some drivers leave % undefined for a negative number.
fn wrapped(value: i32, divisor: i32) -> i32 {
  if (value >= 0) { return value % divisor; }
  return divisor - 1 - (-1 - value) % divisor;
}

// The bits of a word that are on the board.
fn onBoard(column: i32) -> u32 {
  let count = shape.width - 32 * column;
  if (column < 0 || count <= 0) { return 0u; }
  return 0xffffffffu >> u32(32 - min(count, 32));
}

fn rowOnBoard(y: i32) -> vec4u {
  return vec4u(select(0u, 0xffffffffu, u32(shape.top + y) < u32(shape.height)));
}

fn load(row: i32, sides: vec2i, own: vec3i) -> vec4u {
  let at = row * shape.stride;
  let middle = vec3u(cells[at + own.x], cells[at + own.y], cells[at + own.z]);
  return ringOf(Words(cells[at + sides.x], middle, cells[at + sides.y]));
}

// The same, where a row wraps in the middle of a word: each word is pieced together.
fn loadRagged(row: i32, column: i32) -> vec4u {
  var words: array<u32, 5>;
  var x = wrapped(32 * (column - 1), shape.width);
  for (var filled = 0; filled < 5 * 32;) {
    let bits = cells[row * shape.stride + (x >> 5u)] >> u32(x & 31);
    words[filled >> 5u] |= bits << u32(filled & 31);
    let taken = min(32 - max(x & 31, filled & 31), shape.width - x);
    filled += taken;
    x = select(x + taken, 0, x + taken == shape.width);
  }
  return ringOf(Words(words[0], vec3u(words[1], words[2], words[3]), words[4]));
}

fn store(y: i32, column: i32, ring: vec4u) {
  let at = (shape.ghosts + y) * shape.stride + column;
  nextCells[at] = ring.x;
  if (column + 1 < shape.stride) { nextCells[at + 1] = ring.y; }
  if (column + 2 < shape.stride) { nextCells[at + 2] = ring.z; }
}
`;

/** `stages` gives, for each generation in turn, the index of its rule. */
export function stepShader(
  rules: readonly RuleWgsl[],
  stages: readonly number[],
  surface: Surface,
): string {
  const wrap = surface.shape === "torus";
  const depth = stages.length;
  // With dead edges, whatever lies off the board is cleared in every generation.
  const clip = (lag: number): string =>
    wrap ? "" : `
    rows.upper &= inside & rowOnBoard(y - ${lag});
    rows.lower &= inside & rowOnBoard(y - ${lag} + 1);`;
  const ragged = wrap && surface.width % 32 !== 0;
  const read = (into: string): string => `
    ${into} = load(row, sides, own);
    ${ragged ? `if (any(inside != vec4u(0xffffffffu))) { ${into} = loadRagged(row, column); }` : ""}
    row = select(row + 1, 0, row + 1 == stored);`;
  const stage = (rule: number, index: number): string => `
    {
      let lower = trio${rule}(rows.upper);
      let below = trio${rule}(rows.lower);
      rows = nextPair${rule}(above${index}, upper${index}, lower, below);
      above${index} = lower;
      upper${index} = below;
    }${clip(index + 1)}`;
  return `${BAND_WGSL}${RULE_TYPES_WGSL}${rules.map(({ code }) => code).join("")}${ROWS_WGSL}
@compute @workgroup_size(${GROUP_THREADS})
fn main(@builtin(global_invocation_id) id: vec3u, @builtin(num_workgroups) groups: vec3u) {
  let thread = i32(id.y * groups.x * ${GROUP_THREADS} + id.x);
  let column = thread % shape.strips * ${STRIP_WORDS};
  let first = thread / shape.strips * shape.stripRows;
  if (first >= shape.rows) { return; }
  let end = min(first + shape.stripRows, shape.rows);

  let own = (column + vec3i(0, 1, 2)) % shape.stride;
  let sides = (column + vec2i(shape.stride - 1, 3)) % shape.stride;
  let ownInside = vec3u(onBoard(column), onBoard(column + 1), onBoard(column + 2));
  let inside = ringOf(Words(onBoard(column - 1), ownInside, onBoard(column + 3)));
  let stored = shape.rows + 2 * shape.ghosts;
  var row = wrapped(shape.ghosts + first - ${depth}, stored);
  ${stages.map((_, index) => `var above${index}: Trio; var upper${index}: Trio;`).join("\n  ")}

  for (var y = first - ${depth}; y < end + ${depth}; y += 2) {
    var rows: Pair;${read("rows.upper")}${read("rows.lower")}${clip(0)}${stages.map(stage).join("")}
    let finished = y - ${depth};
    if (finished >= first) {
      store(finished, column, rows.upper & inside);
      if (finished + 1 < end) { store(finished + 1, column, rows.lower & inside); }
    }
  }
}
`;
}
