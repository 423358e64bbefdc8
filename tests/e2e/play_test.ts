import assert from "node:assert/strict";
import { denoArgs, life, scratch } from "../support/life.ts";
import { testNeeding } from "../support/needs.ts";
import { NEEDS_TMUX, tmuxIn } from "../support/tmux.ts";

const GLIDER = "4 6\n.X....\n..X...\nXXX...\n......\n";

/**
 * Runs `life play` on a pseudo-terminal, in a tmux server of its own. Afterwards the shell
 * prints the exit status, and whether the terminal's settings are as they were.
 */
async function playing(args, { env = "", file = GLIDER } = {}) {
  const folder = scratch({ "a.txt": file });
  const call = [Deno.execPath(), ...denoArgs(["play", ...args])].map((word) => `'${word}'`);
  Deno.writeTextFileSync(
    `${folder.path}/run.sh`,
    `before=$(stty -g); unset NO_COLOR
    ${env} sh -c 'echo $$ > pid; exec "$@"' - ${call.join(" ")}; status=$?
    [ "$before" = "$(stty -g)" ] && echo "status $status, restored"; read line`,
  );
  const { tmux, screenWith } = tmuxIn(folder);
  await tmux("new-session", "-d", "-x", "60", "-y", "10", "-c", folder.path, "sh run.sh");
  const terminal = {
    tmux,
    press: (...keys) => tmux("send-keys", ...keys),
    pid: () => Number(Deno.readTextFileSync(`${folder.path}/pid`)),
    /** Waits until the screen matches, for less time than one step takes at the slowest rate. */
    shows: (pattern) => screenWith(pattern, 8000),
    async ends(status) {
      const screen = await terminal.shows(RegExp(`status ${status}, restored`));
      const modes = await tmux("display", "-p", "#{alternate_on} #{cursor_flag} #{wrap_flag}");
      assert.equal(modes, "0 1 1\n");
      return screen;
    },
    async [Symbol.asyncDispose]() {
      await tmux("kill-server");
      folder[Symbol.dispose]();
    },
  };
  await screenWith(/Generation|status/);
  return terminal;
}

testNeeding(
  NEEDS_TMUX,
  "play answers every key at the slowest rate, and follows a resize",
  async () => {
    await using terminal = await playing(["a.txt", "--rate", "0.1"]);
    await terminal.press("Space", "r");
    await terminal.shows(/│ {2}██ {8}│\n *│ {4}██ {6}│\n *│██████ {6}│|│ ▀▄ {3}│\n *│▀▀▀ {3}│/);
    await terminal.shows(/Generation 1 +Population 5 +Rate 0.1\/s +Paused/);
    assert.ok((await terminal.tmux("capture-pane", "-p", "-e")).includes("\x1b[32m"));
    await terminal.press("n", "n", "n", "b", "+");
    await terminal.shows(/Generation 3 .*Rate 0.2\/s/);
    await terminal.press("r");
    await terminal.tmux("resize-window", "-x", "20", "-y", "6");
    await terminal.shows(/│⠬⠆ │\n.*\nGen 1 Pop 5/);
    await terminal.tmux("resize-window", "-x", "60", "-y", "9");
    await terminal.shows(/│ {2}██ {8}│\n *│ {4}██ {6}│\n *│██████ {6}│/);
    await terminal.press("i", "Up", "Up");
    await terminal.shows(/┌─+┐\n *│ {4}█{4} {16}│\n[^]*└╌+┘/);
    await terminal.press("Down", "Down", "Down");
    await terminal.shows(/┌╌+┐\n *│█{12} {12}│\n[^]*└─+┘/);
    await terminal.press("q");
    assert.doesNotMatch(await terminal.ends(0), /Generation/);
  },
);

testNeeding(NEEDS_TMUX, "play honours NO_COLOR, and Ctrl-C restores the terminal", async () => {
  const file = "#N \x1b[31mred\nx = 3, y = 3\nbo$2bo$3o!\n";
  await using terminal = await playing(["a.txt", "--rate", "1000"], { env: "NO_COLOR=1", file });
  await terminal.shows(/[⠁-⣿][^]*Generation \d{3,} +Population 5/);
  assert.ok(!(await terminal.tmux("capture-pane", "-p", "-e")).includes("\x1b"));
  await terminal.press("C-c");
  await terminal.ends(130);
});

testNeeding(NEEDS_TMUX, "a signal to stop restores the terminal", async () => {
  await using terminal = await playing(["a.txt"]);
  Deno.kill(terminal.pid(), "SIGTERM");
  await terminal.ends(143);
});

testNeeding(
  NEEDS_TMUX,
  "an error while playing restores the terminal, and stays on it",
  async () => {
    await using terminal = await playing(["--random=0.3", "--size=2048x2048", "--max-memory=100K"]);
    assert.match(await terminal.ends(1), /^life: .*memory/);
  },
);

testNeeding(NEEDS_TMUX, "play --until-stable leaves the last board and says why", async () => {
  await using terminal = await playing(["diehard", "--rate", "1e6", "--until-stable"]);
  assert.match(await terminal.ends(0), /┘\nThe board has died: generation 131 is empty\.\n/);
});

Deno.test("off a terminal, play says to use --generations", async () => {
  const { code, stdout, stderr } = await life(["play", "-"], { stdin: GLIDER });
  assert.deepEqual([code, stdout], [2, ""]);
  assert.match(stderr, /--generations/);
});
