import type { RefusalCode } from '#shared/base/keys.ts';
import { isKnown } from '#shared/encounter/fighters.ts';
import type { Fighter, FightView, Prompt, Rules } from '#shared/encounter/model.ts';
import { optionsFor } from '#shared/encounter/options.ts';
import type { CoreMove, Option, Preview } from '#shared/encounter/ruleset.ts';
import type { Remembered } from '#client/browser/remembered.svelte.ts';
import type { Table } from '#client/connection/table.svelte.ts';

type MoveOf<R extends Rules, T> = Extract<R['move'] | CoreMove, { type: T }>;

/** One prompt being answered, in its rule set's own types: its options, their odds, and the narration being typed. */
export class Answering<R extends Rules = Rules> {
  readonly table: Table;
  readonly prompt: Prompt<R>;
  readonly fight: FightView<R>;
  readonly fighter: Fighter<R> | undefined;
  readonly narration: Remembered<string>;
  readonly #options: Option[];

  constructor(table: Table, prompt: () => Prompt<R>) {
    this.table = table;
    this.prompt = $derived(prompt());
    // A rule set's screens are only ever mounted at its own tables.
    this.fight = $derived(table.fight as FightView<R>);
    this.fighter = $derived([this.fight.fighters[this.prompt.fighter]].find(isKnown));
    this.#options = $derived(optionsFor(table.rules, table.fight, this.prompt));
    this.narration = table.remember(`narration:${prompt().fighter}:${prompt().kind}`, '');
  }

  options<T extends (R['move'] | CoreMove)['type']>(type: T): Option<MoveOf<R, T>>[] {
    return this.#options.filter((option): option is Option<MoveOf<R, T>> => option.move.type === type);
  }

  /** Why no move of this type can be made, if none can. */
  barred(type: (R['move'] | CoreMove)['type']): RefusalCode | undefined {
    const options = this.options(type);
    return options.some(({ barred }) => !barred) ? undefined : (options[0]?.barred ?? 'not-an-option');
  }

  preview(move: R['move']): Preview | null {
    return this.table.rules.preview(this.table.fight, this.prompt, move);
  }

  /** Sends the move with the narration, which is kept until the server has it. */
  async play(move: R['move'] | CoreMove): Promise<boolean> {
    const { narration } = this;
    const accepted = await this.table.answer(this.prompt, { ...move, narration: narration.value.trim() || undefined });
    if (accepted) narration.forget();
    return accepted;
  }
}
