import assert from "node:assert/strict";
import { bitCount, bitLength, highestBit, lowestBit, modulo } from "../../lib/core/bits.ts";

Deno.test("bit counts and positions are right for every half word, in either half and both", () => {
  for (let half = 1; half < 2 ** 16; half++) {
    const digits = half.toString(2);
    const ones = digits.replaceAll("0", "").length;
    const [low, high] = [digits.length - 1 - digits.lastIndexOf("1"), digits.length - 1];
    const check = (word, ...expected) => {
      const found = [bitCount(word), lowestBit(word), highestBit(word)];
      if (String(found) !== String(expected)) assert.fail(`${word}: ${found}, not ${expected}`);
    };
    check(half, ones, low, high);
    check(half << 16, ones, low + 16, high + 16);
    check(half * 0x10001, 2 * ones, low, high + 16);
  }
  assert.equal(bitCount(0), 0);
});

Deno.test("bitLength counts binary digits at any size", () => {
  const values = [1n, 2n, 255n, 256n, 2n ** 100n - 1n, 2n ** 100n];
  assert.deepEqual(values.map(bitLength), [1, 2, 8, 9, 100, 101]);
});

Deno.test("modulo is never negative, not even -0", () => {
  assert.deepEqual([-7, -6, -1, 0, 5, 6].map((value) => modulo(value, 3)), [2, 0, 2, 0, 2, 0]);
  assert.equal(modulo(-(2 ** 53) + 1, 8), 1);
});
