import type { BoardView } from "./board_view.ts";
import { input, type Send } from "./dom.ts";

type Position = readonly [number, number];

const MIDDLE_BUTTON = 1;
const RIGHT_BUTTON = 2;
/** The turn of the wheel, in pixels, that doubles the size of a cell. A pinch reports far less. */
const WHEEL_DOUBLING = 300;
const PINCH_DOUBLING = 70;
const PIXELS_IN_A_LINE = 30;

/** Whether a plain drag moves the board: with the Move tool, or when cells are too small to hit. */
export function dragPans(view: BoardView): boolean {
  return input("move").checked || !view.canDraw;
}

/** One pointer draws or pans, two pan and zoom, and the wheel zooms. */
export function listenToGestures(view: BoardView, send: Send): void {
  const { canvas } = view;
  const pointers = new Map<number, Position>();
  const positionOf = (event: MouseEvent): Position => [event.clientX, event.clientY];
  let isDrawing = false;

  function endStroke(cancels: boolean): void {
    if (isDrawing) send({ kind: "release", cancels });
    isDrawing = false;
  }

  canvas.addEventListener("pointerdown", (event) => {
    canvas.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, positionOf(event));
    // What the first finger drew was only the start of a pinch.
    if (pointers.size > 1) return endStroke(true);
    isDrawing = !dragPans(view) && event.button !== MIDDLE_BUTTON && !event.shiftKey;
    if (!isDrawing) return;
    view.hold();
    const erases = input("erase").checked || event.button === RIGHT_BUTTON;
    send({ kind: "press", at: view.cellAt(positionOf(event)), erases });
  });

  canvas.addEventListener("pointermove", (event) => {
    if (!pointers.has(event.pointerId)) return;
    const before = grip(pointers);
    pointers.set(event.pointerId, positionOf(event));
    if (isDrawing) return send({ kind: "drag", to: view.cellAt(positionOf(event)) });
    const { middle, spread } = grip(pointers);
    view.pan(middle[0] - before.middle[0], middle[1] - before.middle[1]);
    if (spread > 0 && before.spread > 0) view.zoom(spread / before.spread, middle);
  });

  for (const type of ["pointerup", "pointercancel"] as const) {
    canvas.addEventListener(type, ({ pointerId }) => {
      pointers.delete(pointerId);
      endStroke(false);
    });
  }

  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  canvas.addEventListener("wheel", (event) => {
    event.preventDefault();
    if (isDrawing) return;
    const turn = event.deltaY * (event.deltaMode === event.DOM_DELTA_PIXEL ? 1 : PIXELS_IN_A_LINE);
    view.zoom(2 ** (-turn / (event.ctrlKey ? PINCH_DOUBLING : WHEEL_DOUBLING)), positionOf(event));
  }, { passive: false });
}

/** The point between the first two pointers, and their distance. */
function grip(pointers: Map<number, Position>): { middle: Position; spread: number } {
  const [[x0, y0], [x1, y1] = [x0, y0]] = pointers.values();
  return { middle: [(x0 + x1) / 2, (y0 + y1) / 2], spread: Math.hypot(x1 - x0, y1 - y0) };
}
