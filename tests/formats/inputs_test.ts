/** Files as people really write them, each with the outcome that inputs/expected.tsv gives. */
import assert from "node:assert/strict";
import { exists, ROOT, SHARED } from "../support/needs.ts";
import { after, read, refuses, tableRows } from "./reading.ts";

const INPUTS = exists(`${SHARED}inputs`) ? `${SHARED}inputs/` : `${ROOT}tests/formats/inputs/`;
const bytes = (file) => Deno.readFileSync(INPUTS + file);

const NOTES = {
  "picture/other-order.txt": /only the other way round/,
  "picture/corner-other-order.txt": /only the other way round/,
  "picture/lower-case.txt": /--alive/,
};

for (const [file, expected] of tableRows(`${INPUTS}expected.tsv`)) {
  Deno.test(`${file}: ${expected}`, async () => {
    const [, original] = /^same as (.*)/.exec(expected) ?? [];
    const [, start, steps, end] = /^population (\d+), after (\d+) steps (\d+)/.exec(expected) ?? [];
    if (original) {
      const essence = ({ list, surface, boards, rule }) => ({ list, surface, boards, rule });
      const found = read(bytes(file));
      assert.deepEqual(essence(found), essence(read(bytes(original))));
      assert.match(found.notes.join("\n"), NOTES[file] ?? /^$/);
    } else if (start) {
      const pattern = read(bytes(file));
      assert.equal(pattern.cells.population(), BigInt(start));
      assert.equal((await after(pattern, steps)).cells.population(), BigInt(end));
    } else if (expected === "error") assert.throws(() => read(bytes(file)), { name: "LifeError" });
    else refuses(bytes(file), Number(/^error at line (\d+)$/.exec(expected)[1]), /must be/);
  });
}

Deno.test("the clean inputs hold the cells that they show", () => {
  assert.equal(read(bytes("list/clean.dat")).list, "2,-2 3,-1 1,0 2,0 3,0");
  assert.equal(read(bytes("picture/clean.txt")).list, "2,-1 3,0 1,1 2,1 3,1");
  const { x, y } = read(bytes("community/off-centre.lif")).cells.bounds();
  assert.deepEqual([x, y], [1000n, -700n]);
});
