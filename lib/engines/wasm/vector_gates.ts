import type { Gates } from "../circuit/gates.ts";
import type { FunctionBody } from "./function_body.ts";
import { type V128, v128 } from "./instructions.ts";

/** Lays a circuit down in a function, on 128 cells at a time, with a variable for each gate. */
export function vectorGates(body: FunctionBody): Gates<V128> {
  return {
    zero: () => body.let(v128.of(0)),
    not: (a) => body.let(v128.not(a)),
    and: (a, b) => body.let(v128.and(a, b)),
    andNot: (a, b) => body.let(v128.andNot(a, b)),
    or: (a, b) => body.let(v128.or(a, b)),
    xor: (a, b) => body.let(v128.xor(a, b)),
  };
}
