/** Time and timers, in milliseconds. Tests pass their own. */
export interface Clock {
  now(): number;
  /** Runs a task after a delay, and returns what cancels it. */
  after(delay: number, task: () => void): () => void;
}

export const REAL_CLOCK: Clock = {
  now: () => performance.now(),
  after(delay: number, task: () => void): () => void {
    const timer = setTimeout(task, delay);
    return () => clearTimeout(timer);
  },
};

export const SLOWEST_RATE = 0.1;
export const DEFAULT_RATE = 10;

/** The rates that the faster and slower keys go through. */
export const RATES: readonly number[] = [
  ...[0.1, 0.2, 0.5, 1, 2, 3, 5, 10, 15, 20, 30, 60, 100, 200, 500],
  ...[1000, 2000, 5000, 1e4, 1e5, 1e6, Infinity],
];

export function faster(rate: number): number {
  return RATES.find((each) => each > rate) ?? Infinity;
}

export function slower(rate: number): number {
  return RATES.findLast((each) => each < rate) ?? SLOWEST_RATE;
}

/** A stall up to this long is made up for. An engine that is always too slow runs up no debt. */
const CATCH_UP_MS = 500;
const MEASURE_MS = 1000;

/** How many steps are due at a rate. It goes by the clock, so late timers cost no steps. */
export class Pace {
  #rate: number;
  /** Steps that were due and not taken at the time `#asOf`, with the fraction of the next. */
  #owed = 0;
  #asOf: number;
  #measuring: { since: number; steps: number };
  #measured?: number;

  constructor(rate: number, now: number) {
    this.#rate = rate;
    this.#asOf = now;
    this.#measuring = { since: now, steps: 0 };
  }

  /** The rate that was reached lately, if that is well short of the one asked for. */
  get shortfall(): number | undefined {
    return this.#measured;
  }

  /** The part of the next step that has been waited for still counts. */
  setRate(rate: number, now: number): void {
    this.due(now);
    this.#owed = Math.min(this.#owed, 1);
    this.#rate = rate;
    this.#measuring = { since: now, steps: 0 };
    this.#measured = undefined;
  }

  due(now: number): number {
    if (this.#rate === Infinity) this.#owed = Infinity;
    else {
      const most = 1 + this.#rate * CATCH_UP_MS / 1000;
      this.#owed = Math.min(most, this.#owed + this.#rate * (now - this.#asOf) / 1000);
    }
    this.#asOf = now;
    return Math.floor(this.#owed);
  }

  took(steps: number, now: number): void {
    this.#owed -= steps;
    this.#measuring.steps += steps;
    const elapsed = now - this.#measuring.since;
    if (elapsed < MEASURE_MS) return;
    const expected = this.#rate * elapsed / 1000;
    const isShort = this.#measuring.steps + 1 < 0.9 * expected;
    this.#measured = isShort ? 1000 * this.#measuring.steps / elapsed : undefined;
    this.#measuring = { since: now, steps: 0 };
  }

  /** The time until a step is due. */
  wait(now: number): number {
    return this.due(now) > 0 ? 0 : Math.ceil(1000 * (1 - this.#owed) / this.#rate);
  }
}
