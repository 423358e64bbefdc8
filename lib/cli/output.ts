import { fileError } from "./file_errors.ts";
import { interruptibly } from "./interrupt.ts";
import { print, writeAll } from "./streams.ts";

/** The content of an output, made as it is written. A piece may be reused after it is taken. */
export type Pieces = Iterable<string | Uint8Array> | AsyncIterable<string | Uint8Array>;

const BUFFER_BYTES = 1 << 16;
const PAUSE_EVERY_MS = 50;

/**
 * Streams to a file, or to standard output if the path is missing or `-`. The file is not touched
 * before the first piece exists, and, where permissions allow a temporary file beside it, not
 * before the last.
 */
export async function writeOutput(path: string | undefined, pieces: Pieces): Promise<void> {
  if (path === undefined || path === "-") return await pump(pieces, print);
  const attempt = <T>(action: () => T): T => {
    try {
      return action();
    } catch (error) {
      throw fileError(error, path, "write");
    }
  };
  const target = attempt(() => chooseTarget(path));
  const send = (data: string | Uint8Array): void => attempt(() => writeAll(target.open(), data));
  try {
    // Listening for Ctrl-C would only delay it where there is nothing to tidy.
    if (target.isTemporary) await interruptibly((signal) => pump(pieces, send, signal));
    else await pump(pieces, send);
    attempt(target.commit);
  } catch (error) {
    target.discard();
    throw error;
  }
}

async function pump(
  pieces: Pieces,
  send: (data: string | Uint8Array) => void,
  signal?: AbortSignal,
): Promise<void> {
  const encoder = new TextEncoder();
  const buffer = new Uint8Array(BUFFER_BYTES);
  let filled = 0;
  let lastPause = performance.now();
  for await (const piece of pieces) {
    signal?.throwIfAborted();
    const mostBytes = typeof piece === "string" ? 3 * piece.length : piece.length;
    const overdue = performance.now() - lastPause > PAUSE_EVERY_MS;
    if (overdue || filled + mostBytes > BUFFER_BYTES) {
      if (filled > 0) send(buffer.subarray(0, filled));
      filled = 0;
    }
    if (mostBytes > BUFFER_BYTES) send(piece);
    else if (typeof piece === "string") {
      filled += encoder.encodeInto(piece, buffer.subarray(filled)).written;
    } else {
      buffer.set(piece, filled);
      filled += piece.length;
    }
    if (overdue) {
      await new Promise((resolve) => setTimeout(resolve));
      lastPause = performance.now();
    }
  }
  signal?.throwIfAborted();
  send(buffer.subarray(0, filled));
}

interface Target {
  readonly isTemporary: boolean;
  /** Opens the file at the first call. */
  open(): Deno.FsFile;
  commit(): void;
  discard(): void;
}

function chooseTarget(path: string): Target {
  const overwrite = (): Deno.FsFile =>
    Deno.openSync(path, { write: true, create: true, truncate: true });
  // Deno asks for read permission too before it describes or renames a file.
  if (!isGranted("read", path)) return inPlace(overwrite);
  let existing: Deno.FsFile | undefined;
  try {
    existing = Deno.openSync(path, { write: true });
  } catch (error) {
    if (!(error instanceof Deno.errors.NotFound)) throw error;
  }
  const info = existing?.statSync();
  // A device or a pipe is written to, never replaced.
  if (existing && !info?.isFile) return inPlace(() => existing);
  existing?.close();

  const resolved = existing ? Deno.realPathSync(path) : path;
  const temporary = `${resolved}.${Deno.pid}.tmp`;
  if (!isGranted("write", temporary) || !isGranted("read", temporary)) return inPlace(overwrite);
  let file: Deno.FsFile;
  try {
    file = Deno.openSync(temporary, {
      write: true,
      createNew: true,
      mode: info?.mode ?? undefined,
    });
  } catch (error) {
    // A file can be writable in a folder that is not.
    if (existing && error instanceof Deno.errors.PermissionDenied) return inPlace(overwrite);
    throw error;
  }
  let isOpen = true;
  const close = (): void => {
    if (isOpen) file.close();
    isOpen = false;
  };
  return {
    isTemporary: true,
    open: () => file,
    commit(): void {
      close();
      Deno.renameSync(temporary, resolved);
    },
    discard(): void {
      close();
      Deno.removeSync(temporary);
    },
  };
}

function inPlace(open: () => Deno.FsFile): Target {
  let file: Deno.FsFile | undefined;
  const close = (): void => file?.close();
  return { isTemporary: false, open: () => file ??= open(), commit: close, discard: close };
}

/** Whether two paths are known to lead to one file. */
export function isSameFile(first: string, second: string): boolean {
  try {
    return isGranted("read", second) && Deno.realPathSync(first) === Deno.realPathSync(second);
  } catch {
    return false;
  }
}

/** Asks without prompting the user. */
export function isGranted(name: "read" | "write", path: string): boolean {
  return Deno.permissions.querySync({ name, path }).state === "granted";
}
