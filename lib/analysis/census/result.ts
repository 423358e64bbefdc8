/** What some soups turned into. Soups are numbered from 1. */
export interface Tally {
  /** The number of soups that were run. */
  readonly soups: number;
  /** How many there were of each object, by apgcode, the commonest first. */
  readonly objects: Readonly<Record<string, number>>;
  /** The first soup that made each object, by apgcode. */
  readonly samples: Readonly<Record<string, number>>;
  /** The five soups that took the most steps to stabilize, the longest first. */
  readonly longestLived: readonly LongLived[];
  /** Every soup that did not settle. Nothing in them is counted. */
  readonly unsettled: readonly number[];
}

/** A soup, and how long it lived. */
export interface LongLived {
  /** The soup's number. */
  readonly soup: number;
  /** The number of steps that it took to stabilize. */
  readonly lifespan: number;
}

/** One of several equal shares of a census. */
export interface Shard {
  /** Which share, from 1 to `count`. */
  readonly index: number;
  /** The number of shares. */
  readonly count: number;
}

/** The outcome of a census. As JSON it is the file that `life census --merge` reads. */
export interface CensusResult extends Tally {
  /** The version of this format, and of the way in which soups are made and counted. */
  readonly version: 1;
  /** The rule, in its canonical spelling. */
  readonly rule: string;
  /** The seed. */
  readonly seed: string;
  /** Present if this is a share of a census, with the number of soups in the whole. */
  readonly shard?: Shard & { readonly totalSoups: number };
  /** Present if it was stopped early. It then covers the first of its soups, and cannot be merged. */
  readonly interrupted?: true;
}

/** The soups from `first`, `count` in all. */
export interface Stretch {
  readonly first: number;
  readonly count: number;
}

export const LONGEST_KEPT = 5;
export const MOST_SHARDS = 1_000_000;

export function stretchOf(totalSoups: number, { index, count }: Shard): Stretch {
  const end = (shard: number): number => Number(BigInt(totalSoups) * BigInt(shard) / BigInt(count));
  return { first: end(index - 1) + 1, count: end(index) - end(index - 1) };
}

/** The longest-lived of some soups, with the lower number first among equals. */
export function longestOf(soups: readonly LongLived[]): LongLived[] {
  return soups.toSorted((a, b) => b.lifespan - a.lifespan || a.soup - b.soup)
    .slice(0, LONGEST_KEPT);
}

/** Adds up tallies of different soups. The order in which they come makes no difference. */
export class TallySum {
  soups: number = 0;
  readonly #objects = new Map<string, { count: number; sample: number }>();
  #longestLived: LongLived[] = [];
  readonly #unsettled: number[] = [];

  addObject(apgcode: string, count: number, sample: number): void {
    const known = this.#objects.get(apgcode);
    if (known === undefined) return void this.#objects.set(apgcode, { count, sample });
    known.count += count;
    known.sample = Math.min(known.sample, sample);
  }

  add({ soups, objects, samples, longestLived, unsettled }: Tally): void {
    this.soups += soups;
    for (const apgcode in objects) this.addObject(apgcode, objects[apgcode], samples[apgcode]);
    this.#longestLived = longestOf([...this.#longestLived, ...longestLived]);
    for (const soup of unsettled) this.#unsettled.push(soup);
  }

  total(): Tally {
    const objects = [...this.#objects].sort(([a, one], [b, other]) =>
      other.count - one.count || (a < b ? -1 : 1)
    );
    return {
      soups: this.soups,
      objects: Object.fromEntries(objects.map(([apgcode, { count }]) => [apgcode, count])),
      samples: Object.fromEntries(objects.map(([apgcode, { sample }]) => [apgcode, sample])),
      longestLived: this.#longestLived,
      unsettled: this.#unsettled.toSorted((a, b) => a - b),
    };
  }
}
