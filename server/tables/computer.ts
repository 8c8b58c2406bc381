import { awaitsStart, computerCommand, computersPrompt, hasStake } from '#shared/computer/play.ts';
import type { Translators } from '#shared/notices/translators.ts';
import type { Command } from '#shared/table/commands/schemas.ts';
import type { TableState } from '#shared/table/state.ts';
import type { Clock } from '../clock.ts';
import { backgroundTurn, restAfter } from '../fairness.ts';
import type { TimedTable } from './timer.ts';

/** In milliseconds. After an undo there is time to undo further, or to take over. */
const waits = { afterUndo: 10_000, afterFailure: 5_000 };

/** What the computer has to do, as the id of the command that will do it. Every server arrives at the same. */
function taskIn(state: TableState): string | undefined {
  const prompt = computersPrompt(state);
  if (prompt) return `computer:${prompt.number}`;
  return awaitsStart(state) ? `start:${state.lastNumber}` : undefined;
}

/** The computer has a move to make, with or without anyone watching. */
export const mustPlayOn = (state: TableState): boolean => taskIn(state) !== undefined && hasStake(state);

/** Plays the computer's fighters at one table, a command at a time. */
export class ComputerPlayer {
  #watched = false;
  #stopped = false;
  #armed: { key: string; cancel(): void } | undefined;

  constructor(
    private readonly id: string,
    private readonly table: Omit<TimedTable, 'barred'>,
    private readonly clock: Clock,
    private readonly translators: Translators,
  ) {
    this.follow();
  }

  /** Says whether anyone is connected, on any server. */
  watch(watched: boolean): void {
    this.#watched = watched;
    this.follow();
  }

  stop(): void {
    this.#stopped = true;
    this.follow();
  }

  /** Call it whenever the table has changed. A wait runs on through whatever leaves its task the same, such as chat. */
  follow(notBefore = 0): void {
    const { state } = this.table.head();
    const task = this.#taskIn(state);
    const wait = Math.max(state.settings.computerDelay * 1000, state.redo === null ? 0 : waits.afterUndo);
    const key = task && `${task} ${wait}`;
    if (key === this.#armed?.key) return;
    this.#armed?.cancel();
    this.#armed =
      task && key ? { key, cancel: this.clock.after(Math.max(wait, notBefore), () => this.#ring(task)) } : undefined;
  }

  #taskIn(state: TableState): string | undefined {
    const task = this.#stopped ? undefined : taskIn(state);
    return task && (this.#watched || hasStake(state)) ? task : undefined;
  }

  #ring(task: string): void {
    this.table.enqueue(async () => {
      let isDone = false;
      try {
        // A move that is refused must not hold the table up.
        isDone = (await this.#play(task, false)) || (await this.#play(task, true));
      } finally {
        if (this.#armed?.key.startsWith(`${task} `)) this.#armed = undefined;
        this.follow(isDone ? 0 : waits.afterFailure);
      }
    });
  }

  /** It thinks in the background's share of the thread, and outside the store's lock. Returns false if it was refused. */
  async #play(task: string, plainly: boolean): Promise<boolean> {
    const { state } = this.table.head();
    if (this.#taskIn(state) !== task) return true;
    const t = this.translators[state.computerLocale ?? 'pt-BR'];
    await backgroundTurn(this.id);
    const [prompt, began] = [computersPrompt(state), this.clock.now()];
    const command: Command = prompt ? computerCommand(state, prompt, t, plainly) : { type: 'computerStart' };
    const thought = this.clock.now() - began;
    const { answer, milliseconds } = await this.table.submit((head) => {
      // Another server may have made this move, or a person there changed the fight.
      const isDue = head.state.fight === state.fight && this.#taskIn(head.state) === task;
      return isDue ? { actor: { kind: 'computer' }, id: `${task}:${head.stored.seq}`, command } : null;
    });
    await restAfter(thought + milliseconds, this.clock);
    return answer.ok;
  }
}
