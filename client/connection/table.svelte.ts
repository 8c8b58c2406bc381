import { createContext } from 'svelte';
import { inOrder } from '#shared/encounter/fighters.ts';
import type { FighterId, FighterView, FightView, Prompt } from '#shared/encounter/model.ts';
import type { Move, Ruleset } from '#shared/encounter/ruleset.ts';
import { upNext } from '#shared/encounter/turns.ts';
import { rulesetOf } from '#shared/rulesets/registry.ts';
import type { CommandInput } from '#shared/table/commands/schemas.ts';
import { controls, isFor } from '#shared/table/control.ts';
import type { Viewer } from '#shared/table/state.ts';
import type { TableView } from '#shared/table/views.ts';
import { Remembered } from '#client/browser/remembered.svelte.ts';
import type { RulesetUi } from '#client/ruleset-ui/parts.ts';
import { toastRefusal } from '../ui/toasts.svelte.ts';
import type { Connection } from './connection.svelte.ts';

/** What every part of a table's screen reads, and sends its commands through. */
export class Table {
  readonly connection: Connection;
  readonly rules: Ruleset;
  readonly ui: RulesetUi;
  readonly view: TableView;
  readonly you: Viewer;
  readonly fight: FightView;
  readonly fighters: FighterView[];
  readonly upNext: FighterId | undefined;
  readonly isGm: boolean;
  readonly isSeated: boolean;
  /** The fighters that this seat plays. */
  readonly own: FighterView[];
  /** A command is on its way. */
  readonly busy: boolean;

  constructor(connection: Connection, firstView: TableView, ui: RulesetUi) {
    this.connection = connection;
    this.rules = rulesetOf(firstView.ruleset);
    this.ui = ui;
    this.view = $derived(connection.view ?? firstView);
    this.you = $derived(connection.you);
    this.fight = $derived(this.view.fight);
    this.fighters = $derived(inOrder(this.fight));
    this.upNext = $derived(upNext(this.fight)?.id);
    this.isGm = $derived(this.you.role === 'gm');
    this.isSeated = $derived(this.you.role !== 'spectator');
    this.own = $derived(this.fighters.filter(({ id }) => this.owns(id)));
    this.busy = $derived(connection.outbox.length > 0);
  }

  nameOf(id: FighterId | null | undefined): string {
    return this.fight.fighters[id ?? '']?.name ?? '';
  }

  owns(id: FighterId): boolean {
    return this.isSeated && this.view.owners[id] === this.you.seat;
  }

  controls(id: FighterId): boolean {
    return controls(this.view, this.you, id);
  }

  isMine(prompt: Pick<Prompt, 'fighter' | 'gm'>): boolean {
    return isFor(this.view, this.you, prompt);
  }

  /** Something typed or chosen at this table that a reload must not lose. */
  remember<T>(name: string, initial: T): Remembered<T> {
    return new Remembered(`${this.connection.id}:${name}`, initial);
  }

  /** Resolves to whether the command was accepted; a refusal is put in words on screen. */
  async send(command: CommandInput | (Move & { prompt: number })): Promise<boolean> {
    const answer = await this.connection.send(command);
    if (!answer.ok) toastRefusal(answer);
    return answer.ok;
  }

  /** A second tap while the first is on its way does nothing. */
  async answer<M extends Move>({ number }: Pick<Prompt, 'number'>, move: M): Promise<boolean> {
    const answering = this.connection.outbox.some(({ command }) => 'prompt' in command && command.prompt === number);
    return !answering && this.send({ ...move, prompt: number });
  }
}

export const [useTable, provideTable, hasTable] = createContext<Table>();
