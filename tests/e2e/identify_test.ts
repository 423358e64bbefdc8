import assert from "node:assert/strict";
import { life, scratch } from "../support/life.ts";

const FILES = {
  "glider.rle": "bo$2bo$3o!",
  "bad.rle": "x = 3, y = 3\nbo$\n2b?o!",
  "r.rle": "b2o$2o$bo!",
};

Deno.test("identify prints a line of JSON for each file, and a bad one stops nothing", async () => {
  using folder = scratch(FILES);
  const { code, stdout } = await life(["identify", ...Object.keys(FILES), "--json"], {
    cwd: folder.path,
  });
  const [glider, bad, r] = stdout.trimEnd().split("\n").map((line) => JSON.parse(line));
  assert.equal(code, 1);
  assert.partialDeepStrictEqual(glider, {
    file: "glider.rle",
    kind: "spaceship",
    period: 4,
    dx: 1,
    dy: 1,
    apgcode: "xq4_153",
  });
  assert.equal(bad.file, "bad.rle");
  assert.match(bad.error, /^line 3: /);
  assert.partialDeepStrictEqual(r, { file: "r.rle", kind: "stabilizes", lifespan: 1103 });
  assert.partialDeepStrictEqual(r.objects[0], { count: 8, apgcode: "xs4_33", name: "block" });
});

Deno.test("identify says how to get further, and how to do without the edges", async () => {
  const unknown = await life(["identify", "-", "--effort", "0.001"], { stdin: "bo$3bo$2o2b3o!" });
  assert.equal(unknown.code, 0);
  assert.match(unknown.stdout, /^-: It has an unknown fate: after \d+ steps it has \d+ cells\.\n$/);
  assert.match(unknown.stderr, /--effort/);

  const onTorus = await life(["identify", "r-pentomino"]);
  assert.match(onTorus.stdout, /On this \d+ by \d+ torus it stabilizes/);
  const advice = /--rule \S+/.exec(onTorus.stderr)[0].split(" ");
  assert.match(
    (await life(["identify", "r-pentomino", ...advice])).stdout,
    /It stabilizes after 1103/,
  );
});

Deno.test("--until-stable ends interactive and batch mode, and says why", async () => {
  const lastLines = async (args, stdin) => {
    const { code, stdout } = await life([...args, "--until-stable"], { stdin });
    assert.equal(code, 0);
    return [stdout.match(/^Generation \d+/gm).at(-1), stdout.trimEnd().split("\n").at(-1)];
  };
  assert.deepEqual(await lastLines(["life2.dat"], "\n".repeat(9)), [
    "Generation 3",
    "The board repeats with period 2: generation 3 is the same as 1.",
  ]);
  assert.deepEqual(await lastLines(["diehard", "--generations", "500"]), [
    "Generation 131",
    "The board has died: generation 131 is empty.",
  ]);
  assert.deepEqual(await lastLines(["glider-wall", "--generations", "500"]), [
    "Generation 29",
    "The board no longer changes: generation 29 is the same as 28.",
  ]);
});
