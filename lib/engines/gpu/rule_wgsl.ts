import { circuitFor, type Trio, trioOf } from "../circuit/circuit.ts";
import type { Gates } from "../circuit/gates.ts";

/** The types that a rule's functions use. A `vec4u` is a ring of 128 cells, lowest bit first. */
export const RULE_TYPES_WGSL = `
struct Trio { a: vec4u, middle: vec4u, c: vec4u }
struct Pair { upper: vec4u, lower: vec4u }
`;

/** A rule's circuit as WGSL. */
export interface RuleWgsl {
  /** Declares `trio<suffix>(row)` and `nextPair<suffix>(above, upper, lower, below)`. */
  readonly code: string;
  /** The size of `nextPair`. */
  readonly gates: number;
}

/** Gates that append a statement each, and name their results. */
function wgslGates(statements: string[]): Gates<string> {
  const named = (expression: string): string => {
    const name = `g${statements.length}`;
    statements.push(`let ${name} = ${expression};`);
    return name;
  };
  return {
    zero: () => named("vec4u()"),
    not: (a) => named(`~${a}`),
    and: (a, b) => named(`${a} & ${b}`),
    andNot: (a, b) => named(`${a} & ~${b}`),
    or: (a, b) => named(`${a} | ${b}`),
    xor: (a, b) => named(`${a} ^ ${b}`),
  };
}

/** The WGSL for a table as in `TableRule`. */
export function ruleWgsl(table: Uint8Array, suffix: number): RuleWgsl {
  const circuit = circuitFor(table);
  const across: string[] = [];
  const trio = trioOf(circuit, wgslGates(across), "left", "row", "right");
  const fields = (name: string): Trio<string> => [`${name}.a`, `${name}.middle`, `${name}.c`];
  const down: string[] = [];
  const pair = circuit.down(wgslGates(down), fields("upper"), fields("lower"));
  const results = [pair.upper(fields("above")), pair.lower(fields("below"))];
  const code = `
fn trio${suffix}(row: vec4u) -> Trio {
  let left = (row << vec4u(1)) | (row.wxyz >> vec4u(31));
  let right = (row >> vec4u(1)) | (row.yzwx << vec4u(31));
  ${across.join("\n  ")}
  return Trio(${trio.join(", ")});
}

fn nextPair${suffix}(above: Trio, upper: Trio, lower: Trio, below: Trio) -> Pair {
  ${down.join("\n  ")}
  return Pair(${results.join(", ")});
}
`;
  return { code, gates: down.length };
}
