import type { LogPage } from '#shared/protocol/messages.ts';
import type { LogEntry } from '#shared/table/journal.ts';
import type { Reply } from './api.ts';

const pageSize = 100;

/** The stretch of the table's log that this page holds: always unbroken, and ending at the present. */
export class Log {
  entries = $state.raw<LogEntry[]>([]);
  hasEarlier = $state(false);
  /** No entry is missing up to this `seq`. Infinite, unless a gap is still being fetched. */
  wholeTo = $state(0);

  /** The first `seq` of each action that stands undone. */
  readonly undone = $derived.by(() => {
    const undone: Record<number, boolean> = {};
    for (const { events } of this.entries) {
      for (const event of events) {
        if (event.type === 'undone' || event.type === 'redone') undone[event.action] = event.type === 'undone';
      }
    }
    return undone;
  });

  /** Everything up to here is held. Null until the first page arrives. */
  #completeTo: number | null = null;
  #inStep = false;
  /** Rises with each connection, so that answers to an earlier one are ignored. */
  #connection = 0;
  readonly #read: (query: string) => Promise<Reply<LogPage>>;

  constructor(read: (query: string) => Promise<Reply<LogPage>>) {
    this.#read = read;
  }

  isUndone({ seq, action }: LogEntry): boolean {
    return this.undone[action ?? seq] ?? false;
  }

  append(entry: LogEntry): void {
    if (entry.events.length > 0 || entry.proof) this.#merge([entry]);
    if (this.#inStep) this.#completeTo = entry.seq;
  }

  /** Fetches what was missed up to a snapshot. With `afresh`, as after a change of role, drops what is held. */
  async catchUp(seq: number, afresh: boolean): Promise<void> {
    const connection = (this.#connection += 1);
    this.#inStep = false;
    // A server restored from a backup is behind this page, whose entries it will number again.
    const behind = this.#completeTo === null || seq < this.#completeTo;
    if (afresh || behind) [this.entries, this.#completeTo] = [[], null];
    this.wholeTo = this.#completeTo ?? 0;
    while (this.#completeTo === null || this.#completeTo < seq) {
      const from = this.#completeTo;
      const reply = await this.#read(from === null ? `limit=${pageSize}&before=${seq + 1}` : `after=${from}`);
      if (connection !== this.#connection) return;
      if (!reply.ok) {
        await new Promise((resolve) => setTimeout(resolve, 2000));
        continue;
      }
      const { entries, more } = reply.value;
      this.#merge(entries);
      if (from === null) this.hasEarlier = more;
      this.#completeTo = from !== null && more ? (entries.at(-1)?.seq ?? seq) : seq;
    }
    this.#inStep = true;
    this.wholeTo = Infinity;
  }

  /** Returns whether a page arrived. */
  async loadEarlier(limit = pageSize): Promise<boolean> {
    const connection = this.#connection;
    const reply = await this.#read(`limit=${limit}&before=${this.entries[0]?.seq ?? 0}`);
    if (!reply.ok || connection !== this.#connection) return false;
    this.#merge(reply.value.entries);
    this.hasEarlier = reply.value.more;
    return true;
  }

  stop(): void {
    this.#connection += 1;
  }

  #merge(arrived: LogEntry[]): void {
    const all = [...this.entries, ...arrived];
    const inOrder = (arrived[0]?.seq ?? Infinity) > (this.entries.at(-1)?.seq ?? 0);
    this.entries = inOrder ? all : all.sort((a, b) => a.seq - b.seq).filter(({ seq }, at) => seq !== all[at - 1]?.seq);
  }
}
