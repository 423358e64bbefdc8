import type { Circuit, Trio } from "./circuit.ts";
import type { Gates } from "./gates.ts";

/** A list whose items are made when they are first asked for. */
export type Lazy<T> = (index: number) => T;

export function remembered<T>(make: (index: number) => T): Lazy<T> {
  const known: T[] = [];
  return (index) => known[index] ??= make(index);
}

/**
 * The next generation of some rows, in which row i follows from trios i to i + 2. Gates are laid
 * down only as rows are asked for, so generations interleave and few values wait at a time.
 */
export function nextLazyRows<T>(circuit: Circuit, gates: Gates<T>, trios: Lazy<Trio<T>>): Lazy<T> {
  const trio = remembered(trios);
  const pair = remembered((i) => circuit.down(gates, trio(i + 1), trio(i + 2)));
  return remembered((i) => {
    if (i % 2 === 1) return pair(i - 1).lower(trio(i + 2));
    const above = trio(i);
    return pair(i).upper(above);
  });
}
