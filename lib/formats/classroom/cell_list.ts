/** Rows, columns, generations, then `row column` for each live cell, then `0 0`. */
import { Bitmap } from "../../core/bitmap.ts";
import { LifeError, mustBe } from "../../core/errors.ts";
import { type Pattern, patternOf } from "../../core/pattern.ts";
import { board, boardArea } from "../../core/surface.ts";
import type { Format, ReadOptions } from "../format.ts";
import type { Source } from "../source.ts";
import { COLUMNS, isCellList, opening, type Range, ROWS, wholeNumber, wordsOf } from "./layout.ts";
import { writeCellList } from "./write.ts";

const GENERATIONS: Range = [1, Infinity];

interface Word {
  readonly text: string;
  readonly line: number;
}

export const cellList: Format = {
  name: "list",
  extensions: [".dat"],
  recognises({ lines }: Source): boolean {
    const { start } = opening(lines);
    return start >= 0 && isCellList(lines, start);
  },
  read,
  write: writeCellList,
};

function read({ lines }: Source, { note }: ReadOptions): Pattern {
  const { start, title } = opening(lines);
  const words = wordsUpToSentinel(lines, Math.max(start, 0));
  const lastLine = words.at(-1)?.line ?? 1;
  const header = (index: number, subject: string, range: Range): bigint => {
    if (index < words.length) return inRange(words[index], subject, range);
    throw new LifeError(`the cell list ends before its number of ${subject} (${spell(range)})`, {
      line: lastLine,
      allowed: spell(range),
    });
  };
  const height = Number(header(0, "rows", ROWS));
  const width = Number(header(1, "columns", COLUMNS));
  const boards = header(2, "generations", GENERATIONS);

  const surface = board(width, height, false);
  const cells = new Bitmap(boardArea(surface));
  const halfPair = firstHalfPair(words);
  try {
    for (let i = 3; !isSentinel(words, i); i += 2) {
      if (i === words.length) {
        throw new LifeError("the cell list must end with 0 0, found the end of the file", {
          line: lastLine,
          allowed: "0 0",
        });
      }
      if (i + 1 === words.length) {
        const { text, line } = words[i];
        if (wholeNumber(text) === undefined) inRange(words[i], "row", [1, height]);
        throw mustBe("a cell", "a row and a column, with 0 0 after the last", text, line);
      }
      const row = inRange(words[i], "row", [1, height]);
      const column = inRange(words[i + 1], "column", [1, width]);
      cells.fill(Number(column) - 1, Number(row) - 1, 1);
    }
  } catch (error) {
    throw halfPair ? blaming(halfPair, error as LifeError) : error;
  }
  if (halfPair) note("this line holds half a pair, so the pairs run across lines", halfPair);
  return patternOf(cells, { surface, boards, name: title });
}

/** The file's words, through the `0 0` that stands where a pair should. */
function wordsUpToSentinel(lines: readonly string[], start: number): Word[] {
  const words: Word[] = [];
  for (let index = start; index < lines.length; index++) {
    for (const text of wordsOf(lines[index])) {
      words.push({ text, line: index + 1 });
      if (words.length >= 5 && words.length % 2 === 1 && isSentinel(words, words.length - 2)) {
        return words;
      }
    }
  }
  return words;
}

function isSentinel(words: readonly Word[], index: number): boolean {
  return index + 1 < words.length && wholeNumber(words[index].text) === 0n &&
    wholeNumber(words[index + 1].text) === 0n;
}

function spell([least, most]: Range): string {
  return most === Infinity ? `${least} or more` : `${least} to ${most}`;
}

function inRange({ text, line }: Word, subject: string, range: Range): bigint {
  const value = wholeNumber(text);
  if (value === undefined) throw mustBe(subject, `a whole number, ${spell(range)}`, text, line);
  if (value < range[0] || value > range[1]) throw mustBe(subject, spell(range), text, line);
  return value;
}

/** In a file where most pairs have a line each, the first line that holds half of one. */
function firstHalfPair(words: readonly Word[]): number | undefined {
  const counts = new Map<number, number>();
  for (const { line } of words.slice(3)) counts.set(line, (counts.get(line) ?? 0) + 1);
  const whole = [...counts.values()].filter((count) => count === 2).length;
  if (2 * whole < counts.size) return undefined;
  return [...counts].find(([, count]) => count % 2 === 1)?.[0];
}

/** Names the line with half a pair in an error that comes after it. */
function blaming(halfPair: number, error: LifeError): LifeError {
  const { reason, line, value, allowed } = error;
  if (line === undefined || line <= halfPair) return error;
  return new LifeError(`${reason}; line ${halfPair} holds half a pair, which may be the cause`, {
    line,
    value,
    allowed,
  });
}
