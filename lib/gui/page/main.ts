/** Joins the page's controls to the worker, which holds the game. */
import type { Frame, Order, Report, Start } from "../messages.ts";
import { BoardForm } from "./board_form.ts";
import { BoardView } from "./board_view.ts";
import { element, onClick, showMessage } from "./dom.ts";
import { listenForFiles, listFormats, saveDownload, suggestFormat } from "./files.ts";
import { dragPans, listenToGestures } from "./gestures.ts";
import { listenToKeys } from "./keys.ts";
import { paintPlot } from "./plot.ts";
import { RateControl } from "./rate_control.ts";
import { showReadouts } from "./readouts.ts";
import { readTheme, watchTheme } from "./theme.ts";

const ZOOM_FACTOR = 1.5;
const PAN_PIXELS = 80;

const worker = new Worker(new URL("../worker.ts", import.meta.url), { type: "module" });
const send = (order: Order): void => worker.postMessage(order);

let theme = readTheme();
let frame: Frame | undefined;
let isPaintDue = false;

const view = new BoardView(send, () => theme, repaint);
const form = new BoardForm(send);
const rate = new RateControl(send);

/** Paints once before the screen is next refreshed. */
function repaint(): void {
  if (isPaintDue) return;
  isPaintDue = true;
  requestAnimationFrame(() => {
    isPaintDue = false;
    view.canvas.classList.toggle("pans", dragPans(view));
    view.paint();
    if (frame && !element("side").hidden) paintPlot(frame.readings, theme);
  });
}

function receive(report: Report): void {
  if (report.kind === "formats") return listFormats(report);
  if (report.kind === "download") return saveDownload(report);
  if (report.kind === "seeking") return document.body.classList.add("is-seeking");
  if (report.kind === "message") {
    if (report.isError) form.revert();
    return showMessage(report.lines, report.isError);
  }
  document.body.classList.remove("is-seeking");
  view.show(report);
  send({ kind: "ready" });
  frame = report;
  showReadouts(frame);
  form.show(frame);
  suggestFormat(frame);
  repaint();
}

worker.addEventListener("message", ({ data }) => receive(data));
worker.addEventListener("error", ({ message }) => {
  showMessage([message || "The game could not be loaded. Is life gui still running?"], true);
});

onClick("play", () => send({ kind: "toggle" }));
for (const kind of ["step", "back", "reset", "undo", "redo"] as const) {
  onClick(kind, () => send({ kind }));
}
onClick("zoom-in", () => view.zoom(ZOOM_FACTOR));
onClick("zoom-out", () => view.zoom(1 / ZOOM_FACTOR));
onClick("fit", () => view.fit());
onClick("dismiss", () => showMessage([]));
onClick("panel", () => element("side").toggleAttribute("hidden"));
for (const id of ["grid", "draw", "erase", "move"]) onClick(id, repaint);
listenToGestures(view, send);

listenToKeys([
  ["play, pause", ["Space", "play"]],
  ["reset", ["R Home", "reset"]],
  ["step", ["→ N . PageDown", "step"]],
  ["back", ["← B , PageUp", "back"]],
  ["rate", ["+ =", () => rate.faster()], ["- _", () => rate.slower()]],
  ["zoom", ["I", "zoom-in"], ["O", "zoom-out"]],
  ["draw, erase", ["D", "draw"], ["E", "erase"]],
  ["move", ["M", "move"]],
  ["fit", ["F", "fit"]],
  ["grid", ["G", "grid"]],
  ["clear", ["C", "clear"]],
  ["random", ["X", "random"]],
  ["wrap", ["W", "wrap"]],
  ["theme", ["T", "theme"]],
  ["undo", ["Ctrl+Z", "undo"]],
  ["redo", ["Ctrl+Y Ctrl+Shift+Z", "redo"]],
  ["open", ["Ctrl+O", "open"]],
  ["save", ["Ctrl+S", "save"]],
  [
    "pan",
    ["Shift+→", () => view.pan(-PAN_PIXELS, 0)],
    [" Shift+←", () => view.pan(PAN_PIXELS, 0)],
    [" Shift+↑", () => view.pan(0, PAN_PIXELS)],
    [" Shift+↓", () => view.pan(0, -PAN_PIXELS)],
  ],
  ["this panel", ["P", "panel"]],
]);

function restyle(): void {
  theme = readTheme();
  view.resized();
}
watchTheme(restyle);
new ResizeObserver(restyle).observe(view.canvas);
/** Moving to a screen of another density changes no size. */
function watchDensity(): void {
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", () => {
    restyle();
    watchDensity();
  }, { once: true });
}
watchDensity();

const start: Start = await (await fetch("/start.json")).json();
const { options, soup, maxMemory } = start;
send({ kind: "memory", maxMemory });
rate.set(Number(start.rate));
listenForFiles(send, start.bundled);
if (soup) send({ kind: "soup", ...soup, options });
else send({ kind: "open", content: await (await fetch("/pattern")).blob(), options });
