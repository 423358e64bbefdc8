import { BOARD_CELLS } from "../../core/limits.ts";
import { type Pattern, tablesInTurn } from "../../core/pattern.ts";
import type { TableRule } from "../../core/rule.ts";
import { isPlainBoard, isUnbounded } from "../../core/surface.ts";
import type { CpuEngine, CpuSimulation, Resources } from "../engine.ts";
import { BoardSimulation } from "./board/board_simulation.ts";
import { PlaneSimulation } from "./plane/plane_simulation.ts";

/** The widest pattern whose tiles can be numbered. */
const MOST_PLANE_SIDE = 2 ** 34;

/** A bit for each cell and 128 cells at a time, in WebAssembly that is generated for the rule. */
export const simd: CpuEngine = {
  refusal(pattern: Pattern): string | undefined {
    const { rule, surface, cells } = pattern;
    if (rule.kind !== "table" || rule.states > 2) return "runs only two-state rules of range 1";
    if (isUnbounded(surface)) {
      const { width = 0n, height = 0n } = cells.bounds() ?? {};
      const fits = width <= MOST_PLANE_SIDE && height <= MOST_PLANE_SIDE;
      return fits ? undefined : "holds no pattern more than 2^34 cells across";
    }
    if (!isPlainBoard(surface)) return "runs only on a torus, with dead edges, or with no edges";
    if (surface.width * surface.height > BOARD_CELLS.most) return "holds no board this large";
    if (tablesInTurn(pattern, rule).length > 1) return "runs no flashing background on a board";
  },

  start(pattern: Pattern, resources: Resources = {}): CpuSimulation {
    const tables = tablesInTurn(pattern, pattern.rule as TableRule);
    return isUnbounded(pattern.surface)
      ? new PlaneSimulation(pattern.cells, tables, resources)
      : new BoardSimulation(pattern, tables[0], resources);
  },
};
