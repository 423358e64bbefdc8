/** Finds a small circuit for any boolean function of a few inputs. */
import type { Gates } from "./gates.ts";

/** A circuit with one output, which can be laid down on any back end. */
export type Formula = <T>(gates: Gates<T>, inputs: readonly T[]) => T;

/** A gate's operands are earlier signals. The inputs are the first signals. */
type Gate = readonly [kind: keyof Gates<unknown>, a: number, b: number];

/**
 * `outputs[i]` is the wanted output when input n is bit n of i, or `undefined` where that cannot
 * happen. Each of `orders` is an order in which to split on the inputs; the smallest result wins.
 */
export function synthesise(
  outputs: readonly (number | undefined)[],
  orders: readonly (readonly number[])[],
): Formula {
  const cases = (holds: (index: number) => boolean): bigint =>
    BigInt(`0b${outputs.map((_, index) => +holds(index)).reverse().join("")}`);
  const inputs = orders[0].map((_, n) => cases((index) => (index >> n) % 2 === 1));
  const ones = cases((index) => outputs[index] === 1);
  const zeros = cases((index) => outputs[index] === 0);
  const { netlist, output } = orders
    .map((order) => {
      const netlist = new Netlist(inputs);
      return { netlist, output: netlist.signalFor(ones, zeros, order) };
    })
    .reduce((best, next) => next.netlist.gates.length < best.netlist.gates.length ? next : best);
  return <T>(gates: Gates<T>, given: readonly T[]): T => {
    const signals = [...given];
    for (const [kind, a, b] of netlist.gates) signals.push(gates[kind](signals[a], signals[b]));
    return signals[output];
  };
}

/** The gates so far. A set of cases is a bigint with a bit for each combination of the inputs. */
class Netlist {
  readonly gates: Gate[] = [];
  /** For each signal, the cases in which it is 1. */
  readonly #truths: bigint[];
  /** For each signal, a bit for each input that it is made from. */
  readonly #supports: number[];

  constructor(inputs: readonly bigint[]) {
    this.#truths = [...inputs];
    this.#supports = inputs.map((_, n) => 1 << n);
  }

  /** A signal that is 1 in the cases `ones` and 0 in `zeros`, which the `inputs` tell apart. */
  signalFor(ones: bigint, zeros: bigint, inputs: readonly number[]): number {
    const existing = this.#find(ones, zeros, inputs);
    if (existing >= 0) return existing;
    if (ones === 0n) return this.#add("zero", -1);
    if (zeros === 0n) return this.#add("not", this.signalFor(0n, ones, inputs));
    const opposite = this.#find(zeros, ones, inputs);
    if (opposite >= 0) return this.#add("not", opposite);

    const [input, ...rest] = inputs;
    const high = this.#truths[input];
    const sub = (on: bigint, off: bigint): number => this.signalFor(on, off, rest);
    const [ones0, zeros0] = [ones & ~high, zeros & ~high];
    const [ones1, zeros1] = [ones & high, zeros & high];
    // Shifting moves each case onto its twin that has this input low.
    const twins = (cases: bigint): bigint => cases >> BigInt(1 << input);
    if (((ones0 & twins(zeros1)) | (zeros0 & twins(ones1))) === 0n) {
      return sub(ones0 | twins(ones1), zeros0 | twins(zeros1));
    }
    if (ones0 === 0n) return this.#add("and", sub(ones1, zeros1), input);
    if (ones1 === 0n) return this.#add("andNot", sub(ones0, zeros0), input);
    if (zeros1 === 0n) return this.#add("or", sub(ones0, zeros0), input);
    // Get the low half right, then flip whichever cases of the high half that gets wrong.
    const low = sub(ones0, zeros0);
    const truth = this.#truths[low];
    const wrong = (ones1 & ~truth) | (zeros1 & truth);
    const right = (ones1 | zeros1) & ~wrong;
    return this.#add("xor", low, right === 0n ? input : this.#add("and", sub(wrong, right), input));
  }

  /** The cases say nothing of inputs that were already split on, so it must not use those. */
  #find(ones: bigint, zeros: bigint, inputs: readonly number[]): number {
    const allowed = inputs.reduce((mask, n) => mask | (1 << n), 0);
    return this.#truths.findIndex((truth, signal) =>
      (this.#supports[signal] & ~allowed) === 0 && (truth & ones) === ones && (truth & zeros) === 0n
    );
  }

  #add(kind: Gate[0], a: number, b: number = a): number {
    this.gates.push([kind, a, b]);
    this.#supports.push(kind === "zero" ? 0 : this.#supports[a] | this.#supports[b]);
    return this.#truths.push(ON_BIGINTS[kind](this.#truths[a], this.#truths[b])) - 1;
  }
}

export const ON_BIGINTS: Gates<bigint> = {
  zero: () => 0n,
  not: (a) => ~a,
  and: (a, b) => a & b,
  andNot: (a, b) => a & ~b,
  or: (a, b) => a | b,
  xor: (a, b) => a ^ b,
};
