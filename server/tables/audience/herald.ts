import { sameJson } from '#shared/base/json.ts';
import { addTaps, type AudienceNews, type FanId, type Picks, type Taps, tapsIn } from '#shared/protocol/audience.ts';
import type { LastingNote } from '../../store/audience-notes.ts';
import type { Connection, TableServices } from '../types.ts';
import type { Listener, Listeners } from './listeners.ts';
import type { AudienceMemory } from './memory.ts';

/** What the herald asks of the table as it stands. */
export interface TableFacts {
  picks(): Picks;
  isGm(connection: Connection): boolean;
  isChatOpen(): boolean;
}

interface Batch {
  taps: Taps;
  /** Those made on this server, which the others have yet to hear of. */
  ownTaps: Taps;
  lines: Set<string>;
  withdrawn: Set<FanId>;
  mutesChanged: boolean;
}

const emptyBatch = (): Batch => ({
  taps: {},
  ownTaps: {},
  lines: new Set(),
  withdrawn: new Set(),
  mutesChanged: false,
});

const unlessEmpty = (news: AudienceNews): AudienceNews | undefined => (Object.keys(news).length > 0 ? news : undefined);

/** Gathers what an audience does, and tells it in batches: one message for each listener, however much has happened. */
export class Herald {
  #batch = emptyBatch();
  #toldPicks: Picks | undefined;
  #cancel: (() => void) | undefined;
  #telling = false;
  #due = false;
  #closed = false;

  constructor(
    private readonly table: string,
    private readonly memory: AudienceMemory,
    private readonly listeners: Listeners,
    private readonly facts: TableFacts,
    private readonly services: TableServices,
  ) {}

  /** A batch costs a message for each listener, so a bigger crowd waits longer for it. */
  get #interval(): number {
    return 250 + this.listeners.size;
  }

  get #pace(): number {
    return Math.max(1000, this.#interval);
  }

  /** All that a new listener may know. */
  greeting(listener: Listener): AudienceNews {
    const picks = this.facts.picks();
    // The next batch then has the picks, even if they are back to what the others were told.
    if (this.listeners.size === 1) this.#toldPicks = picks;
    else if (!sameJson(picks, this.#toldPicks)) this.#toldPicks = undefined;
    return {
      pace: this.#pace,
      picks,
      lines: this.#reads(listener) ? this.memory.lines.map(({ line }) => line) : [],
      ...(this.facts.isGm(listener.connection) && { muted: this.#muted() }),
      ...this.ownNews(listener),
    };
  }

  /** Undefined unless a spectator's own pick or mute has changed since they were last told. */
  ownNews(listener: Listener): AudienceNews | undefined {
    const { fan, told } = listener;
    if (!fan) return undefined;
    const [side, muted] = [this.memory.picks.get(fan.id)?.side ?? null, this.memory.isMuted(fan.id)];
    if (told?.side === side && told.muted === muted) return undefined;
    listener.told = { fan: fan.id, side, muted };
    return { you: listener.told };
  }

  count(taps: Taps, from: 'here' | 'elsewhere'): void {
    this.#batch.taps = addTaps(this.#batch.taps, taps);
    if (from === 'here') this.#batch.ownTaps = addTaps(this.#batch.ownTaps, taps);
    this.soon();
  }

  report(note: LastingNote): void {
    if (note.type === 'line') this.#batch.lines.add(note.line.id);
    if (note.type === 'mute') this.#batch.mutesChanged = true;
    if (note.type === 'mute' && note.muted) this.#batch.withdrawn.add(note.fan);
    this.soon();
  }

  soon(): void {
    this.#due = true;
    if (this.#telling || this.#closed) return;
    this.#cancel ??= this.services.clock.after(this.#interval, () => void this.#flush());
  }

  close(): void {
    this.#closed = true;
    this.#cancel?.();
  }

  #reads({ chat, connection }: Listener): boolean {
    return chat && (this.facts.isChatOpen() || this.facts.isGm(connection));
  }

  #muted(): AudienceNews['muted'] {
    return [...this.memory.mutes.values()].flatMap(({ fan, name, muted }) => (muted ? { fan, name } : []));
  }

  async #flush(): Promise<void> {
    const batch = this.#batch;
    this.#batch = emptyBatch();
    this.#cancel = undefined;
    this.#due = false;
    this.#telling = true;
    try {
      if (tapsIn(batch.ownTaps) > 0)
        this.services.store.shareAudience(this.table, { type: 'taps', taps: batch.ownTaps });
      if (this.listeners.size > 0) await this.#tell(batch);
    } catch (error) {
      this.services.refusals.of(error, this.table);
    }
    this.#telling = false;
    if (this.#due) this.soon();
  }

  #tell({ taps, withdrawn, mutesChanged, ...batch }: Batch): Promise<void> {
    const picks = this.facts.picks();
    const lines = this.memory.lines.map(({ line }) => line).filter(({ id }) => batch.lines.has(id));
    const forAll = unlessEmpty({
      ...(tapsIn(taps) > 0 && { taps, pace: this.#pace }),
      ...(!sameJson(picks, this.#toldPicks) && { picks }),
    });
    const forReaders = unlessEmpty({
      ...forAll,
      ...(lines.length > 0 && { lines }),
      ...(withdrawn.size > 0 && { withdrawn: [...withdrawn] }),
    });
    this.#toldPicks = picks;
    return this.listeners.tell((listener) => {
      const common = this.#reads(listener) ? forReaders : forAll;
      const own =
        mutesChanged && this.facts.isGm(listener.connection) ? { muted: this.#muted() } : this.ownNews(listener);
      return own ? { ...common, ...own } : common;
    });
  }
}
