import { createContext } from 'svelte';
import type { Refusal } from '#shared/base/refusal.ts';
import { inOrder } from '#shared/encounter/fighters.ts';
import type { FighterId, FighterView, FightView, Prompt } from '#shared/encounter/model.ts';
import type { Move, Ruleset } from '#shared/encounter/ruleset.ts';
import { upNext } from '#shared/encounter/turns.ts';
import type { Ack } from '#shared/protocol/messages.ts';
import type { CommandInput } from '#shared/table/commands/schemas.ts';
import { controls, isFor } from '#shared/table/control.ts';
import { lockOn } from '#shared/table/locks.ts';
import type { Viewer } from '#shared/table/state.ts';
import type { TableView } from '#shared/table/views.ts';
import { Remembered } from '#client/browser/remembered.svelte.ts';
import type { SlotOptions } from '#client/browser/storage.ts';
import type { RulesetUi } from '#client/ruleset-ui/parts.ts';
import { t } from '#client/text/locale.svelte.ts';
import { rememberTap } from '#client/ui/taps.ts';
import { toast, toastRefusal } from '#client/ui/toasts.svelte.ts';
import type { Connection } from './connection.svelte.ts';
import type { Outgoing, Source, Typed, Voice } from './outbox.svelte.ts';

/** The same command again within so many milliseconds of its answer is taken for the same tap. */
const doubleTap = 500;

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
  readonly chat: Remembered<string>;
  /** `public`, `gm`, `blind`, or the seat to whisper to. */
  readonly chatAudience: Remembered<string>;
  /** It is null until one is chosen. */
  readonly chatVoice: Remembered<Voice | null>;
  #last: { json: string; accepted: Promise<boolean> } | undefined;

  constructor(connection: Connection, firstView: TableView, ui: RulesetUi) {
    this.connection = connection;
    this.rules = ui.rules;
    this.ui = ui;
    this.view = $derived(connection.view ?? firstView);
    this.you = $derived(connection.you);
    this.fight = $derived(this.view.fight);
    this.fighters = $derived(inOrder(this.fight));
    this.upNext = $derived(upNext(this.fight)?.id);
    this.isGm = $derived(this.you.role === 'gm');
    this.isSeated = $derived(this.you.role !== 'spectator');
    this.own = $derived(this.fighters.filter(({ id }) => this.owns(id)));
    this.busy = $derived(connection.outbox.items.length > 0);
    this.chat = this.remember('chat', '');
    this.chatAudience = this.remember('chat-audience', 'public');
    this.chatVoice = this.remember<Voice | null>('chat-voice', null);
    for (const { answer, typed } of connection.outbox.inherited) void this.#outcome(answer, typed);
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

  /** False for what a community's table has locked. */
  allows(type: CommandInput['type']): boolean {
    return !lockOn(this.view, type);
  }

  isMine(prompt: Pick<Prompt, 'fighter' | 'gm'>): boolean {
    return isFor(this.view, this.you, prompt);
  }

  /** Something typed or chosen at this table that a reload must not lose. */
  remember<T>(name: string, initial: T, options?: SlotOptions): Remembered<T> {
    return new Remembered(`${this.connection.id}:${name}`, initial, options);
  }

  /** Resolves to whether the command was accepted; a refusal is put in words on screen. A double tap sends one. */
  send(command: CommandInput | (Move & { prompt: number }), source?: Source): Promise<boolean> {
    const json = JSON.stringify(command);
    if (this.#last?.json === json) return this.#last.accepted;
    const last = { json, accepted: this.#outcome(this.connection.send(command, source)) };
    this.#last = last;
    void last.accepted.then((accepted) =>
      setTimeout(() => this.#last === last && (this.#last = undefined), accepted ? doubleTap : 0),
    );
    return last.accepted;
  }

  /** Sends the chat box's line, and empties the box. The line comes back if it is refused or withdrawn. */
  sendChat(command: CommandInput): void {
    const typed = { text: this.chat.value, audience: this.chatAudience.value, voice: this.chatVoice.value };
    this.chat.forget();
    void this.#outcome(this.connection.send(command, { typed }), typed);
  }

  /** The answer to this prompt that is on its way. */
  answerTo({ number }: Pick<Prompt, 'number'>): Outgoing | undefined {
    return this.connection.outbox.items.find(({ command }) => command.prompt === number);
  }

  async answer<M extends Move>(prompt: Pick<Prompt, 'number'>, move: M, source?: Source): Promise<boolean> {
    const pending = this.answerTo(prompt);
    if (!pending) return this.send({ ...move, prompt: prompt.number }, source);
    if (pending.late) toast(t('pending.answered'));
    return false;
  }

  async #outcome(answering: Promise<Ack | Refusal>, typed?: Typed): Promise<boolean> {
    const holdTapped = rememberTap();
    const answer = await answering;
    // The same button would now do it again, or another has moved into its place.
    if (answer.ok && !typed) holdTapped();
    if (answer.ok || answer.code === 'other-tab') return answer.ok;
    if (answer.code !== 'withdrawn') toastRefusal(answer);
    if (typed) this.#putBack(typed);
    return false;
  }

  /** A line never comes back with a wider audience. Lines for different people go to the GMs, who read them all. */
  #putBack({ text, audience, voice }: Typed): void {
    const { chat, chatAudience } = this;
    const clashes = chat.value !== '' && ![audience, 'public'].includes(chatAudience.value);
    if (audience !== 'public') chatAudience.value = clashes ? 'gm' : audience;
    if (chat.value === '' && voice !== undefined) this.chatVoice.value = voice;
    chat.value = [text, chat.value].filter(Boolean).join('\n');
  }
}

export const [useTable, provideTable, hasTable] = createContext<Table>();
