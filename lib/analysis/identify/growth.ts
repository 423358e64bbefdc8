/** How a population keeps rising. */
export interface Growth {
  /** `linear` for a gun or a puffer, `quadratic` for a breeder or a spacefiller. */
  readonly growth: "linear" | "quadratic";
  /** The steps after which the ups and downs of the population repeat. */
  readonly period: number;
}

/** The rhythm must have been kept for this many periods. */
const FEWEST_PERIODS = 5;

/**
 * The law, if there is one, that the whole second half of a list of populations obeys exactly:
 * taken a period apart, from any start, they lie on a rising line or parabola.
 */
export function findGrowth(populations: readonly number[]): Growth | undefined {
  const last = populations.length - 1;
  const half = Math.ceil(last / 2);
  for (let period = 1; period * FEWEST_PERIODS <= last - half; period++) {
    /** The change over one period, the change in that, and so on. */
    const difference = (order: number, time: number): number =>
      order === 0
        ? populations[time]
        : difference(order - 1, time) - difference(order - 1, time - period);
    for (const [order, growth] of [[1, "linear"], [2, "quadratic"]] as const) {
      const isSteady = (time: number): boolean =>
        difference(order, time) > 0 && difference(order + 1, time) === 0;
      let time = last;
      const first = half + (order + 1) * period;
      while (time >= first && isSteady(time)) time--;
      if (time < first && difference(1, last) > 0) return { growth, period };
    }
  }
  return undefined;
}
