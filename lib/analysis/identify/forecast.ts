import type { Pattern } from "../../core/pattern.ts";
import { hashlife } from "../../engines/hashlife/hashlife.ts";
import type { Growth } from "./growth.ts";

/** Longer than a slow ship takes to cross the widest pattern that is followed. */
const FAR_STEPS = 10n ** 15n;
/** HashLife takes milliseconds over lawful growth, and may take for ever once that has ended. */
const PATIENCE_MS = 5000;

/** How far a pattern was followed. */
export interface Reached {
  readonly steps: bigint;
  readonly population: bigint;
}

/**
 * Tests a law of growth at ever later steps, as a gun may be firing at something that will stop it.
 * `now` has the last of the populations, and HashLife can run it.
 */
export function testForecast(
  now: Pattern,
  populations: readonly number[],
  { period }: Growth,
): Reached | { readonly failsBy: bigint } {
  const [last, before, earlier] = [0, 1, 2].map((lap) =>
    BigInt(populations.at(-1 - lap * period)!)
  );
  const [gain, rise] = [last - before, last - 2n * before + earlier];
  const deadline = performance.now() + PATIENCE_MS;
  const simulation = hashlife.start(now);
  const start = BigInt(populations.length - 1);
  try {
    for (let laps = 8n, reached = start;; laps *= 8n) {
      const steps = start + laps * BigInt(period);
      while (reached < steps) {
        if (performance.now() > deadline) return { failsBy: steps };
        reached += simulation.advance(steps - reached);
      }
      const { population } = simulation.summary();
      const forecast = last + laps * gain + laps * (laps + 1n) / 2n * rise;
      if (population !== forecast) return { failsBy: steps };
      if (steps >= FAR_STEPS) return { steps, population };
    }
  } finally {
    simulation.close();
  }
}
