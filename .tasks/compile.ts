/** Makes the standalone binary. Arguments, such as `--target` and `--output`, go to Deno. */
import { parseArgs } from "node:util";
import { run, runtimeFlags } from "./shipping.ts";

const options = { target: { type: "string" }, output: { type: "string", short: "o" } } as const;
const { target, output } = parseArgs({ args: Deno.args, options, strict: false }).values;
const os = /windows|darwin|linux/.exec(String(target))?.[0] ?? Deno.build.os;
const path = output ?? `dist/life${target ? `-${target}` : ""}${os === "windows" ? ".exe" : ""}`;

run(Deno.execPath(), [
  "compile",
  ...runtimeFlags(os),
  // The window's server reads its sources as files; workers and encoders load by computed names.
  "--include=lib",
  "--exclude-unused-npm",
  // The page's code has the browser's types, and is checked apart.
  "--no-check",
  ...(output ? [] : [`--output=${path}`]),
  ...Deno.args,
  "main.ts",
]);
console.log(path);
