/** Draws the board. Every length here is in the screen's own pixels. */
import { boardArea } from "../../core/surface.ts";
import { type Camera, placeOf, viewOf } from "../../playback/camera.ts";
import type { Frame, Picture } from "../messages.ts";
import { type Axis, drawRulers } from "./rulers.ts";
import { palette, type Theme } from "./theme.ts";

/** The sides of a cell, in CSS pixels, from which there is room for lines and for round corners. */
const GRID_SCALE = 5;
const ROUND_SCALE = 11;

let image = new ImageData(1, 1);
const buffer = document.createElement("canvas");

export function paintBoard(
  context: CanvasRenderingContext2D,
  { surface, picture, states }: Frame,
  camera: Camera,
  theme: Theme,
  showsGrid: boolean,
): void {
  const { width, height } = context.canvas;
  const place = (x: bigint, y: bigint): [number, number] => {
    const [dx, dy] = placeOf(camera, x, y);
    return [width / 2 + dx, height / 2 + dy];
  };
  const whole = boardArea(surface);
  const corner = place(whole.x, whole.y);
  // An edge that is off the screen is brought to just beyond it.
  const span = (start: number, cells: number, room: number): number[] =>
    (cells === Infinity ? [-Infinity, Infinity] : [start, start + cells * camera.scale])
      .map((at) => Math.round(Math.min(Math.max(at, -8), room + 8)));
  const [left, right] = span(corner[0], whole.width, width);
  const [top, bottom] = span(corner[1], whole.height, height);
  const hairline = Math.max(1, Math.floor(devicePixelRatio));
  const cellSide = camera.scale / devicePixelRatio;

  let axes: Axis[] | undefined;
  if (cellSide >= GRID_SCALE) {
    const { area } = viewOf(camera, { width, height }, surface, 0);
    const origin = place(area.x, area.y);
    axes = ([["x", "width"], ["y", "height"]] as const).map(([axis, side], i) => ({
      // A board is numbered from 1, as in the text boards, and the plane by its coordinates.
      first: whole[side] === Infinity ? area[axis] : area[axis] - whole[axis] + 1n,
      lines: lineList(origin[i], area[side], camera.scale),
    }));
  }

  context.save();
  context.fillStyle = theme.edge;
  const [outerWidth, outerHeight] = [right - left + 2 * hairline, bottom - top + 2 * hairline];
  context.fillRect(left - hairline, top - hairline, outerWidth, outerHeight);
  context.beginPath();
  context.rect(left, top, right - left, bottom - top);
  context.clip();
  context.fillStyle = theme.dead;
  context.fillRect(0, 0, width, height);
  if (picture) {
    const draw = cellSide >= ROUND_SCALE && picture.zoom === 0 ? drawTiles : drawPixels;
    const origin = place(picture.area.x, picture.area.y);
    draw(context, picture, palette(theme, states), origin, camera.scale * 2 ** picture.zoom);
  }
  if (axes && showsGrid) {
    context.fillStyle = theme.grid;
    for (const x of axes[0].lines.slice(1, -1)) context.fillRect(x, 0, hairline, height);
    for (const y of axes[1].lines.slice(1, -1)) context.fillRect(0, y, width, hairline);
  }
  context.restore();
  if (axes) drawRulers(context, axes[0], axes[1], theme);
}

/** Where each of some cells in a row begins, and where the last ends. */
function lineList(start: number, count: number, side: number): number[] {
  return Array.from({ length: count + 1 }, (_, i) => Math.round(start + i * side));
}

type Draw = (
  context: CanvasRenderingContext2D,
  picture: Picture,
  colours: Uint8Array,
  origin: readonly [number, number],
  side: number,
) => void;

const drawPixels: Draw = (context, { area, states }, colours, [x, y], side) => {
  const { width, height } = area;
  if (image.width !== width || image.height !== height) {
    image = new ImageData(width, height);
    Object.assign(buffer, { width, height });
  }
  const pixels = new Uint32Array(image.data.buffer);
  const words = new Uint32Array(colours.buffer);
  for (let i = 0; i < states.length; i++) pixels[i] = words[states[i]];
  buffer.getContext("2d")!.putImageData(image, 0, 0);
  // Without smoothing, some samples this small would not be drawn at all.
  context.imageSmoothingEnabled = side < 1;
  context.imageSmoothingQuality = "medium";
  context.drawImage(buffer, x, y, width * side, height * side);
};

const drawTiles: Draw = (context, { area, states }, colours, [x, y], side) => {
  const [columns, rows] = [lineList(x, area.width, side), lineList(y, area.height, side)];
  const hairline = Math.max(1, Math.floor(devicePixelRatio));
  const gap = Math.floor(side / 20);
  let pen = 0;
  states.forEach((state, i) => {
    if (state === 0) return;
    if (state !== pen) context.fillStyle = `rgb(${colours.subarray(4 * state, 4 * state + 3)})`;
    pen = state;
    const [column, row] = [i % area.width, Math.floor(i / area.width)];
    const [left, top] = [columns[column] + hairline + gap, rows[row] + hairline + gap];
    context.beginPath();
    context.roundRect(
      left,
      top,
      columns[column + 1] - gap - left,
      rows[row + 1] - gap - top,
      side / 6,
    );
    context.fill();
  });
};
