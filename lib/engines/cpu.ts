import { Bitmap } from "../core/bitmap.ts";
import type { Pattern } from "../core/pattern.ts";
import { fillsEmptySpace } from "../core/rule.ts";
import { isBoard } from "../core/surface.ts";
import { CycleSkipper } from "./auto/cycles.ts";
import { AutoPlane } from "./auto/plane.ts";
import type { CpuSimulation, Resources } from "./engine.ts";
import { general } from "./general/general.ts";
import { hashlife } from "./hashlife/hashlife.ts";
import { simd } from "./simd/simd.ts";

/** From this many cells, a board that is nearly empty is quicker when only its life is visited. */
const VAST_BOARD = 2 ** 26;
/** The general engine spends on a live cell about what the simd engine spends on this many. */
const CELLS_PER_LIVE_CELL = 2 ** 17;

/** Starts any pattern on the best engine that needs no `await`; on one thread unless told more. */
export function startOnCpu(
  pattern: Pattern,
  { threads = 1, maxMemory }: Resources = {},
): CpuSimulation {
  const resources = { threads, maxMemory };
  if (hashlife.refusal(pattern) === undefined) return new AutoPlane(pattern, resources);
  const engine = simd.refusal(pattern) === undefined && !isNearlyEmpty(pattern) ? simd : general;
  const simulation = engine.start(pattern, resources);
  return isBoard(pattern.surface) ? new CycleSkipper(simulation) : simulation;
}

export function isNearlyEmpty({ cells, surface, rule }: Pattern): boolean {
  const size = surface.width * surface.height;
  if (size < VAST_BOARD || fillsEmptySpace(rule)) return false;
  const fillsBoard = cells instanceof Bitmap && cells.area.width * cells.area.height === size;
  return !fillsBoard && Number(cells.population()) * CELLS_PER_LIVE_CELL < size;
}
