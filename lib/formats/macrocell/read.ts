/** Reads a macrocell file node for node, so that what the file shares stays shared. */
import { LifeError, mustBe } from "../../core/errors.ts";
import { enforce, TREE_DEPTH } from "../../core/limits.ts";
import type { Pattern } from "../../core/pattern.ts";
import { Quadtree } from "../../core/quadtree.ts";
import { branch, leaf, LEAF_LEVEL, leafOfStates, type Square } from "../../core/square.ts";
import type { ReadOptions } from "../format.ts";
import { Heading, splitTag } from "../heading.ts";
import type { Source } from "../source.ts";

/** A line of the file. One that is smaller than a leaf has its states, row by row. */
interface Node {
  readonly level: number;
  readonly square: Square;
  readonly states?: Uint8Array;
}

export function readMacrocell({ lines }: Source, options: ReadOptions): Pattern {
  const heading = new Heading(options);
  const isNode = (text: string): boolean => text !== "" && text[0] !== "#" && text[0] !== "[";
  // The rule says which states there are, wherever it stands.
  lines.forEach((untrimmed, index) => {
    const text = untrimmed.trim();
    if (text.startsWith("#")) readComment(text, index + 1, heading);
    else if (text.startsWith("[") && !text.startsWith("[M2]")) {
      throw mustBe("the version of a macrocell file", "[M2]", text, index + 1);
    }
  });
  const nodes: Node[] = [];
  lines.forEach((untrimmed, index) => {
    const text = untrimmed.trim();
    if (!isNode(text)) return;
    const line = index + 1;
    nodes.push(/^[.*$]/.test(text) ? readLeaf(text, line) : readBranch(text, line, nodes, heading));
  });
  return heading.finish(placed(nodes.at(-1)));
}

function readComment(text: string, line: number, heading: Heading): void {
  const { tag, rest } = splitTag(text);
  if (tag === "R") heading.setRule(rest.trim(), line);
  else if (tag === "G") heading.setGeneration(rest.trim(), line);
  else heading.addTagged(text);
}

function readLeaf(text: string, line: number): Node {
  const halves = [0, 0];
  for (let i = 0, x = 0, y = 0; i < text.length; i++) {
    if (text[i] === "$") [x, y] = [0, y + 1];
    else if (text[i] === ".") x++;
    else if (text[i] !== "*") throw mustBe("a character of a leaf", "., * or $", text[i], line);
    else if (x >= 8 || y >= 8) {
      throw new LifeError("a cell lies outside this 8 by 8 leaf", { line });
    } else halves[y >> 2] |= 1 << (8 * (y & 3) + x++);
  }
  return { level: LEAF_LEVEL, square: leaf(halves[0], halves[1]) };
}

function readBranch(text: string, line: number, nodes: readonly Node[], heading: Heading): Node {
  const match = /^(\d+)\s+(\d+)\s+(\d+)\s+(\d+)\s+(\d+)$/.exec(text);
  const [level, ...numbers] = match?.slice(1).map(Number) ?? [];
  if (!level) throw mustBe("a node", "a leaf, or a level from 1 and four numbers", text, line);
  enforce(TREE_DEPTH, level, line);
  if (level === 1) {
    const states = Uint8Array.from(numbers, (state) => heading.stateFor(state, () => line));
    return { level, square: null, states };
  }
  const children = numbers.map((number, i): Node | undefined => {
    if (number > nodes.length) {
      throw mustBe("a child", `0 or an earlier node, up to ${nodes.length}`, match![i + 2], line);
    }
    const child = number === 0 ? undefined : nodes[number - 1];
    if (child === undefined || child.level === level - 1) return child;
    throw mustBe(`the level of node ${number}`, `${level - 1} here`, `${child.level}`, line);
  });
  if (level > LEAF_LEVEL) {
    const [nw, ne, sw, se] = children.map((child) => child?.square ?? null);
    return { level, square: branch(nw, ne, sw, se) };
  }
  const states = joinStates(children, 2 ** level);
  return level === LEAF_LEVEL
    ? { level, square: leafOfStates(states) }
    : { level, square: null, states };
}

/** Puts up to four small nodes side by side in a square, in the order nw, ne, sw, se. */
function joinStates(children: readonly (Node | undefined)[], side: number): Uint8Array {
  const states = new Uint8Array(side * side);
  children.forEach((child, i) => {
    const own = 2 ** (child?.level ?? 0);
    const corner = (i >> 1) * own * side + (i & 1) * own;
    child?.states?.forEach((state, at) => {
      states[corner + Math.floor(at / own) * side + at % own] = state;
    });
  });
  return states;
}

/** The root's south-east quadrant starts at (0, 1). */
function placed(root: Node | undefined): Quadtree {
  if (root === undefined) return new Quadtree(null);
  const half = 1n << BigInt(root.level - 1);
  const square = root.states ? leafOfStates(joinStates([root], 8)) : root.square;
  return new Quadtree(square, -half, 1n - half);
}
