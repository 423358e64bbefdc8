/**
 * Boolean operations on some kind of word `T`, each bit of which is a separate cell. A back end
 * implements them by emitting an instruction and returning the name of its result.
 */
export interface Gates<T> {
  zero(): T;
  not(a: T): T;
  and(a: T, b: T): T;
  /** `a` and not `b`. */
  andNot(a: T, b: T): T;
  or(a: T, b: T): T;
  xor(a: T, b: T): T;
}
