import { excerpt, LifeError } from "./errors.ts";
import { lifeLikeRule, type Rule } from "./rule.ts";
import type { Surface } from "./surface.ts";

/** What a rule string says. */
export interface ParsedRule {
  readonly rule: Rule;
  /** Present only if the string has a bounded-grid suffix. */
  readonly surface?: Surface;
}

/** Reads a rule such as `B36/S23`. */
export function parseRule(text: string): ParsedRule {
  const match = /^B([0-8]*)\/?S([0-8]*)$/i.exec(text.trim());
  if (!match) {
    throw new LifeError(`cannot read the rule "${excerpt(text)}"; write it like B3/S23`, {
      value: text,
    });
  }
  const counts = (digits: string): number[] => [...new Set(digits)].sort().map(Number);
  return { rule: lifeLikeRule({ birth: counts(match[1]), survival: counts(match[2]) }) };
}
