import { mustBe } from "../core/errors.ts";

/** Checks a number of steps that a program passed. */
export function stepCount(steps: number | bigint): bigint {
  if (steps >= 0 && (typeof steps === "bigint" || Number.isSafeInteger(steps))) {
    return BigInt(steps);
  }
  throw mustBe("steps", "a whole number, 0 or more, and a bigint from 2^53 on", String(steps));
}
