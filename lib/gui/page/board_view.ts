import { isBoard } from "../../core/surface.ts";
import {
  type Camera,
  cellAt,
  fitted,
  keptOn,
  panned,
  shows,
  type Size,
  subjectOf,
  viewOf,
  zoomed,
} from "../../playback/camera.ts";
import type { Frame, Point } from "../messages.ts";
import { element, freshContext, input, type Send } from "./dom.ts";
import { paintBoard } from "./painter.ts";
import type { Theme } from "./theme.ts";

/** Sides of a cell, in CSS pixels. */
const MOST_SCALE = 200;
const MOST_FITTED_SCALE = 120;
const LEAST_DRAWING_SCALE = 2;
/** On a board, small samples blend into shades. On the plane, a lone glider must still be seen. */
const LEAST_SAMPLE = { board: 0.5, plane: 1.2 };
/** Room for the rulers around a fitted board, in units of the page's font size. */
const MARGIN = 1.9;

/**
 * The board's canvas and its camera. Its methods take positions in the page's CSS pixels; the
 * camera counts in the screen's own.
 */
export class BoardView {
  readonly canvas: HTMLCanvasElement = element("board");
  readonly #send: Send;
  readonly #theme: () => Theme;
  readonly #onMove: () => void;
  #frame?: Frame;
  #camera: Camera = { x: 0n, y: 0n, scale: 1 };
  /** Until the user moves the camera, it keeps all the cells in view. */
  #follows = true;

  constructor(send: Send, theme: () => Theme, onMove: () => void) {
    [this.#send, this.#theme, this.#onMove] = [send, theme, onMove];
  }

  /** Whether cells are large enough to be hit. */
  get canDraw(): boolean {
    return this.#camera.scale >= LEAST_DRAWING_SCALE * devicePixelRatio;
  }

  show(frame: Frame): void {
    const isNewScene = frame.scene !== this.#frame?.scene;
    const isBackAtStart = frame.number === 1n && this.#frame?.number !== 1n;
    this.#frame = frame;
    if (isNewScene) return this.fit();
    if (!this.#follows) return;
    const view = viewOf(this.#camera, this.#screen(), frame.surface, this.#zoom());
    if (isBackAtStart || !shows(view, frame.bounds)) this.fit();
  }

  paint(): void {
    if (!this.#frame) return;
    const context = freshContext(this.canvas);
    paintBoard(context, this.#frame, this.#camera, this.#theme(), input("grid").checked);
  }

  /** Call it when the canvas has another size or density. */
  resized(): void {
    if (this.#follows) this.fit();
    else this.#look(this.#camera);
  }

  fit(): void {
    if (!this.#frame) return;
    const { surface, bounds } = this.#frame;
    const { width, height } = this.#screen();
    const margins = isBoard(surface) ? 2 * MARGIN * this.#theme().fontSize * devicePixelRatio : 0;
    const room = { width: Math.max(1, width - margins), height: Math.max(1, height - margins) };
    const camera = fitted(subjectOf(surface, bounds), room);
    const scale = Math.min(camera.scale, MOST_FITTED_SCALE * devicePixelRatio);
    this.#follows = true;
    // Whole pixels make all cells the same size.
    this.#look({ ...camera, scale: scale < 6 ? scale : Math.floor(scale) });
  }

  /** Drags the board by a distance. */
  pan(dx: number, dy: number): void {
    this.#follows = false;
    this.#look(panned(this.#camera, -dx * devicePixelRatio, -dy * devicePixelRatio));
  }

  /** Zooms at a point of the page, or at the middle. A board stays large enough to be seen. */
  zoom(factor: number, at?: readonly [number, number]): void {
    if (!this.#frame) return;
    const { width, height } = this.#frame.surface;
    const least = Math.min(this.#camera.scale, 60 / Math.max(width, height));
    const most = MOST_SCALE * devicePixelRatio;
    const scale = Math.max(least, Math.min(this.#camera.scale * factor, most));
    this.#follows = false;
    this.#look(zoomed(this.#camera, scale, ...at ? this.#fromMiddle(at) : [0, 0]));
  }

  cellAt(at: readonly [number, number]): Point {
    return cellAt(this.#camera, ...this.#fromMiddle(at));
  }

  /** Stops the camera from moving by itself, as it must not under a pen. */
  hold(): void {
    if (this.#frame && !isBoard(this.#frame.surface)) this.#follows = false;
  }

  #look(camera: Camera): void {
    if (!this.#frame) return;
    this.#camera = keptOn(camera, this.#frame.surface);
    this.#send({ kind: "look", camera: this.#camera, screen: this.#screen(), zoom: this.#zoom() });
    this.#onMove();
  }

  #zoom(): number {
    const least = LEAST_SAMPLE[isBoard(this.#frame!.surface) ? "board" : "plane"];
    const cellsInSample = least * devicePixelRatio / this.#camera.scale;
    return Math.max(0, Math.ceil(Math.log2(cellsInSample)));
  }

  #screen(): Size {
    const { width, height } = this.canvas.getBoundingClientRect();
    return { width: width * devicePixelRatio, height: height * devicePixelRatio };
  }

  #fromMiddle([x, y]: readonly [number, number]): [number, number] {
    const { left, top, width, height } = this.canvas.getBoundingClientRect();
    return [(x - left - width / 2) * devicePixelRatio, (y - top - height / 2) * devicePixelRatio];
  }
}
