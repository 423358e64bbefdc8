/** What the two classroom formats share: a title, and numbers as people type them. */

export type Range = readonly [least: number, most: number];

/** The sizes that a cell list allows. */
export const ROWS: Range = [3, 20];
export const COLUMNS: Range = [3, 60];

const SCREEN_SIZE = /^[\s"]*([-+]?\d[\d.]*)\s*[x×]\s*([-+]?\d[\d.]*)[\s,;"]*$/i;
const MOST_TITLE_LINES = 8;

/** A line's words. Spreadsheets put quotes around them, and DOS ended files with Ctrl-Z. */
export function wordsOf(line: string): string[] {
  // deno-lint-ignore no-control-regex
  return line.match(/[^\s,;"\x1a]+/g) ?? [];
}

/** Whether a word is meant as a number, even one that is not allowed. */
export function isNumber(word: string): boolean {
  return /^[-+\u2212]?\d+(\.\d*)?$/.test(word);
}

/** The value of a whole number, which a spreadsheet may have written as `5.0`. */
export function wholeNumber(word: string): bigint | undefined {
  const digits = /^([-+]?\d{1,400})(\.0{1,2})?$/.exec(word)?.[1];
  return digits === undefined ? undefined : BigInt(digits);
}

/** The width and the height in a line such as `30x20`. */
export function screenSize(line: string): [width: string, height: string] | undefined {
  const match = line.length < 10_000 ? SCREEN_SIZE.exec(line) : null;
  return match ? [match[1], match[2]] : undefined;
}

export function holdsOnlyNumbers(line: string): boolean {
  const words = wordsOf(line.slice(0, 1000));
  return screenSize(line) !== undefined ||
    (words.length > 0 && words.every(isNumber));
}

/** Where a file's numbers start. */
export interface Opening {
  /** The index of that line, or -1 if the file does not start with numbers. */
  readonly start: number;
  /** The first line above it that is not blank. */
  readonly title?: { readonly text: string; readonly line: number };
}

/** Passes over blank lines and a title. A title may start with a number if numbers follow it. */
export function opening(lines: readonly string[]): Opening {
  const filled: number[] = [];
  for (let i = 0; i < lines.length && filled.length <= MOST_TITLE_LINES; i++) {
    if (/[^\s,;"]/.test(lines[i])) filled.push(i);
  }
  const position = filled.findIndex((index, order) => {
    if (holdsOnlyNumbers(lines[index])) return true;
    const words = wordsOf(lines[index].slice(0, 10_000));
    if (!isNumber(words[0])) return false;
    // "5 8 4 1 7 ... 0 0 the end" has its sentinel on the first line.
    if (sentinelIn(words)) return true;
    return order + 1 === filled.length || !holdsOnlyNumbers(lines[filled[order + 1]]);
  });
  if (position < 0) return { start: -1 };
  const title = position > 0
    ? { text: withoutPadding(lines[filled[0]]), line: filled[0] + 1 }
    : undefined;
  return { start: filled[position], title };
}

/** Drops the blanks, and the separators of a spreadsheet's empty fields, around a title. */
function withoutPadding(line: string): string {
  let end = line.length;
  while (/[\s,;]/.test(line[end - 1])) end--;
  return line.slice(0, end).trimStart();
}

export function sentinelIn(words: readonly string[]): boolean {
  return words.some((word, i) => isSentinel(word, words[i + 1] ?? ""));
}

/** Whether two words are `0 0`, which anything may follow, even without a blank. */
export function isSentinel(first: string, second: string): boolean {
  return wholeNumber(first) === 0n && /^0+(\.0+)?(?!\.?\d)/.test(second);
}
