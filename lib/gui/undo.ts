import type { Pattern } from "../core/pattern.ts";
import type { Timeline } from "../playback/timeline.ts";

/** All that Undo brings back. */
export interface Game {
  readonly timeline: Timeline;
  /** What Reset goes to: the start, under any rule and board that were chosen since. */
  readonly first: Pattern;
  readonly title: string;
}

const MOST_GAMES = 200;
const MOST_BYTES = 256 * 2 ** 20;

/** The games before and after the present one, in bounded memory. */
export class UndoHistory {
  #before: Game[] = [];
  #after: Game[] = [];

  get canUndo(): boolean {
    return this.#before.length > 0;
  }

  get canRedo(): boolean {
    return this.#after.length > 0;
  }

  /** Call it with the game that an edit replaces. */
  remember(game: Game): void {
    push(this.#before, game);
    this.#after = [];
  }

  /** Takes back the last edit as though it had never been made. */
  retract(): Game | undefined {
    return this.#before.pop();
  }

  undo(present: Game): Game | undefined {
    if (this.canUndo) push(this.#after, present);
    return this.#before.pop();
  }

  redo(present: Game): Game | undefined {
    if (this.canRedo) push(this.#before, present);
    return this.#after.pop();
  }
}

function push(games: Game[], game: Game): void {
  games.push({ ...game, timeline: game.timeline.compacted() });
  const bytes = (): number => games.reduce((sum, { timeline }) => sum + timeline.bytes, 0);
  while (games.length > MOST_GAMES || (games.length > 1 && bytes() > MOST_BYTES)) games.shift();
}
