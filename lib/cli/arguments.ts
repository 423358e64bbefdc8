import { excerpt } from "../core/errors.ts";
import { type Call, type Flag, UsageError } from "./command.ts";

/** Reads a command's arguments, and refuses any flag that it does not take. */
export async function parseCall(
  args: readonly string[],
  flags: readonly Flag<unknown>[],
): Promise<Call> {
  // Loading the parser takes a sixth of the classroom command's time.
  if (!args.some((arg) => arg.startsWith("-"))) return { operands: args, get: () => undefined };
  const { parseArgs } = await import("node:util");
  const options = Object.fromEntries(flags.map(({ name, short, value }) => [
    name,
    { type: value ? "string" as const : "boolean" as const, ...(short && { short }) },
  ]));
  // Not strict, because its own messages speak of its options rather than ours.
  const { tokens } = parseArgs({ args: [...args], options, strict: false, tokens: true });
  const values = new Map<Flag<unknown>, unknown>();
  const operands: string[] = [];
  for (const token of tokens) {
    if (token.kind === "positional") operands.push(token.value);
    if (token.kind !== "option") continue;
    const flag = flags.find(({ name }) => name === token.name);
    if (flag === undefined) throw unknownFlag(args[token.index].split("=")[0], flags);
    const { value, inlineValue } = token;
    if (!flag.value && value !== undefined) throw new UsageError(`--${flag.name} takes no value`);
    if (flag.value && (value === undefined || (!inlineValue && value.startsWith("--")))) {
      throw new UsageError(`--${flag.name} needs a value: --${flag.name} ${flag.value}`);
    }
    values.set(flag, flag.parse(value ?? ""));
  }
  return { operands, get: <T>(flag: Flag<T>) => values.get(flag) as T | undefined };
}

function unknownFlag(typed: string, flags: readonly Flag<unknown>[]): UsageError {
  if (/^--allow-|^-A$/.test(typed)) {
    return new UsageError(`${excerpt(typed)} is a flag of Deno's; put it before main.ts`);
  }
  const meant = closest(typed.replace(/^-+/, ""), flags.map(({ name }) => name));
  return new UsageError(
    `unknown flag ${excerpt(typed)}${meant ? `; did you mean --${meant}?` : ""}`,
  );
}

/** The name that a word starts, or is a slip of the fingers away from. */
export function closest(typed: string, names: readonly string[]): string | undefined {
  const word = typed.toLowerCase();
  const letters = (text: string): string => [...text].sort().join("");
  const withOneDropped = (text: string): string[] =>
    Array.from({ length: text.length + 1 }, (_, i) => text.slice(0, i) + text.slice(i + 1));
  if (word.length < 2 || word.length > 40) return undefined;
  return names.find((name) => name.startsWith(word) || letters(name) === letters(word)) ??
    names.find((name) => withOneDropped(name).some((form) => withOneDropped(word).includes(form)));
}
