import { element, make } from "./dom.ts";

/** An action's keys, as in `Ctrl+Z`, and what it is: the id of a control to click, or a function. */
export type Binding = readonly [keys: string, action: string | (() => void)];

/** Actions that share a line in the list on the page, which shows the first key of each. */
export type Shortcut = readonly [description: string, ...bindings: Binding[]];

const NAMES: Record<string, string> = {
  " ": "Space",
  ArrowLeft: "←",
  ArrowRight: "→",
  ArrowUp: "↑",
  ArrowDown: "↓",
};

/** Whether an event is meant for a field that takes text. */
export function isTyping({ target }: Event): boolean {
  return target instanceof HTMLInputElement && ["text", "number"].includes(target.type);
}

/** Makes the shortcuts work, lists them on the page, and names each on its control. */
export function listenToKeys(shortcuts: readonly Shortcut[]): void {
  const actions = new Map<string, () => void>();
  for (const [description, ...bindings] of shortcuts) {
    const shown = bindings.map(([keys]) => keys.split(" ")[0]).filter((key) => key !== "");
    element("keys").append(make("dt", ...shown.map((key) => make("kbd", key))));
    element("keys").append(make("dd", description));
    for (const [keys, action] of bindings) {
      const run = typeof action === "string" ? () => element(action).click() : action;
      for (const key of keys.split(" ")) actions.set(key, run);
      if (typeof action !== "string") continue;
      const control = element(action);
      control.title = `${control.ariaLabel ?? description} (${keys.split(" ")[0]})`;
    }
  }

  document.addEventListener("keydown", (event) => {
    const name = nameOf(event);
    if (isTyping(event) && (name === "Enter" || name === "Escape")) blur();
    const action = actions.get(name);
    if (!action || event.altKey || belongsToControl(event, name)) return;
    event.preventDefault();
    if (!(event.repeat && name === "Space")) action();
  });
  releaseFocusAfterPointer();
}

function nameOf({ key, ctrlKey, metaKey, shiftKey }: KeyboardEvent): string {
  const name = NAMES[key] ?? (key.length === 1 ? key.toUpperCase() : key);
  const isChord = ctrlKey || metaKey;
  const shift = shiftKey && (isChord || key.startsWith("Arrow")) ? "Shift+" : "";
  return `${isChord ? "Ctrl+" : ""}${shift}${name}`;
}

/** A control with the focus keeps the keys that it has a use for. */
function belongsToControl(event: KeyboardEvent, name: string): boolean {
  const { target, key } = event;
  if (name === "Ctrl+O" || name === "Ctrl+S") return false;
  if (isTyping(event) || target instanceof HTMLSelectElement) return true;
  const { type } = target as HTMLInputElement;
  if (key.startsWith("Arrow")) return type === "range" || type === "radio";
  return name === "Space" && (type === "submit" || type === "checkbox");
}

/** After a click on Step, Space should play, and not step again. Keyboard users keep their place. */
function releaseFocusAfterPointer(): void {
  let usesPointer = false;
  document.addEventListener("pointerdown", () => usesPointer = true);
  document.addEventListener("keydown", () => usesPointer = false, true);
  for (const type of ["click", "change"]) {
    document.addEventListener(type, (event) => {
      const isDone = type === "change" || event.composedPath().some(isButton);
      if (usesPointer && isDone && !isTyping(event)) blur();
    });
  }
}

function isButton(target: EventTarget): boolean {
  return target instanceof HTMLButtonElement;
}

function blur(): void {
  (document.activeElement as HTMLElement).blur();
}
