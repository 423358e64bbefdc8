/** The long run: `deno task fuzz [CASES] [FIRST]`, by default a million cases from number 0. */
import { runCase, TARGETS } from "./cases.ts";

const SLOW_MS = 1000;
const FAULTS_SHOWN = 10;

const [cases = 1_000_000, first = 0] = Deno.args.map(Number);
if (!Number.isSafeInteger(cases) || !Number.isSafeInteger(first) || cases < 1 || first < 0) {
  console.error("usage: deno task fuzz [CASES] [FIRST]");
  Deno.exit(2);
}

const tallies = TARGETS.map(({ name }) => ({ name, accepted: 0, refused: 0, faults: 0 }));
let faults = 0;
for (let number = first; number < first + cases; number++) {
  const tally = tallies[number % TARGETS.length];
  const start = performance.now();
  try {
    tally[await runCase(number) ? "accepted" : "refused"]++;
  } catch (error) {
    tally.faults++;
    if (++faults <= FAULTS_SHOWN) console.error(`${error.message}\n${error.cause.stack}\n`);
  }
  const elapsed = Math.round(performance.now() - start);
  if (elapsed > SLOW_MS) console.error(`case ${number} (${tally.name}) took ${elapsed} ms`);
}
console.table(tallies);
console.log(`${cases} cases from number ${first}, ${faults} faults`);
Deno.exit(faults === 0 ? 0 : 1);
