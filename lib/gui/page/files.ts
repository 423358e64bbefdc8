/** Every way in and out for a pattern. */
import { isBoard } from "../../core/surface.ts";
import type { Frame, Report, Start } from "../messages.ts";
import { element, input, onChoice, onClick, type Send } from "./dom.ts";
import { isTyping } from "./keys.ts";

/** A download that has begun no longer needs its address. */
const DOWNLOAD_MS = 60_000;

/** Patterns of more cells than this are mostly made of repeats, which macrocell stores once. */
const MOST_RLE_CELLS = 1e6;

let hasChosenFormat = false;

export function listenForFiles(send: Send, bundled: Start["bundled"]): void {
  const open = (content: Blob, file?: string): void =>
    send({ kind: "open", content, options: { file } });

  function openFrom(data: DataTransfer | null): void {
    const [file] = data?.files ?? [];
    const text = data?.getData("text/plain");
    if (file) open(file, file.name);
    else if (text) open(new Blob([text]));
  }

  const picker = input("file");
  onClick("open", () => picker.click());
  picker.addEventListener("change", () => {
    const [file] = picker.files!;
    if (file) open(file, file.name);
    // Choosing the same file again, perhaps after correcting it, must count as a change.
    picker.value = "";
  });

  element("bundled").append(
    ...bundled.map(({ file, description }) =>
      new Option(`${file.replace(/\.\w+$/, "")} – ${description}`, file)
    ),
  );
  onChoice("bundled", (choice) => {
    const { file, text } = bundled.find(({ file }) => file === choice)!;
    open(new Blob([text]), file);
  });

  document.addEventListener("paste", (event) => {
    if (!isTyping(event)) openFrom(event.clipboardData);
  });
  for (const type of ["dragover", "dragleave", "drop"] as const) {
    document.addEventListener(type, (event) => {
      event.preventDefault();
      document.body.classList.toggle("is-drop-target", type === "dragover");
      if (type === "drop") openFrom(event.dataTransfer);
    });
  }

  const format = element<HTMLSelectElement>("format");
  format.addEventListener("change", () => hasChosenFormat = true);
  onClick("save", () => send({ kind: "save", format: format.value, gzip: input("gzip").checked }));
}

export function listFormats({ formats }: Extract<Report, { kind: "formats" }>): void {
  const options = formats.map(({ name, extension }) => new Option(`${name} (${extension})`, name));
  element("format").replaceChildren(...options);
}

/** Selects a format that can hold the board, unless the user has chosen one. */
export function suggestFormat({ surface, states, rule, population }: Frame): void {
  if (hasChosenFormat) return;
  const isClassroom = isBoard(surface) && states === 2 && rule === "B3/S23";
  const community = population > MOST_RLE_CELLS ? "macrocell" : "rle";
  const [list, format] = [
    element<HTMLSelectElement>("format"),
    isClassroom ? "picture" : community,
  ];
  if (list !== document.activeElement && list.value !== format) list.value = format;
}

export function saveDownload({ name, content }: Extract<Report, { kind: "download" }>): void {
  const link = document.createElement("a");
  Object.assign(link, { href: URL.createObjectURL(content), download: name }).click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_MS);
}
