/** Batch mode never loses a file, whatever goes wrong. */
import assert from "node:assert/strict";
import { life, scratch, spawnLife } from "../support/life.ts";
import { exists, testNeeding } from "../support/needs.ts";

const FILES = { "a.dat": "3 3 2\n1 2\n2 2\n3 2\n0 0\n", "bad.dat": "3 3 2\n9 9\n", "out": "old" };
const EXPORT = ["a.dat", "--generations", "3"];
const IN_FOLDER = ["--allow-read", "--allow-write=."];
const IN_PLACE = ["--allow-read=a.dat,bad.dat", "--allow-write=out"];
const UNREADABLE = [IN_PLACE[0], IN_FOLDER[1]];

function contents({ path }) {
  const entries = [...Deno.readDirSync(path)];
  return Object.fromEntries(
    entries.map(({ name }) => [name, Deno.readTextFileSync(`${path}/${name}`)]),
  );
}

for (const allow of [IN_FOLDER, IN_PLACE, UNREADABLE]) {
  Deno.test(`with ${allow.join(" ")}, the file gets what stdout would, but only from good input`, async () => {
    using folder = scratch(FILES);
    const options = { cwd: folder.path, allow };
    assert.equal((await life(["bad.dat", "--generations", "3", "-o", "out"], options)).code, 1);
    assert.deepEqual(contents(folder), FILES);
    const saved = await life([...EXPORT, "-o", "out"], options);
    assert.deepEqual(saved, { code: 0, stdout: "", stderr: "" });
    assert.deepEqual(contents(folder), { ...FILES, out: (await life(EXPORT, options)).stdout });
  });
}

Deno.test("an export that is interrupted or fails half-way leaves the file as it was", async () => {
  using folder = scratch(FILES);
  const options = { cwd: folder.path, allow: IN_FOLDER };
  const child = spawnLife(["a.dat", "--generations", "1e12", "-o", "out"], options);
  while (!Object.values(contents(folder)).some((text) => text.includes("Generation 9"))) {
    await new Promise((resolve) => setTimeout(resolve, 10));
  }
  child.kill("SIGINT");
  await child.stdin.close();
  assert.equal((await child.output()).code, 130);
  assert.deepEqual(contents(folder), FILES);

  const explosion = "- --rule B1/S --generations 1e6 --max-memory 1M -o out".split(" ");
  const failed = await life(explosion, { ...options, stdin: "x = 1, y = 1\no!" });
  assert.equal(failed.code, 1);
  assert.match(failed.stderr, /--max-memory/);
  assert.deepEqual(contents(folder), FILES);
});

Deno.test("a missing permission or folder is named, and the input is never the output", async () => {
  using folder = scratch(FILES);
  for (
    const [output, allow, status, message] of [
      ["out", ["--allow-read"], 1, /out: .*add --allow-write/],
      ["none/out", IN_FOLDER, 1, /folder for this file does not exist/],
      [".", IN_FOLDER, 1, /is a directory/],
      ["./a.dat", IN_FOLDER, 2, /would replace the pattern/],
    ]
  ) {
    const { code, stderr } = await life([...EXPORT, "-o", output], { cwd: folder.path, allow });
    assert.equal(code, status);
    assert.match(stderr, message);
  }
  assert.deepEqual(contents(folder), FILES);
});

Deno.test("a link is followed and a pipe is written to; neither is replaced", async () => {
  using folder = scratch(FILES);
  const options = { cwd: folder.path, allow: ["--allow-all"] };
  const { stdout } = await life(EXPORT, options);
  Deno.symlinkSync("out", `${folder.path}/link`);
  await life([...EXPORT, "-o", "link"], options);
  assert.deepEqual(contents(folder), { ...FILES, out: stdout, link: stdout });

  const pipe = `${folder.path}/pipe`;
  await new Deno.Command("mkfifo", { args: [pipe] }).output();
  for (const allow of [IN_FOLDER, UNREADABLE]) {
    const saving = life([...EXPORT, "-o", "pipe"], { ...options, allow });
    assert.equal(await Deno.readTextFile(pipe), stdout);
    assert.equal((await saving).code, 0);
    assert.ok(Deno.lstatSync(pipe).isFifo);
  }
});

testNeeding({ "/dev/full": exists("/dev/full") }, "a full disk is an error", async () => {
  const call = ["life2.dat", "--generations", "3", "-o", "/dev/full"];
  const { code, stderr } = await life(call, { allow: ["--allow-all"] });
  assert.equal(code, 1);
  assert.match(stderr, /the disk is full/);
});

Deno.test("an endless export streams, and ends quietly when its reader leaves", async () => {
  using folder = scratch(FILES);
  const child = spawnLife(["a.dat", "--generations", "1e30"], { cwd: folder.path });
  for await (const piece of child.stdout) {
    assert.match(new TextDecoder().decode(piece), /^Game of Life/);
    break;
  }
  assert.equal(await new Response(child.stderr).text(), "");
  assert.equal((await child.status).code, 0);
  await child.stdin.close();
});
