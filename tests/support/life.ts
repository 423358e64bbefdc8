/** Runs the real program in a process of its own. */
import { ROOT } from "./needs.ts";

/** The arguments of `deno` that run `life` with these permissions. */
export function denoArgs(args, allow = ["--allow-read"]) {
  return ["run", "--no-prompt", ...allow, `${ROOT}main.ts`, ...args];
}

export function spawnLife(args, { allow, cwd, env } = {}) {
  return new Deno.Command(Deno.execPath(), {
    args: denoArgs(args, allow),
    cwd,
    env: { NO_COLOR: "1", ...env },
    stdin: "piped",
    stdout: "piped",
    stderr: "piped",
  }).spawn();
}

/** Resolves to `{ code, stdout, stderr }`. Options: `stdin`, `allow`, `cwd` and `env`. */
export async function life(args, options = {}) {
  const child = spawnLife(args, options);
  // The program may end without reading its input.
  const fed = new Blob([options.stdin ?? ""]).stream().pipeTo(child.stdin).catch(() => {});
  const { code, stdout, stderr } = await child.output();
  await fed;
  const decoder = new TextDecoder();
  return { code, stdout: decoder.decode(stdout), stderr: decoder.decode(stderr) };
}

/** A temporary folder holding some files, for `using`. */
export function scratch(files = {}) {
  const path = Deno.makeTempDirSync({ prefix: "life-test-" });
  for (const [name, content] of Object.entries(files)) {
    const write = typeof content === "string" ? Deno.writeTextFileSync : Deno.writeFileSync;
    write(`${path}/${name}`, content);
  }
  return { path, [Symbol.dispose]: () => Deno.removeSync(path, { recursive: true }) };
}
