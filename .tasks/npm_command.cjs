#!/usr/bin/env node
// The npm package's `life`. It starts Deno's binary itself, because the deno package's own command
// passes no signal on, and would leave the window's server running.
const { spawn } = require("node:child_process");
const { constants } = require("node:os");
const process = require("node:process");

const deno = require("deno/install_api.cjs").runInstall();
const child = spawn(deno, [
  "run",
  ...require("./flags.json"),
  `--config=${require.resolve("./app/deno.json")}`,
  require.resolve("./app/main.ts"),
  ...process.argv.slice(2),
], { stdio: "inherit" });

// The terminal sends Ctrl-C to both processes; this one only has to wait.
process.on("SIGINT", () => {});
for (const signal of ["SIGTERM", "SIGHUP"]) process.on(signal, () => child.kill(signal));
child.on("exit", (status, signal) => process.exit(status ?? 128 + constants.signals[signal]));
