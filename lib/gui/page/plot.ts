import type { Reading } from "../../playback/timeline.ts";
import { element, freshContext } from "./dom.ts";
import { labelFont, type Theme } from "./theme.ts";

/** A young game grows into this many steps before the plot starts to shrink it. */
const LEAST_STEPS = 29;

const compact = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 3 });
const scientific = new Intl.NumberFormat("en", { notation: "scientific" });

function label(number: number): string {
  return number < 1e5 ? String(number) : (number < 1e15 ? compact : scientific).format(number);
}

/** Draws the population against the generation, from the start to the present. */
export function paintPlot(readings: readonly Reading[], theme: Theme): void {
  const context = freshContext(element("plot"));
  const { font, size } = labelFont(theme);
  const latest = readings.at(-1)!;
  const steps = Math.max(LEAST_STEPS, latest[0]);
  const peak = Math.max(1, ...readings.map(([, population]) => population));
  context.font = font;
  const gap = size / 2;
  const left = Math.ceil(context.measureText(label(peak)).width + gap);
  const right = context.canvas.width - gap;
  const [top, bottom] = [Math.round(gap), Math.round(context.canvas.height - size - gap)];
  const place = ([at, population]: Reading): [number, number] => [
    left + (right - left) * at / steps,
    bottom - (bottom - top) * population / peak,
  ];

  context.fillStyle = theme.muted;
  context.textBaseline = "middle";
  context.textAlign = "right";
  context.fillText(label(peak), left - gap, top);
  context.fillText("0", left - gap, bottom);
  context.fillText(label(steps + 1), right, bottom + size);
  context.textAlign = "left";
  context.fillText("1", left, bottom + size);
  context.fillStyle = theme.grid;
  for (const y of [top, bottom]) context.fillRect(left, y, right - left, devicePixelRatio);

  const curve = new Path2D();
  for (const reading of readings) curve.lineTo(...place(reading));
  const under = new Path2D(curve);
  under.lineTo(place(latest)[0], bottom);
  under.lineTo(left, bottom);
  context.fillStyle = theme.tint;
  context.fill(under);
  context.strokeStyle = context.fillStyle = theme.live;
  context.lineWidth = 1.5 * devicePixelRatio;
  context.lineJoin = "round";
  context.stroke(curve);
  context.beginPath();
  context.arc(...place(latest), 3 * devicePixelRatio, 0, 2 * Math.PI);
  context.fill();
}
