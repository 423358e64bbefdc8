/** Makes `life` a command that runs this checkout. Arguments, such as `--root DIR`, go to Deno. */
import { run, runtimeFlags } from "./shipping.ts";

const install = ["install", "--global", "--name=life", "--config=deno.json", ...Deno.args];
run(Deno.execPath(), [...install, ...runtimeFlags(Deno.build.os), "main.ts"]);
console.log("Installed life. If your shell cannot find it, see docs/install.md.");
