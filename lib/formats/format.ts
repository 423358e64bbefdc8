import type { Pattern } from "../core/pattern.ts";

/** Receives something that the user should know but that does not stop the job. */
export type Note = (text: string, line?: number) => void;

/** A file's content. Readers of large formats use the bytes; the others use the lines. */
export class Source {
  readonly bytes: Uint8Array;
  #lines?: string[];

  constructor(bytes: Uint8Array) {
    this.bytes = bytes;
  }

  /** Line n of the file is `lines[n - 1]`. A final line end does not start another line. */
  get lines(): readonly string[] {
    return this.#lines ??= splitLines(this.bytes);
  }
}

function splitLines(bytes: Uint8Array): string[] {
  const lines = new TextDecoder().decode(bytes).split(/\r\n?|\n/);
  if (lines.at(-1) === "") lines.pop();
  return lines;
}

export interface ReadOptions {
  /** The characters that are alive in a picture. */
  readonly alive?: string;
  readonly note: Note;
}

/** One file format. Readers and writers know nothing of files or engines. */
export interface Format {
  /** The word for it after `--format` and `--to`. */
  readonly name: string;
  /** The endings that choose it for output, the usual one first. Input goes by content. */
  readonly extensions: readonly string[];
  /** Whether the content is meant to be in this format, even if it is broken. */
  recognises(source: Source): boolean;
  read(source: Source, options: ReadOptions): Pattern;
  /**
   * The text, in pieces. It notes what the format cannot hold, and throws if cells would be lost,
   * in both cases before the first piece.
   */
  write?(pattern: Pattern, note: Note): Iterable<string>;
}
