/**
 * How nodes are stored. A node is the number of a *slot*, and equal squares have the same number.
 *
 * ```text
 * branch   | nw   ne   sw   se   | result |     the centre, 2^(level - 2) steps on, or UNKNOWN
 * leaf     | 8 rows of 16 cells  | LEAF   |     16 by 16 cells take two slots
 *          | 8 rows of 16 cells  | LEAF   |
 * memo     | node  ~exponent 0 0 | result |     that node's centre, only 2^exponent steps on
 * ```
 *
 * The *index* finds a slot by its content. It is a hash table with linear probing, whose entries
 * hold the slot's number in their low bits and more of the hash above, so that a wrong slot is
 * rarely read.
 */
export const SLOT_WORDS = 5;
export const SLOT_BYTES = 4 * SLOT_WORDS;
export const RESULT_WORD = 4;

export const LEAF_LEVEL = 4;

/** The empty square, of any level. Its slots are all zeros, so it is its own child and result. */
export const EMPTY = 0;
export const UNKNOWN = -1;
export const LEAF = -2;

/**
 * The slots before this hold the empty square, and then the *pins*: what an unfinished jump was in
 * the middle of, which it needs to carry on.
 */
export const FIRST_NODE = 3072;
export const PINS_WORD = 2 * SLOT_WORDS;

/** The most slots that computing one result takes, apart from the results that it needs. */
export const SLOTS_PER_CALL = 28;

/** Where a leaf's row is among the 16-bit halves of its slots. Rows y and y + 8 are together. */
export function halfOfRow(y: number): number {
  return (y & 4 ? 2 * SLOT_WORDS : 0) + 2 * (y & 3) + (y >> 3);
}
