import type { Order } from "../messages.ts";

export type Send = (order: Order) => void;

export function element<T extends HTMLElement = HTMLElement>(id: string): T {
  return document.getElementById(id) as T;
}

export function input(id: string): HTMLInputElement {
  return element<HTMLInputElement>(id);
}

export function onClick(id: string, action: () => void): void {
  element(id).addEventListener("click", action);
}

/** Makes a list into a menu, which shows its heading again when it is left. */
export function onChoice(id: string, action: (value: string) => void): void {
  const list = element<HTMLSelectElement>(id);
  list.addEventListener("change", () => action(list.value));
  list.addEventListener("blur", () => list.value = "");
}

/** Everything from a file reaches the page through here, and so stays text. */
export function setText(id: string, text: string): void {
  if (element(id).textContent !== text) element(id).textContent = text;
}

/** A new element that holds some text or other elements. */
export function make(tag: string, ...content: (string | Node)[]): HTMLElement {
  const made = document.createElement(tag);
  made.append(...content);
  return made;
}

/** Shows notes or an error under the board. No lines take the last message away. */
export function showMessage(lines: readonly string[], isError: boolean = false): void {
  element("message").hidden = lines.length === 0;
  element("message").classList.toggle("is-error", isError);
  setText("message-text", lines.join("\n"));
}

/** Gives a canvas one pixel for each of the screen's, and clears it. */
export function freshContext(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
  const box = canvas.getBoundingClientRect();
  const [width, height] = [box.width, box.height].map((side) =>
    Math.round(side * devicePixelRatio)
  );
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const context = canvas.getContext("2d")!;
  context.clearRect(0, 0, width, height);
  return context;
}
