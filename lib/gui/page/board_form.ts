import { isUnbounded } from "../../core/surface.ts";
import type { BoardChange, Frame } from "../messages.ts";
import { input, onChoice, onClick, type Send } from "./dom.ts";

/** The controls that fill the board and choose its size, edges and rule. */
export class BoardForm {
  /** What each field last got from a frame. It is left alone until that changes, for typing in. */
  readonly #shown = new Map<string, string | boolean>();

  constructor(send: Send) {
    const onChange = (id: string, read: (field: HTMLInputElement) => BoardChange | false): void =>
      input(id).addEventListener("change", () => {
        const change = read(input(id));
        if (change) send({ kind: "change", change });
        else this.revert();
      });
    for (const side of ["width", "height"]) {
      onChange(
        side,
        ({ value }) => value !== "" && { size: { [side]: Math.round(Number(value)) } },
      );
    }
    onChange("rule", ({ value }) => value.trim() !== "" && { rule: value });
    onChoice("rules", (rule) => send({ kind: "change", change: { rule } }));
    onChange("wrap", ({ checked }) => ({ wrap: checked }));
    onChange("unbounded", ({ checked }) => checked ? { unbounded: true } : { wrap: true });
    onClick("clear", () => send({ kind: "clear" }));
    onClick("random", () => {
      const density = input("density");
      if (density.reportValidity()) send({ kind: "random", density: density.valueAsNumber / 100 });
    });
  }

  show({ surface, rule }: Frame): void {
    const side = (length: number): string => length === Infinity ? "" : String(length);
    const values = {
      width: side(surface.width),
      height: side(surface.height),
      rule,
      wrap: surface.shape !== "plane",
      unbounded: isUnbounded(surface),
    };
    for (const [id, value] of Object.entries(values)) {
      if (this.#shown.get(id) !== value) fill(id, value);
      this.#shown.set(id, value);
    }
  }

  /** Puts back what is true, after a change that was refused. */
  revert(): void {
    for (const [id, value] of this.#shown) fill(id, value);
  }
}

function fill(id: string, value: string | boolean): void {
  if (typeof value === "boolean") input(id).checked = value;
  else input(id).value = value;
}
