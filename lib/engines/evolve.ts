import type { Pattern } from "../core/pattern.ts";
import { type Control, type EngineOptions, Run } from "./run.ts";
import { stepCount } from "./step_count.ts";

/** The options of {@linkcode evolve}. */
export interface EvolveOptions extends EngineOptions, Control {}

/**
 * Like `step`, for big jobs: it can use every core or a graphics card, reports its progress, can be
 * stopped, and lets other tasks run meanwhile.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { evolve, parse } from "@life/life";
 *
 * const glider = await evolve(parse("bo$2bo$3o!"), 10n ** 30n);
 * assert.equal(glider.cells.bounds()?.x, 10n ** 30n / 4n);
 * ```
 *
 * @throws {LifeError} If the engine cannot run the pattern, or the pattern outgrows its memory.
 */
export async function evolve(
  pattern: Pattern,
  steps: number | bigint,
  options: EvolveOptions = {},
): Promise<Pattern> {
  const count = stepCount(steps);
  const run = await Run.start(pattern, options);
  try {
    await run.advance(count, options);
    return await run.pattern();
  } finally {
    run.close();
  }
}
