/** The names that Catagolue gives to objects: https://conwaylife.com/wiki/Apgcode. */
import { boxOf, type CellList } from "./cell_list.ts";
import type { Orbit } from "./orbit.ts";
import type { Stepper } from "./stepper.ts";

type Symmetry = (x: number, y: number) => readonly [number, number];

const SYMMETRIES: readonly Symmetry[] = [
  (x, y) => [x, y],
  (x, y) => [-x, y],
  (x, y) => [x, -y],
  (x, y) => [-x, -y],
  (x, y) => [y, x],
  (x, y) => [-y, x],
  (x, y) => [y, -x],
  (x, y) => [-y, -x],
];

const STRIP_HEIGHT = 5;

/** Only under a two-state rule. Turns and reflections count as far as the rule allows them. */
export function apgcodeOf({ phases, period, dx, dy }: Orbit, stepper: Stepper): string {
  const symmetries = symmetriesUnder(stepper);
  let best: string | undefined;
  for (let time = 0; time < period; time += stepper.stride) {
    for (const symmetry of symmetries) {
      const code = encode(phases[time], symmetry);
      const longer = best === undefined ? -1 : code.length - best.length;
      if (longer < 0 || (longer === 0 && code < best!)) best = code;
    }
  }
  const prefix = dx || dy ? `xq${period}` : period > 1 ? `xp${period}` : `xs${phases[0].length}`;
  return `${prefix}_${best}`;
}

const knownSymmetries = new WeakMap<Stepper, readonly Symmetry[]>();

function symmetriesUnder(stepper: Stepper): readonly Symmetry[] {
  const { rule, neighbours } = stepper;
  if (rule.kind === "range") return SYMMETRIES;
  const keepsRule = (symmetry: Symmetry): boolean =>
    rule.table.every((next, index) => {
      let image = 0;
      for (const { dx, dy, weight } of neighbours) {
        const [x, y] = symmetry(dx, dy);
        if (index & weight) image |= 1 << (4 - 3 * y - x);
      }
      return next === rule.table[image];
    });
  if (!knownSymmetries.has(stepper)) knownSymmetries.set(stepper, SYMMETRIES.filter(keepsRule));
  return knownSymmetries.get(stepper)!;
}

/** Strips of five rows, with a digit in base 32 for each column, joined by `z`. */
function encode(cells: CellList, symmetry: Symmetry): string {
  const { left, right, top, bottom } = boxOf(cells);
  const corners = [symmetry(left, top), symmetry(right, bottom)];
  const [west, north] = [0, 1].map((axis) => Math.min(corners[0][axis], corners[1][axis]));
  const strips: number[][] = [];
  for (const cell of cells) {
    const [x, y] = symmetry(cell.x, cell.y);
    const columns = strips[Math.floor((y - north) / STRIP_HEIGHT)] ??= [];
    columns[x - west] |= 1 << (y - north) % STRIP_HEIGHT;
  }
  return strips.map((columns) => {
    let text = "";
    let next = 0;
    columns.forEach((column, x) => {
      text += blanks(x - next) + column.toString(32);
      next = x + 1;
    });
    return text;
  }).join("z");
}

/** `y` and a digit in base 36 stand for 4 to 39 empty columns. */
function blanks(count: number): string {
  const whole = Math.max(0, Math.floor((count - 1) / 39));
  const rest = count - 39 * whole;
  return "yz".repeat(whole) + (["", "0", "w", "x"][rest] ?? `y${(rest - 4).toString(36)}`);
}
