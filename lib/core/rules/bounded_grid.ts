/** The suffix that puts a rule on a surface: https://golly.sourceforge.io/Help/bounded.html. */
import { LifeError } from "../errors.ts";
import { BOARD_SIDE, enforce } from "../limits.ts";
import { isBoard, isUnbounded, type Surface, UNBOUNDED } from "../surface.ts";

const SHAPES: Record<string, Surface["shape"]> = {
  P: "plane",
  T: "torus",
  K: "klein",
  C: "cross",
  S: "sphere",
};

interface Side {
  readonly length: number;
  readonly isReversed: boolean;
  readonly shift: number;
}

/** Reads what follows the colon, such as `T30+5,20`. */
export function readGrid(text: string): Surface {
  const shape = SHAPES[text.charAt(0).toUpperCase()];
  const sides = text.slice(1).split(",").map(readSide);
  if (!shape || sides.length > 2 || sides.includes(undefined)) {
    throw new LifeError("write the grid like :T30,20, with P, T, K, C or S, a width and a height");
  }
  const [across, down = { length: across.length, isReversed: false, shift: 0 }] = sides as Side[];
  const [width, height] = [across.length, down.length];
  const surface: Surface = { shape, width, height, shiftX: across.shift, shiftY: down.shift };
  const refuseIf = (isWrong: boolean, reason: string): void => {
    if (isWrong) throw new LifeError(reason);
  };
  const isShifted = across.shift !== 0 || down.shift !== 0;
  const reversedSides = Number(across.isReversed) + Number(down.isReversed);
  refuseIf(
    !isBoard(surface) && (isShifted || (shape !== "plane" && shape !== "torus")),
    "a side of 0, which is endless, needs P or T and no shift",
  );
  refuseIf(reversedSides > Number(shape === "klein"), "* goes on one side of a Klein bottle");
  refuseIf(isShifted && shape !== "torus" && shape !== "klein", "a shift needs T or K");
  refuseIf(across.shift !== 0 && down.shift !== 0, "only one pair of edges can be shifted");
  refuseIf(shape === "sphere" && width !== height, "a sphere must be square");
  if (shape !== "klein") return isUnbounded(surface) ? UNBOUNDED : surface;

  refuseIf((across.isReversed ? down : across).shift !== 0, "the shift goes on the side with *");
  const unit = ({ length, shift }: Side): number => Number(shift !== 0 && length % 2 === 0);
  const reversed = across.isReversed ? "width" : "height";
  return { ...surface, shiftX: unit(across), shiftY: unit(down), reversed };
}

function readSide(text: string): Side | undefined {
  const [, digits, star, shift = "0"] = /^(\d{1,30})(\*)?([-+]\d{1,15})?$/.exec(text) ?? [];
  if (digits === undefined) return undefined;
  enforce(BOARD_SIDE, BigInt(digits));
  const length = Number(digits) || Infinity;
  return { length, isReversed: star !== undefined, shift: Number(shift) % length || 0 };
}

/** A surface's suffix with its colon. The unbounded plane has none. */
export function gridSuffix(surface: Surface): string {
  if (isUnbounded(surface)) return "";
  const letter = Object.keys(SHAPES).find((key) => SHAPES[key] === surface.shape);
  if (surface.shape === "sphere") return `:${letter}${surface.width}`;
  const side = (name: "width" | "height", shift: number): string =>
    `${surface[name] === Infinity ? 0 : surface[name]}${surface.reversed === name ? "*" : ""}` +
    (shift === 0 ? "" : shift > 0 ? `+${shift}` : shift);
  return `:${letter}${side("width", surface.shiftX)},${side("height", surface.shiftY)}`;
}
