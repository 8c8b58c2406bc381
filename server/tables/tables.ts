import { refuse } from '#shared/base/refusal.ts';
import type { CreatedTable } from '#shared/protocol/messages.ts';
import type { Entry } from '#shared/table/journal.ts';
import { founderSeat, type SeatId } from '#shared/table/state.ts';
import { hasFault, type StoredTable } from '../store/store.ts';
import { aftermathAt } from './aftermath.ts';
import { newDiceSecret } from './chain.ts';
import { refuseIfDeleted } from './history.ts';
import { Host } from './host.ts';
import { mintKey, newTableId } from './keys.ts';
import { Ledger } from './ledger.ts';
import { Retention } from './retention.ts';
import type { TableServices } from './types.ts';

export type NewJournal = Pick<StoredTable, 'earlier' | 'entries' | 'checkpoints'> & { diceSecret?: string };

/** A table with no connections leaves memory after this long, or at most twice it. */
export const idleMilliseconds = 60_000;

/** The tables in this server's memory. */
export class Tables {
  readonly #hosts = new Map<string, Host>();
  readonly #loading = new Map<string, Promise<Host>>();
  /** Those that an alarm or an errand has loaded, and that no person has opened since. */
  readonly #unvisited = new WeakSet<Host>();
  readonly #retention: Retention;
  #stopSweeping: () => void;
  #closing = false;

  constructor(private readonly services: TableServices) {
    this.#retention = new Retention(services, () => [...this.#hosts.keys()]);
    this.#stopSweeping = services.clock.after(idleMilliseconds, () => this.#sweep());
  }

  get size(): number {
    return this.#hosts.size;
  }

  /** Stores a journal as a new table, with keys and dice of its own. The GM key opens `gmSeat`. */
  async create(journal: NewJournal, gmSeat = founderSeat): Promise<CreatedTable> {
    if (this.#closing) refuse('retry');
    const id = newTableId();
    const [gm, player, spectator] = [mintKey(gmSeat), mintKey('player'), mintKey('spectator')];
    const keys = [gm.stored, player.stored, spectator.stored];
    const { store, clock } = this.services;
    const diceSecret = journal.diceSecret ?? newDiceSecret();
    await store.create({ ...journal, id, keys, diceSecret, gms: [gmSeat], usedAt: clock.now() });
    this.services.health.wrote();
    this.services.log.info({ table: id }, 'table created');
    return { id, keys: { gm: gm.key, player: player.key, spectator: spectator.key } };
  }

  /** A community's table. It has no invitation, and its seats come later. */
  async createAtHome(id: string, home: string, entry: Entry, spectatorKey: string): Promise<void> {
    if (this.#closing) refuse('retry');
    const { store, clock, log } = this.services;
    const keys = [mintKey('spectator', spectatorKey).stored];
    await store.create({
      id,
      home,
      keys,
      entries: [entry],
      checkpoints: [],
      diceSecret: newDiceSecret(),
      usedAt: clock.now(),
    });
    log.info({ table: id, community: home }, 'table created');
  }

  /** How many are watching, on all servers. */
  async watching(id: string): Promise<number> {
    return (this.#hosts.get(id)?.watchingHere ?? 0) + (await this.services.store.presenceElsewhere(id)).watching;
  }

  /** The table's host, loaded if need be and up to date. A visit is recorded, which puts off deleting it as idle. */
  async open(id: string, isVisit = true): Promise<Host> {
    if (this.#closing) refuse('retry');
    const host = await this.#hostOf(id, isVisit);
    if (isVisit && this.#unvisited.delete(host)) await this.#retention.touch(id);
    return host;
  }

  /** Whether the seat has the table in sight, on any server. */
  async isLooking(id: string, seat: SeatId): Promise<boolean> {
    if (this.#hosts.get(id)?.lookingHere.includes(seat)) return true;
    return (await this.services.store.presenceElsewhere(id)).looking?.includes(seat) ?? false;
  }

  /** Works on a table that cannot be loaded, too. */
  async delete(id: string): Promise<void> {
    await this.#loading.get(id)?.catch(() => undefined);
    await (this.#hosts.get(id)?.delete() ?? this.services.store.remove(id));
    this.services.idleAudiences.forget(id);
    this.services.health.wrote();
    await this.services.budgets.recount();
    this.services.log.info({ table: id }, 'table deleted');
  }

  /** Has each GM's page ask for its links again. */
  announceNewLinks(): void {
    for (const host of this.#hosts.values()) host.announceNewLinks();
  }

  /** Waits for the commands under way. Later ones are told to retry. */
  async close(): Promise<void> {
    this.#closing = true;
    this.#stopSweeping();
    await this.#retention.close();
    await Promise.allSettled(this.#loading.values());
    await Promise.all([...this.#hosts.values()].map((host) => host.close()));
  }

  #hostOf(id: string, isVisit: boolean): Promise<Host> {
    const host = this.#hosts.get(id);
    if (host) return host.catchUp().then(() => host);
    const loading = this.#loading.get(id) ?? this.#load(id, isVisit).finally(() => this.#loading.delete(id));
    this.#loading.set(id, loading);
    return loading;
  }

  async #load(id: string, isVisit: boolean): Promise<Host> {
    const { store, clock } = this.services;
    if (isVisit) await this.#retention.touch(id);
    const ledger = await Ledger.load(id, store, clock, aftermathAt(id, this.services)).catch(async (error: unknown) => {
      if (hasFault(error, 'damaged')) await refuseIfDeleted(store, id);
      throw error;
    });
    const host = new Host(ledger, this.services, () => this.#hosts.delete(id));
    this.#hosts.set(id, host);
    if (!isVisit) this.#unvisited.add(host);
    return host;
  }

  #sweep(): void {
    const { clock } = this.services;
    for (const host of this.#hosts.values()) if (host.isUnusedSince(clock.now() - idleMilliseconds)) void host.close();
    this.#stopSweeping = clock.after(idleMilliseconds, () => this.#sweep());
  }
}
