import { make, onClick } from "./dom.ts";

const NAMES = ["dead", "live", "fading", "faded", "grid", "edge", "muted", "tint", "page"] as const;

/** The style sheet's colours, in the form `rgb(r, g, b)`, and its type, for drawing on a canvas. */
export type Theme = Readonly<Record<typeof NAMES[number] | "fontFamily", string>> & {
  readonly fontSize: number;
};

export function readTheme(): Theme {
  // A custom property is resolved only where it is used.
  const probe = document.body.appendChild(make("span"));
  const colours = NAMES.map((name) => {
    probe.style.color = `var(--${name})`;
    return [name, getComputedStyle(probe).color];
  });
  const { fontFamily, fontSize } = getComputedStyle(probe);
  probe.remove();
  return { ...Object.fromEntries(colours), fontFamily, fontSize: parseFloat(fontSize) };
}

/** The font of numbers on a canvas, in the screen's pixels. It grows a little if there is room. */
export function labelFont(
  { fontFamily, fontSize }: Theme,
  room: number = 0,
): { font: string; size: number } {
  const usual = fontSize * devicePixelRatio;
  const size = Math.round(Math.min(Math.max(0.75 * usual, room), 1.1 * usual));
  return { font: `${size}px ${fontFamily}`, size };
}

/** The theme follows the system until its button is pressed. */
export function watchTheme(onChange: () => void): void {
  const system = matchMedia("(prefers-color-scheme: dark)");
  const { style } = document.documentElement;
  system.addEventListener("change", onChange);
  onClick("theme", () => {
    const isDark = style.colorScheme ? style.colorScheme === "dark" : system.matches;
    style.colorScheme = isDark ? "light" : "dark";
    onChange();
  });
}

/** The colour of each state, as red, green, blue and alpha bytes. Fading cells run from warm to dim. */
export function palette(theme: Theme, states: number): Uint8Array {
  const [dead, live, fading, faded] = [theme.dead, theme.live, theme.fading, theme.faded]
    .map((colour) => [...colour.match(/\d+/g)!.slice(0, 3).map(Number), 255]);
  const colours = new Uint8Array(4 * 256);
  colours.set([...dead, ...live]);
  for (let state = 2; state < states; state++) {
    const age = (state - 2) / Math.max(2, states - 3);
    colours.set(fading.map((channel, i) => channel + age * (faded[i] - channel)), 4 * state);
  }
  return colours;
}
