import { FunctionBody, TYPE_CODES, type Variable } from "./function_body.ts";
import { type Code, codeOf, type I32, unsigned, type Value } from "./instructions.ts";

/** Writes a function's statements. It takes one further parameter for each of the function's. */
export type Definition = (body: FunctionBody, ...parameters: Variable<"i32">[]) => void;

/** Makes a call. For a procedure, pass the call's `code` to `FunctionBody.do`. */
export type Callable = (...args: I32[]) => Value<"i32">;

/** A 32-bit global. Unlike memory it needs no bounds check, and JavaScript sees it by its name. */
export interface Global extends Value<"i32"> {
  set(value: I32): Code;
}

interface Signature {
  readonly name: string;
  readonly parameterCount: number;
  readonly returnsValue: boolean;
}

export const PAGE_BYTES = 1 << 16;
export const MOST_PAGES = 1 << 16;

/**
 * Assembles a module whose functions take and return 32-bit integers. It imports `host.memory`,
 * and exports every function and global.
 */
export class ModuleBuilder {
  readonly #imports: Signature[] = [];
  readonly #functions: (Signature & { define: Definition })[] = [];
  readonly #globals: string[] = [];

  /** A function of the host's, which returns a value. Declare these before any other. */
  import(name: string, parameterCount: number): Callable {
    return caller(this.#imports.push({ name, parameterCount, returnsValue: true }) - 1);
  }

  /** A function that returns a value. Definitions run last, so they may call each other. */
  function(name: string, define: Definition): Callable {
    return this.#add(name, define, true);
  }

  /** A function that returns nothing. */
  procedure(name: string, define: Definition): Callable {
    return this.#add(name, define, false);
  }

  global(name: string): Global {
    const index = unsigned(this.#globals.push(name) - 1);
    return { type: "i32", code: [0x23, index], set: (value) => [codeOf(value), 0x24, index] };
  }

  #add(name: string, define: Definition, returnsValue: boolean): Callable {
    const parameterCount = define.length - 1;
    const count = this.#functions.push({ name, parameterCount, returnsValue, define });
    return caller(this.#imports.length + count - 1);
  }

  /** `leastPages` lets the compiler drop the bounds checks of constant addresses below it. */
  compile({ shared = false, leastPages = 1 } = {}): WebAssembly.Module {
    const imported = this.#imports.length;
    // Every function has a type of its own, with the same index.
    const types = [...this.#imports, ...this.#functions].map((each) => [
      0x60,
      list(Array(each.parameterCount).fill(TYPE_CODES.i32)),
      list(each.returnsValue ? [TYPE_CODES.i32] : []),
    ]);
    const limits = [shared ? 3 : 1, unsigned(leastPages), unsigned(MOST_PAGES)];
    const imports = [
      [text("host"), text("memory"), 2, limits],
      ...this.#imports.map(({ name }, i) => [text("host"), text(name), 0, unsigned(i)]),
    ];
    const exports = [
      ...this.#functions.map(({ name }, i) => [text(name), 0, unsigned(imported + i)]),
      ...this.#globals.map((name, i) => [text(name), 3, unsigned(i)]),
    ];
    const bodies = this.#functions.map(({ parameterCount, returnsValue, define }) => {
      const body = new FunctionBody(parameterCount);
      define(body, ...body.parameters);
      return sized(body.encode(returnsValue));
    });
    const MUTABLE_ZERO = [TYPE_CODES.i32, 1, codeOf(0), 0x0b];
    return new WebAssembly.Module(Uint8Array.from(flatten([
      [0, 0x61, 0x73, 0x6d, 1, 0, 0, 0],
      [1, sized(list(types))],
      [2, sized(list(imports))],
      [3, sized(list(this.#functions.map((_, i) => unsigned(imported + i))))],
      [6, sized(list(this.#globals.map(() => MUTABLE_ZERO)))],
      [7, sized(list(exports))],
      [10, sized(list(bodies))],
    ])));
  }
}

function caller(index: number): Callable {
  return (...args) => ({ type: "i32", code: [args.map(codeOf), 0x10, unsigned(index)] });
}

function flatten(code: Code, bytes: number[] = []): number[] {
  for (let i = 0; i < code.length; i++) {
    const part = code[i];
    if (typeof part === "number") bytes.push(part);
    else flatten(part, bytes);
  }
  return bytes;
}

function list(items: Code): Code {
  return [unsigned(items.length), items];
}

function sized(code: Code): Code {
  return list(flatten(code));
}

function text(name: string): Code {
  return list([...new TextEncoder().encode(name)]);
}
