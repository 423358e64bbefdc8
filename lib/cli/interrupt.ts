/** The user stopped the job. */
export class Interrupted extends Error {
  /** The exit status that shells give to a program ended by that signal. */
  readonly status: number;

  constructor(status: number, message: string = "interrupted") {
    super(message);
    this.status = status;
  }
}

const STATUS: Partial<Record<Deno.Signal, number>> = Deno.build.os === "windows"
  ? { SIGINT: 130 }
  : { SIGINT: 130, SIGTERM: 143, SIGHUP: 129 };

/**
 * Runs a job that has something to tidy or report when it is stopped. Ctrl-C aborts the signal
 * with an {@linkcode Interrupted}, which the job hears only if it lets the event loop run.
 */
export async function interruptibly<T>(job: (signal: AbortSignal) => Promise<T>): Promise<T> {
  const controller = new AbortController();
  const listeners = Object.entries(STATUS).map(([name, status]) =>
    [name as Deno.Signal, () => controller.abort(new Interrupted(status))] as const
  );
  for (const [name, listener] of listeners) Deno.addSignalListener(name, listener);
  try {
    return await job(controller.signal);
  } finally {
    for (const [name, listener] of listeners) Deno.removeSignalListener(name, listener);
  }
}
