import { FunctionBody, TYPE_CODES, type Variable } from "./function_body.ts";
import {
  bytes,
  type Code,
  codeOf,
  type I32,
  list,
  operator,
  unsigned,
  type Value,
} from "./instructions.ts";

/** Writes a function's statements. It takes one further parameter for each of the function's. */
export type Definition = (body: FunctionBody, ...parameters: Variable<"i32">[]) => void;

/** Makes a call. For a procedure, pass the call's `code` to `FunctionBody.do`. */
export type Callable = (...args: I32[]) => Value<"i32">;

/** A 32-bit global. Unlike memory it needs no bounds check, and JavaScript sees it by its name. */
export interface Global extends Value<"i32"> {
  set(value: I32): Code;
}

export interface MemoryType {
  readonly shared: boolean;
  /** The size of a memory that never grows. Knowing it spares an access one of its two checks. */
  readonly pages?: number;
}

interface Entry {
  readonly name: string;
  readonly define: Definition;
  readonly returnsValue: boolean;
}

export const PAGE_BYTES = 1 << 16;
export const MOST_PAGES = 1 << 16;

const [CALL, GLOBAL_GET, GLOBAL_SET] = "\x10\x23\x24";

/**
 * Assembles a module whose functions take and return 32-bit integers. It imports `host.memory`,
 * and exports every function and global.
 */
export class ModuleBuilder {
  readonly #functions: Entry[] = [];
  readonly #globals: string[] = [];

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
    const set = (value: I32): Code => codeOf(value) + GLOBAL_SET + index;
    return { type: "i32", code: GLOBAL_GET + index, set };
  }

  #add(name: string, define: Definition, returnsValue: boolean): Callable {
    const index = this.#functions.push({ name, define, returnsValue }) - 1;
    return operator("i32", CALL + unsigned(index));
  }

  compile({ shared, pages }: MemoryType): WebAssembly.Module {
    // Every function has a type of its own, with the same index.
    const types = this.#functions.map(({ define, returnsValue }) =>
      bytes(0x60) + list(Array(define.length - 1).fill(TYPE_CODES.i32)) +
      list(returnsValue ? [TYPE_CODES.i32] : [])
    );
    const memory = sized("host") + sized("memory") + bytes(2, shared ? 3 : 1) +
      unsigned(pages ?? 1) + unsigned(pages ?? MOST_PAGES);
    const mutableZero = TYPE_CODES.i32 + bytes(1) + codeOf(0) + bytes(0x0b);
    const exports = [
      ...this.#functions.map(({ name }, i) => sized(name) + bytes(0) + unsigned(i)),
      ...this.#globals.map((name, i) => sized(name) + bytes(3) + unsigned(i)),
    ];
    const bodies = this.#functions.map(({ define, returnsValue }) => {
      const body = new FunctionBody(define.length - 1);
      define(body, ...body.parameters);
      return sized(body.encode(returnsValue));
    });
    const code = "\0asm" + bytes(1, 0, 0, 0) + section(1, types) + section(2, [memory]) +
      section(3, types.map((_, i) => unsigned(i))) +
      section(6, this.#globals.map(() => mutableZero)) +
      section(7, exports) + section(10, bodies);
    const binary = new Uint8Array(code.length).map((_, i) => code.charCodeAt(i));
    return new WebAssembly.Module(binary);
  }
}

function section(id: number, items: readonly Code[]): Code {
  return bytes(id) + sized(list(items));
}

function sized(code: Code): Code {
  return unsigned(code.length) + code;
}
