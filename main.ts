/**
 * The `life` command.
 *
 * @module
 */
import { runCommandLine } from "./lib/cli/command_line.ts";

if (import.meta.main) Deno.exit(await runCommandLine(Deno.args));
