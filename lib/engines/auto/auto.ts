import { type Cells, summarise, type Summary } from "../../core/cells.ts";
import { LifeError } from "../../core/errors.ts";
import type { Pattern } from "../../core/pattern.ts";
import { isBoard } from "../../core/surface.ts";
import { isNearlyEmpty, startOnCpu } from "../cpu.ts";
import type { Engine, Resources, Simulation } from "../engine.ts";

/** A graphics card takes about a second to start, and needs a large board to be kept busy. */
const [LEAST_GPU_UPDATES, LEAST_GPU_CELLS] = [3e11, 2 ** 22];

/** Runs anything, on whichever engine suits the job that the first `advance` reveals. */
export const auto: Engine = {
  refusal: () => undefined,
  start(pattern: Pattern, resources: Resources = {}): Simulation {
    let chosen: Simulation | undefined;
    const begin = async (steps: bigint): Promise<bigint> => {
      chosen = await startOnGpu(pattern, steps, resources) ??
        startOnCpu(pattern, { ...resources, threads: resources.threads ?? Infinity });
      return chosen.advance(steps);
    };
    return {
      advance: (steps) => chosen?.advance(steps) ?? begin(steps),
      cells: (): Cells | Promise<Cells> => chosen?.cells() ?? pattern.cells,
      summary: (): Summary | Promise<Summary> => chosen?.summary() ?? summarise(pattern.cells),
      close: () => chosen?.close(),
    };
  },
};

/** Small jobs do not even ask for an adapter. */
async function startOnGpu(
  pattern: Pattern,
  steps: bigint,
  resources: Resources,
): Promise<Simulation | undefined> {
  const size = pattern.surface.width * pattern.surface.height;
  const isLarge = size >= LEAST_GPU_CELLS && size * Number(steps) >= LEAST_GPU_UPDATES;
  if (!isBoard(pattern.surface) || !isLarge || isNearlyEmpty(pattern)) return undefined;
  const { gpu, hasHardwareAdapter } = await import("../gpu/gpu.ts");
  if (gpu.refusal(pattern) !== undefined || !await hasHardwareAdapter()) return undefined;
  try {
    return await gpu.start(pattern, resources);
  } catch (error) {
    // A card that cannot take the board is no reason to fail when the processor can.
    if (!(error instanceof LifeError)) throw error;
  }
}
