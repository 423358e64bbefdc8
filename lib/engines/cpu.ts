import type { Pattern } from "../core/pattern.ts";
import type { CpuSimulation, Resources } from "./engine.ts";
import { reference } from "./reference/reference.ts";

/** Starts any pattern on the calling thread, on the best engine that needs no `await`. */
export function startOnCpu(pattern: Pattern, resources: Resources = {}): CpuSimulation {
  return reference.start(pattern, { ...resources, threads: 1 });
}
