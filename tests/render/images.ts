/** Decodes images to `{ width, height, at(x, y) }`, where a pixel is six hex digits. */
import assert from "node:assert/strict";
import { decode } from "fast-png";
import omggif from "omggif";

const hex = (parts) => [...parts].map((part) => part.toString(16).padStart(2, "0")).join("");

export function decodePng(bytes) {
  const { width, height, data, palette } = decode(bytes, { checkCrc: true });
  return { width, height, at: (x, y) => hex(palette[data[y * width + x]]) };
}

/** The frames of an endless loop, each with its `delay` in hundredths of a second. */
export function decodeGif(bytes) {
  const reader = new omggif.GifReader(bytes);
  const { width, height } = reader;
  assert.equal(reader.loopCount(), 0);
  return Array.from({ length: reader.numFrames() }, (_, i) => {
    const data = new Uint8Array(4 * width * height);
    reader.decodeAndBlitFrameRGBA(i, data);
    const at = (x, y) => hex(data.subarray(4 * (y * width + x)).subarray(0, 3));
    return { width, height, at, delay: reader.frameInfo(i).delay };
  });
}

/** Paints the background and the paths, which are all made of rectangles. */
export function decodeSvg(bytes) {
  const text = new TextDecoder().decode(bytes);
  const [, across, down, background] = /<rect width="(\d+)" height="(\d+)" fill="#(\w+)"/.exec(
    text,
  );
  const [width, height] = [+across, +down];
  const pixels = Array(width * height).fill(background);
  for (const [, fill, scale = 1, d] of text.matchAll(/"#(\w+)" (?:\S+\((\d+)\)" )?d="(.*)"/g)) {
    for (const rectangle of d.matchAll(/M(\d+) (\d+)h(\d+)v(\d+)/g)) {
      const [x, y, w, h] = rectangle.slice(1).map((number) => number * scale);
      for (let row = y; row < y + h; row++) pixels.fill(fill, row * width + x, row * width + x + w);
    }
  }
  return { width, height, at: (x, y) => pixels[y * width + x] };
}

/** A row of text for each row of cells, with `X` for black, `.` for white and `?` for the rest. */
export function drawing({ width, height, at }, cellSize = 16) {
  const centres = (side) =>
    Array.from({ length: Math.floor(side / cellSize) }, (_, i) => i * cellSize + (cellSize >> 1));
  const mark = (x, y) => ({ "000000": "X", "ffffff": "." })[at(x, y)] ?? "?";
  return centres(height).map((y) => centres(width).map((x) => mark(x, y)).join(""));
}
