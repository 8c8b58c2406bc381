import { randomUUID } from 'node:crypto';
import { sameJson } from '#shared/base/json.ts';
import type { Log } from '../../log.ts';
import type { AudienceNote } from '../audience-notes.ts';
import type { Watcher, Whereabouts } from '../store.ts';
import type { Query } from './database.ts';
import { Listener, type Topic } from './listener.ts';
import { forgetExpired, nobody, readPresence, writePresence } from './presence.ts';

export interface Intervals {
  /** Milliseconds between polls, which also renew this server's presence. */
  poll: number;
  /** Milliseconds after which a silent server's people count as gone. */
  presence: number;
}

export const usualIntervals: Intervals = { poll: 2_000, presence: 10_000 };

interface Watch {
  watcher: Watcher;
  /** What the watcher is known to have taken in. */
  head?: number;
  keyVersion?: number;
  elsewhere?: Whereabouts;
}

function drain<T>(set: Set<T>): T[] {
  const items = [...set];
  set.clear();
  return items;
}

/** Keeps up with the other servers. Notices make that quick, and the poll makes it certain. */
export class Peers {
  readonly #server = randomUUID();
  readonly #listener: Listener;
  readonly #watches = new Map<string, Watch>();
  readonly #here = new Map<string, Whereabouts>();
  readonly #toWrite = new Set<string>();
  readonly #toRead = new Set<string>();
  readonly #toTell = new Set<`${Topic} ${string}`>();
  readonly #polling: NodeJS.Timeout;
  #pollDue = true;
  #lost = false;
  #closed = false;
  #rounds = Promise.resolve();
  #roundWaiting = false;

  constructor(
    url: string,
    private readonly log: Log,
    private readonly intervals: Intervals,
  ) {
    this.#listener = new Listener(url, this.#server, (topic, table) => this.#heard(topic, table));
    this.#polling = setInterval(() => {
      this.#pollDue = true;
      this.#soon();
    }, intervals.poll).unref();
    this.#soon();
  }

  watch(table: string, watcher: Watcher): () => void {
    const watch = { watcher };
    this.#watches.set(table, watch);
    return () => {
      if (this.#watches.get(table) !== watch) return;
      this.#watches.delete(table);
      this.share(table, nobody);
    };
  }

  /** Call it after the commit: a `NOTIFY` inside one makes all of the database's commits wait in single file. */
  tell(topic: Topic, table: string): void {
    this.#toTell.add(`${topic} ${table}`);
    this.#soon();
  }

  /** A server does not hear its own notices. */
  tellSelf(table: string): void {
    this.#heard('keys', table);
  }

  share(table: string, here: Whereabouts): void {
    if (sameJson(here, this.#here.get(table) ?? nobody)) return;
    if (sameJson(here, nobody)) this.#here.delete(table);
    else this.#here.set(table, here);
    this.#toWrite.add(table);
    this.tell('presence', table);
  }

  /** Notes do not pile up while the database is away: once it is back, the servers tell each other all over again. */
  shareAudience(table: string, note: AudienceNote): void {
    if (!this.#lost) this.tell(`audience:${Buffer.from(JSON.stringify(note)).toString('base64url')}`, table);
  }

  async elsewhere(query: Query, table: string): Promise<Whereabouts> {
    const elsewhere = (await readPresence(query, this.#server, [table])).get(table) ?? nobody;
    // This answer may overwrite a newer one that the watcher got meanwhile, so the next poll puts that right.
    const watch = this.#watches.get(table);
    if (watch) watch.elsewhere = elsewhere;
    return elsewhere;
  }

  /** Resolves once the others have been told all that there is to tell, or could not be. */
  settled(): Promise<void> {
    return this.#rounds;
  }

  async close(): Promise<void> {
    clearInterval(this.#polling);
    this.#watches.clear();
    for (const table of this.#here.keys()) this.share(table, nobody);
    this.#closed = true;
    await this.#rounds;
    await this.#listener.close();
  }

  #heard(topic: string, table: string): void {
    const watch = this.#watches.get(table);
    if (!watch) return;
    const [kind, subject = '', x, y] = topic.split(':');
    if (kind === 'audience') return this.#heardAudience(watch.watcher, subject);
    if (kind === 'point') return watch.watcher.pointed?.({ seat: subject, at: [Number(x), Number(y)] });
    if (topic !== 'presence') return void watch.watcher.changed(topic !== 'entries');
    this.#toRead.add(table);
    this.#soon();
  }

  #heardAudience(watcher: Watcher, encoded: string): void {
    try {
      watcher.audience?.(JSON.parse(Buffer.from(encoded, 'base64url').toString()));
    } catch (error) {
      this.log.error({ error }, 'a note from another server could not be read');
    }
  }

  #regained(): void {
    this.log.info('the database is back');
    this.#lost = false;
    for (const [table, { watcher }] of this.#watches) {
      watcher.audience?.({ type: 'ask' });
      this.shareAudience(table, { type: 'ask' });
    }
  }

  /** One round runs at a time, and the next takes all that has piled up meanwhile. */
  #soon(): void {
    if (this.#roundWaiting || this.#closed) return;
    this.#roundWaiting = true;
    this.#rounds = this.#rounds.then(async () => {
      this.#roundWaiting = false;
      if (this.#lost && !this.#pollDue) return;
      try {
        await this.#round();
        if (this.#lost) this.#regained();
      } catch (error) {
        if (!this.#lost) this.log.error({ error }, 'lost touch with the database');
        this.#lost = true;
        void this.#listener.close();
      }
    });
  }

  async #round(): Promise<void> {
    const polling = this.#pollDue;
    this.#pollDue = false;
    const query = await this.#listener.open();
    const toWrite = new Set([...drain(this.#toWrite), ...(polling ? this.#here.keys() : [])]);
    const toRead = new Set([...drain(this.#toRead), ...(polling ? this.#watches.keys() : [])]);
    const here = new Map([...toWrite].map((table) => [table, this.#here.get(table) ?? nobody]));
    await Promise.all([
      here.size > 0 && writePresence(query, this.#server, here, this.intervals.presence),
      this.#listener.notify(query, drain(this.#toTell)),
      toRead.size > 0 && this.#readPresence(query, [...toRead]),
      polling && this.#poll(query),
      polling && forgetExpired(query),
    ]);
  }

  async #readPresence(query: Query, tables: string[]): Promise<void> {
    const found = await readPresence(query, this.#server, tables);
    for (const table of tables) {
      const watch = this.#watches.get(table);
      const elsewhere = found.get(table) ?? nobody;
      if (!watch || sameJson(elsewhere, watch.elsewhere)) continue;
      watch.elsewhere = elsewhere;
      watch.watcher.presence(elsewhere);
    }
  }

  async #poll(query: Query): Promise<void> {
    const watches = [...this.#watches];
    const sql = 'SELECT id, head, key_version FROM rodada.tables WHERE id = ANY($1)';
    const rows = await query(sql, [watches.map(([table]) => table)]);
    const versions = new Map(rows.map(([table, ...numbers]) => [table, numbers.map(Number)]));
    for (const [table, watch] of watches) {
      const [head = -1, keyVersion = -1] = versions.get(table) ?? [];
      if (head === watch.head && keyVersion === watch.keyVersion) continue;
      void watch.watcher.changed(keyVersion !== watch.keyVersion).then((takenIn) => {
        if (takenIn) Object.assign(watch, { head, keyVersion });
      });
    }
  }
}
