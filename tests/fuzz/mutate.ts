/** Seeded damage to valid input. Bytes are handled as a string of characters from 0 to 255. */

export const toBinary = (bytes) => Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
export const toBytes = (binary) => Uint8Array.from(binary, (character) => character.charCodeAt(0));
export const utf8 = (text) => toBinary(new TextEncoder().encode(text));

// deno-fmt-ignore
const NUMBERS = [
  "0", "00", "1", "2", "3", "4", "8", "9", "31", "32", "33", "61", "255", "256", "257", "501", "-1",
  "+1", "-0", "1.0", "1.5", "1e3", "0x10", "999", "1001", "2000000001", "2147483648", "4294967296",
  "-4294967297", "4503599627370497", "9007199254740993", "9".repeat(31), "9".repeat(401), "",
];

// deno-fmt-ignore
const PIECES = [
  ..."\n\n\r\t  ,;\"!$#:/*+-=_.|boxXOABFpyzSCVHTK\0\x1a\x7f", "\r\n", "\n\n", "0 0", "\x1b[2J",
  "\x1b]0;title\x07", "\x9b", "\u202e", "\ufeff", "\u00a0", "\u2028", "é", "e\u0301", "🟩", "```\n",
  "x = 3, y = 3", ", rule = ", "#CXRLE Pos=", " Gen=", "#P ", "#R ", "#G ", "#N ", "#L ", "[M2]",
  ":T8,6", ":P0,5", ":K4*+1,6", ":S7", "History", "/4", "@RULE", "Generation ", "constructor",
].map(utf8).concat("\xff", "\xc3", "\x1f\x8b");

/** Each takes the text, a seeded die, a place in the text, and other valid input. */
const MUTATIONS = [
  (text, die, at) => text.slice(0, at) + String.fromCharCode(die.below(256)) + text.slice(at + 1),
  (text, die, at) => text.slice(0, at) + text.charAt(die.below(text.length)) + text.slice(at + 1),
  (text, die, at) => text.slice(0, at) + die.pick(PIECES) + text.slice(at + die.below(2)),
  (text, die, at) => text.slice(0, at) + die.pick(NUMBERS) + text.slice(at),
  (text, die, at) => text.slice(0, at) + text.slice(at).replace(/\d+/, die.pick(NUMBERS)),
  (text, die, at) => text.slice(0, at) + text.slice(at + 1 + die.below(8)),
  (text, die, at) => die.below(4) ? text.slice(0, at) : text.slice(at),
  (text, die, at) =>
    text.slice(0, at) + text.slice(at, at + die.below(12)).repeat(die.below(40)) + text.slice(at),
  (text, die, at) => text.replaceAll(text.charAt(at), die.pick(PIECES)),
  (text, die, at, other) => text.slice(0, at) + other.slice(die.below(other.length)),
  (text, die, _, other) => {
    const lines = text.split("\n");
    const added = die.pick([[], [die.pick(lines)], [die.pick(other.split("\n"))]]);
    return lines.toSpliced(die.below(lines.length), die.below(2), ...added).join("\n");
  },
];

/** The input after one to four mutations, more often few. Some borrow from `others`. */
export function mutated(input, die, others) {
  for (let left = die.pick([1, 1, 1, 2, 2, 3, 4]); left > 0; left--) {
    input = die.pick(MUTATIONS)(input, die, die.below(input.length + 1), die.pick(others)) || " ";
  }
  return input;
}
