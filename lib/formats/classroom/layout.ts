/** What the two classroom formats share: a title, numbers, and how to tell which is which. */

export type Range = readonly [least: number, most: number];

/** The sizes that a cell list allows. */
export const ROWS: Range = [3, 20];
export const COLUMNS: Range = [3, 60];

const NUMBER = /^[-+\u2212]?\d+(\.\d*)?$/;
const SCREEN_SIZE = /^[\s"]*([-+]?[\d.]+)\s*[x×]\s*([-+]?[\d.]+)[\s,;"]*$/i;
const MOST_TITLE_LINES = 8;
/** Enough of a file to tell the formats apart. */
const LINES_TO_JUDGE = 2000;

/** A line's words. Spreadsheets put quotes around them, and DOS ended files with Ctrl-Z. */
export function wordsOf(line: string): string[] {
  // deno-lint-ignore no-control-regex
  return line.match(/[^\s,;"\x1a]+/g) ?? [];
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
  const words = wordsOf(line);
  return screenSize(line) !== undefined ||
    (words.length > 0 && words.every((word) => NUMBER.test(word)));
}

/** Where a file's numbers start. */
export interface Opening {
  /** The index of that line, or -1 if the file does not start with numbers. */
  readonly start: number;
  readonly title?: string;
}

/** Passes over blank lines and a title. A title may start with a number if numbers follow it. */
export function opening(lines: readonly string[]): Opening {
  const filled: number[] = [];
  for (let i = 0; i < lines.length && filled.length <= MOST_TITLE_LINES; i++) {
    if (/[^\s,;"]/.test(lines[i])) filled.push(i);
  }
  const position = filled.findIndex((index, order) => {
    if (holdsOnlyNumbers(lines[index])) return true;
    const words = wordsOf(lines[index]);
    if (!NUMBER.test(words[0])) return false;
    // "5 8 4 1 7 ... 0 0 the end" has its sentinel on the first line.
    if (sentinelIn(words)) return true;
    return order + 1 === filled.length || !holdsOnlyNumbers(lines[filled[order + 1]]);
  });
  if (position < 0) return { start: -1 };
  const title = position > 0 ? withoutPadding(lines[filled[0]]) : undefined;
  return { start: filled[position], title };
}

/** Drops the blanks, and the separators of a spreadsheet's empty fields, around a title. */
function withoutPadding(line: string): string {
  let end = line.length;
  while (/[\s,;]/.test(line[end - 1])) end--;
  return line.slice(0, end).trimStart();
}

function sentinelIn(words: readonly string[]): boolean {
  return words.some((word, i) => word === "0" && words[i + 1] === "0");
}

/** Whether a file that starts with numbers is a cell list, even a broken one, or else a picture. */
export function isCellList(lines: readonly string[], start: number): boolean {
  if (screenSize(lines[start])) return false;
  const size = wordsOf(lines[start]);
  if (size.length > 2) {
    return size.slice(0, 3).every((word) => NUMBER.test(word)) || vote(lines, start);
  }
  const rest = lines.slice(start + 1);
  if (isDigitGrid(size, rest)) return false;
  const second = rest.findIndex((line) => line.trim() !== "");
  const secondWords = wordsOf(rest[second] ?? "");
  if (size.length === 1 && secondWords.length === 1 && /^[1-9]\d*$/.test(secondWords[0])) {
    const body = rest.slice(second + 1);
    if (isDigitGrid([...size, ...secondWords], body)) return false;
    // Two lines of numbers and nothing else is a list that was cut short.
    return body.length === 0 || vote(lines, start + 1 + second);
  }
  return vote(lines, start);
}

/** Whether the rows are all 0s and 1s, and have the stated size in either order. */
function isDigitGrid(size: readonly string[], lines: readonly string[]): boolean {
  if (lines.some((line) => /[^01\s,;"]/.test(line))) return false;
  const rows = lines.map(wordsOf).filter((words) => words.length > 0);
  const [first, second = first] = size.map(Number);
  const width = rows.length === first ? second : rows.length === second ? first : -1;
  return rows.length > 0 && (
    rows.every((words) => words.length === 1 && words[0].length === width) ||
    rows.every((words) => words.length === width && words.every((word) => word.length === 1))
  );
}

/** Whether at least half of the lines between the size and a sentinel hold a list's numbers. */
function vote(lines: readonly string[], sizeLine: number): boolean {
  let listed = 0;
  let drawn = 0;
  for (const line of lines.slice(sizeLine + 1, sizeLine + 1 + LINES_TO_JUDGE)) {
    const words = wordsOf(line);
    if (words.length === 0) continue;
    const numbers = words.filter((word) => NUMBER.test(word) && !/^0\d\d/.test(word));
    // Rows such as "0 0 X 0" or "0 0 0 0" draw dead cells as zeros.
    const zerosDrawn = words.every((word) => /^[0X]+$/.test(word)) &&
      (words.length > 2 || line.includes("X") || words[0].length > 1);
    if (numbers.length === 0 || (zerosDrawn && listed === 0)) drawn++;
    else if (++listed > drawn && sentinelIn(words)) break;
  }
  return listed > 0 && listed >= drawn;
}
