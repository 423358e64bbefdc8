/** The SIMD engine on tori, once it is loaded and warm. */
import type { Pattern } from "../../lib/core/pattern.ts";
import { withSettings } from "../../lib/core/settings.ts";
import { Run } from "../../lib/engines/run.ts";
import { median, ROUNDS, table } from "./measure.ts";
import { soup } from "./soup.ts";

const UPDATES_PER_ROUND = 4e9;

const BOARDS: readonly (readonly [width: number, height: number, rule: string])[] = [
  [1024, 1024, "B3/S23"],
  [4096, 4096, "B3/S23"],
  [3000, 2900, "B3/S23"],
  [16384, 16384, "B3/S23"],
  [1024, 1024, "B36/S23"],
  [1024, 1024, "B3678/S34678"],
  [1024, 1024, "B1357/S02468"],
  [1024, 1024, "B257/S1468"],
];

export async function denseBoards(): Promise<void> {
  const row = table(["Torus, G cells/s", "1 thread", "Best", "2 threads", "Best", "2 / 1"]);
  for (const [width, height, rule] of BOARDS) {
    const pattern = withSettings(soup(width, height, true), { rule });
    const [one, two] = await ratesOn(pattern, [1, 2]);
    const figures = [one, two].flatMap((rates) => [median(rates), Math.max(...rates)]);
    row(
      `${width}x${height}, ${rule}`,
      ...figures.map((rate) => rate / 1e9),
      median(two) / median(one),
    );
  }
}

/** Cell updates a second in each round, for each number of threads, which must agree on the result. */
async function ratesOn(pattern: Pattern, threadCounts: readonly number[]): Promise<number[][]> {
  const cells = pattern.surface.width * pattern.surface.height;
  const steps = 4 * Math.ceil(UPDATES_PER_ROUND / cells / 4);
  const runs = await Promise.all(
    threadCounts.map((threads) => Run.start(pattern, { engine: "simd", threads })),
  );
  const rates = runs.map((): number[] => []);
  for (let round = 0; round <= 15 * ROUNDS; round++) {
    for (const [i, run] of runs.entries()) {
      const start = performance.now();
      await run.advance(BigInt(steps));
      if (round > 0) rates[i].push(1000 * steps * cells / (performance.now() - start));
    }
  }
  const summaries = await Promise.all(runs.map((run) => run.summary()));
  for (const run of runs) run.close();
  const populations = new Set(summaries.map(({ population }) => population));
  if (populations.size > 1) throw new Error(`the threads disagree: ${[...populations]}`);
  return rates;
}
