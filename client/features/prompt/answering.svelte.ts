import { sameJson } from '#shared/base/json.ts';
import type { RefusalCode } from '#shared/base/keys.ts';
import { isKnown } from '#shared/encounter/fighters.ts';
import type { Fighter, FightView, Prompt, Rules } from '#shared/encounter/model.ts';
import { optionsFor } from '#shared/encounter/options.ts';
import type { CoreMove, MapMove, Option, Preview } from '#shared/encounter/ruleset.ts';
import type { Table } from '#client/connection/table.svelte.ts';
import { Narration } from './narration.ts';

type AnyMove<R extends Rules> = R['move'] | CoreMove | MapMove;
type MoveOf<R extends Rules, T> = Extract<AnyMove<R>, { type: T }>;

/** One prompt being answered, in its rule set's own types: its options and their odds. */
export class Answering<R extends Rules = Rules> {
  readonly table: Table;
  readonly prompt: Prompt<R>;
  readonly fight: FightView<R>;
  readonly fighter: Fighter<R> | undefined;
  readonly all: Option[];

  constructor(table: Table, prompt: () => Prompt<R>) {
    this.table = table;
    this.prompt = $derived(prompt());
    // A rule set's screens are only ever mounted at its own tables.
    this.fight = $derived(table.fight as FightView<R>);
    this.fighter = $derived([this.fight.fighters[this.prompt.fighter]].find(isKnown));
    this.all = $derived(optionsFor(table.rules, table.fight, this.prompt));
  }

  options<T extends AnyMove<R>['type']>(type: T): Option<MoveOf<R, T>>[] {
    return this.all.filter((option): option is Option<MoveOf<R, T>> => option.move.type === type);
  }

  /** Why no move of this type can be made, if none can. */
  barred(type: AnyMove<R>['type']): RefusalCode | undefined {
    const options = this.options(type);
    return options.some(({ barred }) => !barred) ? undefined : (options[0]?.barred ?? 'not-an-option');
  }

  preview(move: R['move']): Preview | null {
    return this.table.rules.preview(this.table.fight, this.prompt, move);
  }

  /** The draft of one of the prompt's forms. Only that form shows it, and only that form sends it. */
  narration(form = ''): Narration {
    return new Narration(this.table, this.prompt, form);
  }

  /** Whether this is the answer that is on its way. */
  isChosen(move: R['move']): boolean {
    const sent: Record<string, unknown> | undefined = this.table.answerTo(this.prompt)?.command;
    return sent !== undefined && Object.entries(move).every(([field, value]) => sameJson(sent[field], value));
  }

  /** Sends the move. Its narration is kept until the server has it. */
  async play(move: AnyMove<R>, narration?: Narration): Promise<boolean> {
    const narrated = { ...move, narration: narration?.text.trim() || undefined };
    const accepted = await this.table.answer(this.prompt, narrated, { draft: narration?.name });
    if (accepted) narration?.forget();
    return accepted;
  }
}
