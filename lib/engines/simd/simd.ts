import { isUnbounded } from "../../core/surface.ts";
import type { CpuEngine } from "../engine.ts";
import { simdBoard } from "./board/simd_board.ts";
import { simdPlane } from "./plane/simd_plane.ts";

/** A bit for each cell and 128 cells at a time, in WebAssembly that is generated for the rule. */
export const simd: CpuEngine = {
  refusal: (pattern) => (isUnbounded(pattern.surface) ? simdPlane : simdBoard).refusal(pattern),
  start: (pattern, resources) =>
    (isUnbounded(pattern.surface) ? simdPlane : simdBoard).start(pattern, resources),
};
