/** A program, and its arguments for showing an address. */
type Launcher = readonly [program: string, ...args: string[]];

/** A launcher that fails does so at once. One that is still running after this is the browser. */
const FAILURE_MS = 3000;

/** Application windows first, then the default browser. The `gui` task allows just these. */
export function launchers(os: string, address: string): Launcher[] {
  const app = `--app=${address}`;
  if (os === "windows") {
    const edge = "C:/Program Files (x86)/Microsoft/Edge/Application/msedge.exe";
    return [[edge, app], ["explorer", address]];
  }
  if (os === "darwin") {
    const names = ["Google Chrome", "Chromium", "Microsoft Edge", "Brave Browser"];
    return [
      ...names.map((name): Launcher => ["open", "-na", name, "--args", app]),
      ["open", address],
    ];
  }
  const names = [
    "chromium",
    "chromium-browser",
    "google-chrome",
    "microsoft-edge",
    "brave-browser",
  ];
  return [...names.map((name): Launcher => [name, app]), ["xdg-open", address]];
}

/** Shows an address, using only programs that may be run without asking. Says whether it could. */
export async function openWindow(address: string): Promise<boolean> {
  for (const [command, ...args] of launchers(Deno.build.os, address)) {
    if (Deno.permissions.querySync({ name: "run", command }).state !== "granted") continue;
    if (await starts(command, args)) return true;
  }
  return false;
}

async function starts(command: string, args: string[]): Promise<boolean> {
  let child: Deno.ChildProcess;
  try {
    // Detached, so that Ctrl-C here does not close the user's other browser windows.
    const streams = { stdin: "null", stdout: "null", stderr: "null" } as const;
    child = new Deno.Command(command, { args, ...streams, detached: true }).spawn();
  } catch {
    return false;
  }
  child.unref();
  return await Promise.race([
    // Explorer's status is 1 even when it succeeds.
    child.status.then(({ success }) => success || command === "explorer"),
    new Promise<boolean>((resolve) => setTimeout(resolve, FAILURE_MS, true)),
  ]);
}
