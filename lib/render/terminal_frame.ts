/** Cells as the characters of a terminal, where a column is about as wide as half a line is high. */

/** States row by row, as `Cells.sample` gives them. */
export interface Samples {
  readonly states: Uint8Array;
  readonly width: number;
  readonly height: number;
}

/** For each side of a box, whether the surface ends there or goes on. */
export type Edges = Readonly<Record<"left" | "right" | "top" | "bottom", boolean>>;

export interface FrameStyle {
  /** The columns that a sample takes: 1/2 is braille, 1 is half blocks, and more is blocks. */
  readonly scale: number;
  readonly edges: Edges;
  readonly colour: boolean;
}

const LIVE = "\x1b[32m";
const FADING = "\x1b[35m";
export const DIM = "\x1b[2m";
export const PLAIN = "\x1b[0m";

/** By the top half and then the bottom half, each dead, live or fading. */
const HALF_BLOCKS = [[" ", "▄", "."], ["▀", "█", "▀"], ["'", "▄", "░"]];
const COLOURED_HALF_BLOCKS = [
  [" ", `${LIVE}▄`, `${FADING}▄`],
  [`${LIVE}▀`, `${LIVE}█`, `${LIVE}\x1b[45m▀\x1b[49m`],
  [`${FADING}▀`, `${LIVE}\x1b[45m▄\x1b[49m`, `${FADING}█`],
];

/** The bit for each dot of a braille character, in reading order, two to a row. */
const DOTS = [0x01, 0x08, 0x02, 0x10, 0x04, 0x20, 0x40, 0x80];

/** The columns and lines that samples take, inside their box. */
export function frameSize({ width, height }: Omit<Samples, "states">, scale: number): number[] {
  return [Math.ceil(width * scale), Math.ceil(height * scale / 2)];
}

/** Lines of equal width: the samples in a box, which is dashed where the surface goes on. */
export function terminalFrame(samples: Samples, { scale, edges, colour }: FrameStyle): string[] {
  const { states, width, height } = samples;
  const [columns, rows] = frameSize(samples, scale);
  const stateAt = (x: number, y: number): number =>
    x < width && y < height ? Math.min(states[y * width + x], 2) : 0;

  function halfBlock(column: number, row: number): string {
    const half = (y: number): number => stateAt(Math.floor(column / scale), Math.floor(y / scale));
    return (colour ? COLOURED_HALF_BLOCKS : HALF_BLOCKS)[half(2 * row)][half(2 * row + 1)];
  }

  function braille(column: number, row: number): string {
    let [dots, anyLive] = [0, false];
    for (let i = 0; i < 8; i++) {
      const state = stateAt(2 * column + (i & 1), 4 * row + (i >> 1));
      if (state > 0) dots |= DOTS[i];
      anyLive ||= state === 1;
    }
    if (dots === 0) return " ";
    return (colour ? anyLive ? LIVE : FADING : "") + String.fromCharCode(0x2800 + dots);
  }

  function line(row: number): string {
    let [text, pen] = ["", ""];
    for (let column = 0; column < columns; column++) {
      const mark = scale < 1 ? braille(column, row) : halfBlock(column, row);
      // A colour is named only where it changes.
      const wanted = mark.length > 1 ? mark.slice(0, LIVE.length) : pen;
      text += wanted === pen && mark.length > 1 ? mark.slice(LIVE.length) : mark;
      pen = wanted;
    }
    return text;
  }

  const dim = (text: string): string => colour ? PLAIN + DIM + text + PLAIN : text;
  const across = (ends: boolean): string => (ends ? "─" : "╌").repeat(columns);
  const [left, right] = [edges.left, edges.right].map((ends) => dim(ends ? "│" : "╎"));
  return [
    dim(`┌${across(edges.top)}┐`),
    ...Array.from({ length: rows }, (_, row) => left + line(row) + right),
    dim(`└${across(edges.bottom)}┘`),
  ];
}
