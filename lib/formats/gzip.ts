import { LifeError } from "../core/errors.ts";
import { enforce, type Limit } from "../core/limits.ts";

const UNPACKED_BYTES: Limit = {
  what: "the size of a gzip file's content in bytes",
  most: 256 * 2 ** 20,
  instead: "unpack it first, with gunzip",
};

/** A slice grows a thousandfold at most, so the limit is seen before much is past it. */
const SLICE_BYTES = 1 << 13;
/** More than this is not kept until it is known to be within the limit. */
const KEPT_BYTES = 32 * 2 ** 20;

export function isGzip(bytes: Uint8Array): boolean {
  return bytes[0] === 0x1f && bytes[1] === 0x8b;
}

export async function gunzip(packed: Uint8Array): Promise<Uint8Array> {
  const kept: Uint8Array[] = [];
  let size = 0;
  for await (const piece of unpack(packed)) {
    size += piece.length;
    if (size > UNPACKED_BYTES.most) enforce(UNPACKED_BYTES, Infinity);
    if (size <= KEPT_BYTES) kept.push(piece);
  }
  const bytes = new Uint8Array(size);
  let filled = 0;
  for await (const piece of size <= KEPT_BYTES ? kept : unpack(packed)) {
    bytes.set(piece, filled);
    filled += piece.length;
  }
  return bytes;
}

async function* unpack(packed: Uint8Array): AsyncGenerator<Uint8Array> {
  function* slices(): Generator<Uint8Array<ArrayBuffer>> {
    for (let at = 0; at < packed.length; at += SLICE_BYTES) {
      yield packed.slice(at, at + SLICE_BYTES);
    }
  }
  try {
    yield* through(new DecompressionStream("gzip"), slices());
  } catch {
    throw new LifeError("this gzip file is damaged or cut short; fetch it again");
  }
}

/** Packs a text as it is made. */
export function gzip(pieces: Iterable<string>): AsyncGenerator<Uint8Array> {
  const encoder = new TextEncoder();
  const encoded = Iterator.from(pieces).map((piece) => encoder.encode(piece));
  return through(new CompressionStream("gzip"), encoded);
}

/** Browsers differ on `ReadableStream.from` and on iterating a stream, so neither is used. */
async function* through(
  transform: CompressionStream | DecompressionStream,
  input: Iterator<Uint8Array<ArrayBuffer>>,
): AsyncGenerator<Uint8Array> {
  const source = new ReadableStream<Uint8Array<ArrayBuffer>>({
    pull(controller): void {
      const { done, value } = input.next();
      if (done) controller.close();
      else controller.enqueue(value);
    },
  });
  const reader = source.pipeThrough(transform).getReader();
  for (let next; !(next = await reader.read()).done;) yield next.value;
}
