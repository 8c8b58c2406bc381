import type { Anchor } from '#shared/audit/audit.ts';
import { refuse } from '#shared/encounter/refusal.ts';
import { limits } from '#shared/protocol/limits.ts';
import type { Ack } from '#shared/protocol/messages.ts';
import { seatIdAt, type TableState } from '#shared/table/state.ts';
import type { TableServices } from '../services.ts';
import { hangUp, inOneWrite } from '../socket/transport.ts';
import type { Connection } from '../socket/types.ts';
import { type StoredKey, StoreError } from '../store/store.ts';
import { Allowance } from './allowance.ts';
import { isSeat, mintKey, viewerOf } from './keys.ts';
import type { Ledger, Order, Reply } from './ledger.ts';
import { Room } from './room.ts';
import { Roster } from './roster.ts';
import { TurnTimer } from './timer.ts';

/** One open table. All that reads or changes it in steps waits its turn in one queue. */
export class Host {
  readonly #room: Room;
  readonly #roster: Roster;
  readonly #timer: TurnTimer;
  readonly #allowance: Allowance | undefined;
  readonly #unwatch: () => void;
  #queue: Promise<unknown> = Promise.resolve();
  /** Once out of memory, the code with which the host refuses everything. */
  #closed: string | undefined;
  #usedAt: number;
  /** The look at other servers' work that waits in the queue. More news joins it. */
  #refresh: { keysToo: boolean; done: Promise<boolean> } | undefined;

