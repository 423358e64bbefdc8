import assert from "node:assert/strict";
import { identify, parse } from "../../mod.ts";
import { denoArgs, life, scratch } from "../support/life.ts";
import { findProgram, testNeeding } from "../support/needs.ts";
import { NEEDS_TMUX, tmuxIn } from "../support/tmux.ts";

Deno.test("the table's last line fetches a soup that makes its rarest object", async () => {
  const { code, stdout, stderr } = await life(["census", "--soups", "50", "--seed", "s"]);
  assert.deepEqual([code, stderr], [0, ""]);
  assert.match(stdout, /^50 soups \(seed s, B3\/S23\): [\d,]+ objects, \d+\.\d a soup\n/);
  assert.match(stdout, /^ *\d+ +\d\d\.\d% +\d+ {2}block +xs4_33$/m);
  assert.match(stdout, /^Longest-lived:\n( {2}soup \d+: [\d,]+ steps\n){5}/m);
  const rarest = stdout.match(/x[spq]\d+_\w+/g).at(-1);
  const soup = await life(/life (census .*)\n$/.exec(stdout)[1].split(" "));
  assert.ok(identify(parse(soup.stdout)).objects.some(({ apgcode }) => apgcode === rarest));
});

Deno.test("the table names the soups that did not settle", async () => {
  const { stdout } = await life(["census", "--soups", "2", "--rule", "B2/S"]);
  assert.match(stdout, /^Not settled .*: 2\n {2}soup 1, 2$/m);
});

Deno.test("without leave to start a worker, one thread does the census", async () => {
  const args = ["census", "--soups", "1000", "--rule", "B3/S", "--threads", "2", "--json"];
  const { stdout, stderr } = await life(args, { allow: [] });
  assert.deepEqual([JSON.parse(stdout).soups, stderr], [1000, ""]);
});

Deno.test("a wrong call has status 2, and a bad shard 1 with the file's name", async () => {
  using folder = scratch({ "empty.json": "", "cut.json": '{"version":1,"ru' });
  const cases = [
    [["--soups", "9", "--shard", "0/4"], 2, /K from 1 to M/],
    [["--merge", "cut.json", "--seed", "1"], 2, /--seed does not go with --merge/],
    [["cut.json"], 2, /only after --merge/],
    [["--merge", "empty.json"], 1, /empty.json: the file is empty/],
    [["--merge", "cut.json"], 1, /cut.json: .*cut short/],
  ];
  await Promise.all(cases.map(async ([args, status, message]) => {
    const { code, stdout, stderr } = await life(["census", ...args], { cwd: folder.path });
    assert.deepEqual([code, stdout], [status, ""]);
    assert.match(stderr, message);
  }));
});

testNeeding(
  { "GNU parallel": findProgram("parallel") },
  "shards run by GNU parallel merge into exactly one run",
  async () => {
    using folder = scratch();
    const census = ["census", "--soups", "301", "--seed", "7", "--json"];
    const shard = [Deno.execPath(), ...denoArgs([...census, "--shard", "{}/3"])];
    const { success, stdout: joined } = await new Deno.Command("parallel", {
      args: ["--quote", ...shard, ":::", "3", "1", "2"],
      env: { PARALLEL_HOME: folder.path },
    }).output();
    assert.ok(success);
    const files = new TextDecoder().decode(joined).trimEnd().split("\n").map((line, i) => {
      Deno.writeTextFileSync(`${folder.path}/${i}.json`, line);
      return `${folder.path}/${i}.json`;
    });
    const [whole, ...merged] = await Promise.all([
      life(census),
      life(["census", "--merge", ...files, "--json"]),
      life(["census", "--merge", "-", "--json"], { stdin: joined }),
    ]);
    assert.equal(JSON.parse(whole.stdout).soups, 301);
    assert.deepEqual(merged, [whole, whole]);
  },
);

testNeeding(
  NEEDS_TMUX,
  "a terminal shows progress, and Ctrl-C reports what was done",
  async () => {
    using folder = scratch();
    const { tmux, screenWith } = tmuxIn(folder);
    const call = [Deno.execPath(), ...denoArgs(["census", "--soups", "1e9", "--threads", "1"])];
    const script = 'trap : INT; "$@"; echo "status $?"; read line';
    await tmux("new-session", "-d", "sh", "-c", script, "-", ...call);
    try {
      await screenWith(/[\d,]+ of 1,000,000,000 soups, [\d,]+ a second/);
      await tmux("send-keys", "C-c");
      const screen = await screenWith(/status 130/);
      assert.match(screen, /^[\d,]+ soups \(seed 1, B3\/S23, interrupted\)[^]*block/);
    } finally {
      await tmux("kill-server");
    }
  },
);
