/** Whole runs of `life evolve` beside Golly's `bgolly`. */
import { type Contender, life, race, table } from "./measure.ts";
import { BREEDER, HASHLIFE_PATTERNS, SOUPS, type Workload } from "./workloads.ts";

function evolve({ steps, population }: Workload, file: string, ...flags: string[]): Contender {
  const expected = `"population":"${population}"`;
  return life(["evolve", file, "--steps", steps, "--json", ...flags], expected);
}

function bgolly({ steps, engine }: Workload, file: string): Contender {
  const algorithm = engine === "hashlife" ? ["-a", "HashLife", "-M", "4000"] : [];
  return {
    command: ["bgolly", "-q", "-q", ...algorithm, "-m", `${steps}`, "-i", `${steps}`, file],
  };
}

export function besideGolly(folder: string): void {
  const row = table(
    ["Workload", "bgolly s", "life s", "Ratio", "auto / best", "G cells/s", "bgolly MB", "life MB"],
  );
  function compare(workload: Workload): number {
    const file = workload.file(folder);
    const [peer, auto, best] = race([
      bgolly(workload, file),
      evolve(workload, file),
      evolve(workload, file, "--engine", workload.engine),
    ]);
    const ratio = peer.seconds / auto.seconds;
    const rate = workload.cells ? workload.cells * workload.steps / auto.seconds / 1e9 : "";
    const times = [peer.seconds, auto.seconds, ratio, auto.seconds / best.seconds];
    row(workload.name, ...times, rate, peer.peakMegabytes, auto.peakMegabytes);
    return ratio;
  }
  SOUPS.forEach(compare);
  const product = HASHLIFE_PATTERNS.map(compare).reduce((a, b) => a * b);
  row("Geometric mean of those six", "", "", product ** (1 / HASHLIFE_PATTERNS.length));
  compare(BREEDER);
}

/** HashLife again, with `--max-memory` at a quarter of what the process took without it. */
export function inLessMemory(folder: string): void {
  const row = table(["Workload", "Free s", "Peak MB", "--max-memory", "Bound s", "Peak MB"]);
  for (const workload of HASHLIFE_PATTERNS) {
    const run = (...flags: string[]): Contender =>
      evolve(workload, workload.file(folder), "--engine", "hashlife", ...flags);
    const [free] = race([run()], 1);
    const quarter = `${Math.floor(free.peakMegabytes / 4)}M`;
    const [bound] = race([run("--max-memory", quarter)], 1);
    row(
      workload.name,
      free.seconds,
      free.peakMegabytes,
      quarter,
      bound.seconds,
      bound.peakMegabytes,
    );
  }
}
