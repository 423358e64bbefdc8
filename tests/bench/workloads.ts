import type { EngineName } from "../../lib/engines/engines.ts";
import { serialize } from "../../mod.ts";
import { soup } from "./soup.ts";

const GOLLY_PATTERNS = Deno.env.get("GOLLY_PATTERNS") ?? "/usr/share/golly/Patterns";

export interface Workload {
  readonly name: string;
  /** The path of its file, which may first be written into the given folder. */
  file(folder: string): string;
  readonly steps: number;
  readonly population: number;
  /** Our best engine for it, which also decides Golly's algorithm. */
  readonly engine: EngineName;
  /** The cells of a board, all of which are updated in every step. */
  readonly cells?: number;
}

function soupOf(
  width: number,
  height: number,
  wrap: boolean,
  steps: number,
  population: number,
): Workload {
  const name = `${wrap ? "Torus" : "Plane"} soup ${width}x${height}`;
  function file(folder: string): string {
    const path = `${folder}/${name}.rle`;
    Deno.writeTextFileSync(path, serialize(soup(width, height, wrap), "rle"));
    return path;
  }
  return {
    name,
    file,
    steps,
    population,
    engine: "simd",
    cells: wrap ? width * height : undefined,
  };
}

function fromGolly(path: string, steps: number, population: number): Workload {
  const file = (): string => `${GOLLY_PATTERNS}/${path}`;
  return { name: path.split("/").at(-1)!, file, steps, population, engine: "hashlife" };
}

export const SOUPS: readonly Workload[] = [
  soupOf(1024, 1024, true, 10_000, 30_408),
  soupOf(4096, 4096, true, 1000, 727_636),
  soupOf(60, 20, true, 100_000, 38),
  soupOf(1024, 1024, false, 10_000, 36_697),
  soupOf(2048, 2048, false, 10_000, 130_210),
];

export const HASHLIFE_PATTERNS: readonly Workload[] = [
  fromGolly("HashLife/metacatacryst.mc", 2 ** 32, 96_610_819_553),
  fromGolly("HashLife/gotts-dots.mc", 2 ** 32, 6_745_158_487),
  fromGolly("HashLife/jagged.mc", 2 ** 22, 2_086_415),
  fromGolly("HashLife/unlimited-novelty.mc", 2 ** 16, 265_264),
  fromGolly("HashLife/hexadecimal.mc.gz", 2 ** 18, 2_911_002),
  fromGolly("HashLife/demonoid-c512-hashlife-friendly.mc.gz", 2 ** 17, 106_560),
];

/** Short enough for tiles to seem right, though HashLife is far quicker. */
export const BREEDER: Workload = fromGolly("Life/Breeders/breeder.lif", 10_000, 142_528);
