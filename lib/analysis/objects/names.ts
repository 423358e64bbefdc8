import { LIFE, type Rule } from "../../core/rule.ts";

export const NAMES: ReadonlyMap<string, string> = new Map([["xs4_33", "block"]]);

/** The same cells behave differently under another rule, and are not called the same. */
export function nameOf(apgcode: string, rule: Rule): string | undefined {
  return rule.name === LIFE.name ? NAMES.get(apgcode) : undefined;
}