  constructor(
    private readonly ledger: Ledger,
    private readonly services: TableServices,
    private readonly onClose: () => void,
  ) {
    const { store, clock, config } = services;
    this.#allowance = config.rateLimit ? new Allowance(clock) : undefined;
    this.#usedAt = clock.now();
    this.#room = new Room(ledger, services);
    this.#roster = new Roster(this.#room, (here) => this.#unawaited(store.sharePresence(this.id, here)));
    this.#timer = new TurnTimer(ledger, clock, (task) => this.#unawaited(this.#enqueue(task)));
    ledger.onEntry = (entry, before) => {
      try {
        this.#room.publish(entry, before);
      } catch (error) {
        // Someone has missed an update, so everyone starts again from a snapshot.
        throw new StoreError('unknown', error);
      }
      this.#timer.follow(entry);
    };
    ledger.onKeys = (keys) => this.#checkKeys(keys);
    this.#unwatch = store.watch(this.id, {
      changed: (keysToo = true) => this.#refreshSoon(keysToo),
      presence: (elsewhere) => {
        this.#roster.elsewhere = elsewhere;
        this.#attendanceChanged();
      },
    });
  }

  get id(): string {
    return this.ledger.id;
  }

  get state(): TableState {
    return this.ledger.head.state;
  }

  /** The last entry and the commitment after it, read together. */
  get anchor(): Anchor {
    return { seq: this.ledger.head.seq, commitment: this.ledger.commitment };
  }

  get isFullOfSpectators(): boolean {
    return this.#roster.everyone.watching >= limits.spectators;
  }

  isUnusedSince(time: number): boolean {
    return this.#room.size === 0 && this.#usedAt <= time;
  }

  /** Resolves when `state` holds all that any server had committed. */
  catchUp(): Promise<void> {
    this.#usedAt = this.services.clock.now();
    return this.#enqueue(() => this.ledger.catchUp());
  }

  attach(connection: Connection): Promise<void> {
    const { store } = this.services;
    const { hash, holder } = connection.data.pass;
    return this.#enqueue(async () => {
      await this.#lookAround();
      // The key may have been replaced since the handshake.
      if (!(await store.holderOf(this.id, hash))) return this.#room.dismiss(connection, 'key-replaced');
      // A store that cannot write must not keep people out. The timer wakes the clock before any time-out.
      if (isSeat(holder)) await this.#timer.wake(true).catch((error) => this.#tolerate(error));
      const viewer = viewerOf(this.state, holder);
      if (!viewer) return this.#room.dismiss(connection, 'seat-removed');
      if (!viewer.seat && this.isFullOfSpectators) {
        return this.#room.dismiss(connection, 'table-full', { limit: limits.spectators });
      }
      if (!connection.connected) return;
      this.#room.admit(connection, viewer);
      connection.emit('presence', this.#roster.greeting());
    }).finally(() => this.#attendanceChanged());
  }

  detach(connection: Connection): void {
    this.#usedAt = this.services.clock.now();
    this.#room.remove(connection);
    this.#attendanceChanged();
  }

  /** The sender gets the answer ahead of the update. Refuses at once if too many commands are waiting. */
  command(connection: Connection, order: Order, acknowledge: (ack: Ack) => void): void {
    const { refusals } = this.services;
    const { data } = connection;
    const plan = (): Order => (data.dismissed ? refuse(data.dismissed.code, data.dismissed.facts) : order);
    const reply: Reply = (answer, announce) =>
      inOneWrite(connection, () => {
        acknowledge(answer.ok ? answer : refusals.explain(answer));
        announce();
      });
    this.#allowance?.arrive();
    this.#enqueue(async () => {
      this.#allowance?.begin();
      await this.ledger.submit(plan, reply);
      return this.#allowance?.rest(this.ledger.effort);
    }).catch((error) => acknowledge(refusals.of(error, this.id)));
  }

  /** Gives a newcomer a seat, and returns its key. */
  join(name: string): Promise<string> {
    return this.#enqueue(async () => {
      await this.#lookAround();
      // Otherwise this entry would pass for the moment at which the table emptied.
      await this.#timer.wake();
      let key = '';
      const answer = await this.ledger.submit(({ seq }) => {
        const minted = mintKey(seatIdAt(seq + 1));
        key = minted.key;
        return { seat: null, id: `join:${seq + 1}`, command: { type: 'join', name }, key: minted.stored };
      });
      return answer.ok ? key : refuse(answer.code, answer.facts);
    });
  }

  replaceKey(holder: string): Promise<string> {
    return this.#enqueue(async () => {
      await this.ledger.catchUp();
      if (isSeat(holder) && !Object.hasOwn(this.state.seats, holder)) refuse('not-found');
      const { key, stored } = mintKey(holder);
      await this.services.store.putKey(this.id, stored);
      this.#dismissWhere(({ data: { pass } }) => pass.holder === holder, 'key-replaced');
      return key;
    });
  }

  delete(): Promise<void> {
    return this.#enqueue(async () => {
      await this.services.store.remove(this.id);
      this.#drop('table-deleted');
    });
  }

  /** Finishes what is in the queue, and refuses whatever comes after. */
  async close(): Promise<void> {
    await this.#enqueue(async () => this.#release('retry')).catch(() => undefined);
  }

  #enqueue<T>(task: () => Promise<T>): Promise<T> {
    const result = this.#queue.then(() => (this.#closed ? refuse(this.#closed) : task()));
    this.#queue = result.catch((error) => {
      if (!(error instanceof StoreError)) return;
      if (error.fault === 'unknown') this.#drop('retry');
      if (error.fault === 'missing') this.#drop('table-deleted');
    });
    return result;
  }

  #unawaited(work: Promise<void>): void {
    work.catch((error) => this.services.refusals.of(error, this.id));
  }

  /** Logs a write that is known to have failed, and passes on anything worse. */
  #tolerate(error: unknown): void {
    if (!(error instanceof StoreError) || error.fault !== 'failed') throw error;
    this.services.refusals.of(error, this.id);
  }

  #attendanceChanged(): void {
    if (this.#closed) return;
    this.#roster.changed();
    this.#timer.attend(this.#room.hasSeats, this.#roster.elsewhere.online.length > 0);
  }

  async #lookAround(): Promise<void> {
    // In this order, whoever is found elsewhere has woken the clock in an entry that is then caught up on.
    this.#roster.elsewhere = await this.services.store.presenceElsewhere(this.id);
    await this.ledger.catchUp();
    this.#attendanceChanged();
  }

  #refreshSoon(keysToo: boolean): Promise<boolean> {
    if (!this.#refresh) {
      const work = this.#enqueue(async () => {
        const wanted = this.#refresh?.keysToo;
        this.#refresh = undefined;
        // Keys are read first, so that a removed seat is dismissed by its entry and not as a replaced key.
        const keys = wanted ? await this.services.store.keys(this.id) : undefined;
        await this.ledger.catchUp();
        if (keys) this.#checkKeys(keys);
      });
      this.#unawaited(work);
      this.#refresh = { keysToo, done: Promise.allSettled([work]).then(([{ status }]) => status === 'fulfilled') };
    }
    this.#refresh.keysToo ||= keysToo;
    return this.#refresh.done;
  }

  #checkKeys(keys: StoredKey[]): void {
    const valid = new Set(keys.map(({ hash }) => hash));
    if (valid.size === 0) this.#drop('table-deleted');
    else this.#dismissWhere(({ data: { pass } }) => !valid.has(pass.hash), 'key-replaced');
  }

  #dismissWhere(test: (connection: Connection) => boolean, code: string): void {
    for (const connection of this.#room.connections.filter(test)) this.#room.dismiss(connection, code);
  }

  #release(code: string): void {
    this.#closed = code;
    this.#timer.attend(false, false);
    this.#roster.close();
    this.#unwatch();
    this.onClose();
  }

  /** Forgets the table at once. After `retry`, its clients reconnect to whatever the store holds. */
  #drop(code: 'retry' | 'table-deleted'): void {
    this.#release(code);
    if (code === 'table-deleted') return this.#dismissWhere(() => true, code);
    for (const connection of this.#room.connections) {
      this.#room.remove(connection);
      hangUp(connection);
    }
  }
}
