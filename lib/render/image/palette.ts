import { mustBe } from "../../core/errors.ts";

/** Red, green and blue, each 0 to 255. */
export type Colour = [number, number, number];

const NAMED: Record<string, string> = {
  black: "000000",
  white: "ffffff",
  gray: "808080",
  grey: "808080",
  silver: "c0c0c0",
  red: "ff0000",
  orange: "ffa500",
  yellow: "ffff00",
  lime: "00ff00",
  green: "008000",
  teal: "008080",
  cyan: "00ffff",
  blue: "0000ff",
  navy: "000080",
  purple: "800080",
  magenta: "ff00ff",
};

export const COLOUR_FORMS = "hex digits such as ff8800 or f80, or a basic name such as navy";

/** The `#` is optional, as a shell would take it for the start of a comment. */
export function readColour(text: string): Colour | undefined {
  const name = text.toLowerCase();
  const digits = Object.hasOwn(NAMED, name) ? NAMED[name] : name.replace(/^#/, "");
  if (!/^([\da-f]{3}){1,2}$/.test(digits)) return undefined;
  const full = digits.length === 3 ? digits.replace(/./g, "$&$&") : digits;
  return [0, 2, 4].map((at) => parseInt(full.slice(at, at + 2), 16)) as Colour;
}

/** A palette has 256 entries and the grid takes one, so the last of 256 states shares a shade. */
const MOST_SHADES = 255;

export interface Palette {
  /** A colour for each state, then the grid's. */
  readonly colours: Colour[];
  /** The index of the grid's colour. */
  readonly grid: number;
}

export function shadeOf(state: number): number {
  return Math.min(state, MOST_SHADES - 1);
}

/** Fading states go from the live colour most of the way to the dead one. */
export function makePalette(
  states: number,
  liveText: string = "black",
  deadText: string = "white",
  gridText?: string,
): Palette {
  const colour = (text: string): Colour => {
    const found = readColour(text);
    if (found === undefined) throw mustBe("a colour", COLOUR_FORMS, text);
    return found;
  };
  const [live, dead] = [colour(liveText), colour(deadText)];
  const faded = (share: number): Colour =>
    live.map((part, i) => Math.round(part + (dead[i] - part) * share)) as Colour;
  const fading = Math.min(states, MOST_SHADES) - 2;
  const shades = Array.from(
    { length: fading },
    (_, i) => faded(0.3 + 0.5 * (i + 1) / (fading + 1)),
  );
  const colours = [dead, live, ...shades, gridText === undefined ? faded(0.86) : colour(gridText)];
  return { colours, grid: colours.length - 1 };
}
