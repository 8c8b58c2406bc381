import type { Anchor } from '#shared/audit/audit.ts';
import type { RefusalCode } from '#shared/base/keys.ts';
import { limits } from '#shared/base/limits.ts';
import { refuse } from '#shared/base/refusal.ts';
import { mapOf } from '#shared/encounter/places.ts';
import { isInside } from '#shared/map/squares.ts';
import type { Ack, Pointed } from '#shared/protocol/messages.ts';
import { type SeatId, seatIdAt, type TableState } from '#shared/table/state.ts';
import { restAfter } from '../fairness.ts';
import { ofKind } from '../store/contacts.ts';
import { hasFault, type StoredKey, type StoredPortrait, StoreError } from '../store/store.ts';
import { Attendance } from './attendance.ts';
import { Audience } from './audience/audience.ts';
import { ComputerPlayer } from './computer.ts';
import { hashKey, isSeat, mintKey, viewerOf } from './keys.ts';
import type { Change, Ledger, Plan, Receipt, Submission } from './ledger.ts';
import { keepPortrait } from './portraits.ts';
import { CatchUps, Queue } from './queue.ts';
import { Room } from './room.ts';
import { type TimedTable, TurnTimer } from './timer.ts';
import type { Connection, TableServices } from './types.ts';

export const mostCommandsWaiting = 500;

/** One open table. Whatever reads or changes it in several steps waits its turn in one queue. */
export class Host {
  readonly audience: Audience;
  readonly #room: Room;
  readonly #attendance: Attendance;
  readonly #timer: TurnTimer;
  readonly #computer: ComputerPlayer;
  readonly #unwatch: () => void;
  readonly #queue = new Queue((error) => this.#dropIfLost(error));
  #usedAt: number;
  /** Whose budget pays for the computer's moves: the last command's address, the first visitor's, or the table's own. */
  #payer = '';
  #commandsWaiting = 0;

  constructor(
    private readonly ledger: Ledger,
    private readonly services: TableServices,
    private readonly onClose: () => void,
  ) {
    const { store, clock } = services;
    this.#usedAt = clock.now();
    this.audience = new Audience(ledger, services);
    this.#room = new Room(ledger.id, ledger.views, services);
    this.#attendance = new Attendance(this.#room, (here) => this.#unawaited(store.sharePresence(this.id, here)));
    const timed: TimedTable = {
      head: () => ledger.head,
      enqueue: (task) => this.#unawaited(this.#queue.add(task)),
      submit: (plan) => this.#submit(plan),
      barred: () => services.budgets.refusalForAll,
    };
    this.#timer = new TurnTimer(timed, clock, () => services.alarms.lostBy(this.id));
    this.#computer = new ComputerPlayer(
      ledger.id,
      { ...timed, submit: (plan) => this.#submitFrom(this.#payer || this.id, plan) },
      clock,
      services.translators,
    );
    const catchUps = new CatchUps(
      this.#queue,
      (keysToo) => this.#refresh(keysToo),
      (error) => services.refusals.of(error, this.id),
    );
    this.#unwatch = store.watch(this.id, {
      changed: (keysToo = true) => catchUps.soon(keysToo),
      audience: (note) => this.audience.hear(note),
      pointed: (pointed) => this.#room.point(pointed),
      presence: (elsewhere) => {
        this.#attendance.elsewhere = elsewhere;
        this.#attendanceChanged();
      },
    });
    this.#warnGms();
  }

  get id(): string {
    return this.ledger.id;
  }

  get state(): TableState {
    return this.ledger.head.state;
  }

  /** The last entry and the commitment after it, read together. */
  get anchor(): Anchor {
    const { stored, commitment } = this.ledger.head;
    return { seq: stored.seq, commitment };
  }

  /** The format of the last entry. */
  get format(): number {
    return this.ledger.head.stored.format;
  }

  get isFullOfSpectators(): boolean {
    return this.#attendance.everyone.watching >= limits.spectators;
  }

  /** The seats that have the table in sight on this server. */
  get lookingHere(): SeatId[] {
    return this.#room.looking;
  }

  get watchingHere(): number {
    return this.#room.presence.watching;
  }

  isUnusedSince(time: number): boolean {
    return this.#room.size === 0 && this.#usedAt <= time;
  }

  /** Resolves when `state` holds all that any server had committed. */
  catchUp(): Promise<void> {
    this.#usedAt = this.services.clock.now();
    return this.#queue.add(() => this.#takeInMissed());
  }

  attach(connection: Connection): Promise<void> {
    const { store } = this.services;
    const { hash, holder } = connection.data.pass;
    this.#payer ||= connection.data.address;
    return this.#queue
      .add(async () => {
        await this.#syncWithOtherServers();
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
        if (viewer.seat) this.#room.makeRoomFor(viewer.seat);
        this.#room.admit(connection, viewer, this.ledger.head);
        connection.emit('presence', this.#attendance.greeting());
      })
      .finally(() => this.#attendanceChanged());
  }

  detach(connection: Connection): void {
    this.#usedAt = this.services.clock.now();
    this.#room.remove(connection);
    this.#attendanceChanged();
  }

  setLooking(connection: Connection, isLooking: boolean): void {
    connection.data.isAway = !isLooking;
    this.#attendanceChanged();
  }

  /** Queues a seat's command. Refuses at once if too many are waiting. */
  command({ data }: Connection, submission: Submission, acknowledge: (ack: Ack) => void): void {
    const { refusals, config, clock } = this.services;
    if (config.rateLimit && this.#commandsWaiting >= mostCommandsWaiting) refuse('table-busy');
    this.#commandsWaiting += 1;
    this.#queue
      .add(async () => {
        this.#commandsWaiting -= 1;
        if (data.dismissed) return acknowledge(data.dismissed);
        const { milliseconds } = await this.#submitFrom(data.address, () => submission, acknowledge);
        if (config.rateLimit) await restAfter(milliseconds, clock);
      })
      .catch((error) => acknowledge(refusals.of(error, this.id)));
  }

  /** Shows a square to everyone at the table, on every server. */
  point(pointed: Pointed): void {
    if (!this.state.seats[pointed.seat]) refuse('seat-removed');
    if (!isInside((mapOf(this.state.fight) ?? refuse('no-map')).rows, pointed.at)) refuse('bad-square');
    this.#room.point(pointed);
    this.services.store.sharePointing(this.id, pointed);
  }

  /** Gives a newcomer a seat that `key` opens, unless it opens one already. */
  join(name: string, key: string, address: string): Promise<void> {
    return this.#queue.add(async () => {
      await this.#syncWithOtherServers();
      if (await this.services.store.holderOf(this.id, hashKey(key))) return;
      // A reloaded table counts its idle time from the last entry, so that time is given back before one is added.
      await this.#timer.wake();
      const { answer } = await this.#submitFrom(address, ({ stored }) => {
        const seq = stored.seq + 1;
        const newKey = mintKey(seatIdAt(seq), key).stored;
        return { actor: { kind: 'newcomer' }, id: `join:${seq}`, command: { type: 'join', name }, newKey };
      });
      if (!answer.ok) refuse(answer.code, answer.facts);
    });
  }

  /** Carries out a command of the table's community. It is planned once the table is up to date. */
  obey(plan: (state: TableState, seq: number) => Pick<Submission, 'command' | 'newKey'> | undefined): Promise<void> {
    return this.#queue.add(async () => {
      await this.#timer.wake();
      const { answer } = await this.#submit(({ state, stored }) => {
        const order = plan(state, stored.seq + 1);
        return order ? { ...order, actor: { kind: 'community' }, id: `${order.command.type}:${stored.seq + 1}` } : null;
      });
      if (!answer.ok) refuse(answer.code, answer.facts);
    });
  }

  replaceKey(holder: string): Promise<string> {
    return this.#queue.add(async () => {
      await this.#takeInMissed();
      if (this.state.home) refuse('community-table');
      if (isSeat(holder) && !Object.hasOwn(this.state.seats, holder)) refuse('not-found');
      const { key, stored } = mintKey(holder);
      await this.services.store.putKey(this.id, stored);
      // The key is out, so it must be handed over even if its contacts cannot be read again.
      await this.ledger.refresh().catch((error) => this.services.refusals.of(error, this.id));
      this.#warnGms();
      this.#room.dismissWhere(({ data: { pass } }) => pass.holder === holder, 'key-replaced');
      if (!isSeat(holder)) this.#room.announceNewLinks();
      return key;
    });
  }

  announceNewLinks(): void {
    this.#room.announceNewLinks();
  }

  /** Returns false if the table has all the portraits that it may. */
  keepPortrait(portrait: StoredPortrait): Promise<boolean> {
    return this.#queue.add(async () => {
      const kept = await keepPortrait(this.ledger, this.services.store, portrait);
      this.#warnGms();
      return kept;
    });
  }

  /** Runs `task` with the table up to date, and reads the contacts again before this server's next command. */
  changeContacts<T>(task: (state: TableState) => Promise<T>): Promise<T> {
    return this.#queue.add(() =>
      this.#takeInMissed().then(() => task(this.state).finally(() => this.ledger.refresh())),
    );
  }

  delete(): Promise<void> {
    return this.#queue.add(async () => {
      await this.services.store.remove(this.id);
      this.#drop('table-deleted');
    });
  }

  /** Finishes what is in the queue, and refuses whatever comes after. */
  async close(): Promise<void> {
    await this.#queue.add(async () => this.#release('retry')).catch(() => undefined);
  }

  /** The way of every command, whoever gives it: commit, answer the sender, then tell the table. */
  async #submit(plan: Plan, acknowledge?: (ack: Ack) => void): Promise<Receipt> {
    const receipt = await this.ledger.submit(plan);
    const { missed, keys, answer, committed } = receipt;
    this.#publish(missed);
    if (keys) this.#checkKeys(keys);
    acknowledge?.(answer.ok ? answer : this.services.refusals.explain(answer));
    if (committed) this.services.health.wrote();
    if (receipt.hasMail) this.services.courier.wake();
    if (committed) this.#publish([committed]);
    return receipt;
  }

  /** The same, on the budget of the address that asks. */
  async #submitFrom(address: string, plan: Plan, acknowledge?: (ack: Ack) => void): Promise<Receipt> {
    const { budgets } = this.services;
    this.#payer = address;
    const barred = budgets.refusalFor(address, 'play');
    const receipt = await this.#submit((head) => {
      const submission = plan(head);
      return submission && { ...submission, barred };
    }, acknowledge);
    const { committed } = receipt;
    if (committed) budgets.spend(address, 'play', committed.after.tally.bytes - committed.before.tally.bytes);
    return receipt;
  }

  async #takeInMissed(): Promise<void> {
    this.#publish(await this.ledger.catchUp());
  }

  #publish(changes: Change[]): void {
    for (const change of changes) {
      try {
        this.#room.publish(change);
      } catch (error) {
        // Someone has missed an update, so everyone starts again from a snapshot.
        throw new StoreError('unknown', error);
      }
      this.#timer.follow(change.entry);
      this.audience.follow(change);
    }
    this.#computer.follow();
    this.#warnGms();
  }

  #warnGms(): void {
    this.#room.warnOf(this.ledger.fullness);
    this.#room.warnOfDiscord(ofKind(this.ledger.contacts, 'discord')[0]?.fault ?? null);
  }

  #dropIfLost(error: unknown): void {
    if (hasFault(error, 'unknown')) this.#drop('retry');
    if (hasFault(error, 'missing')) this.#drop('table-deleted');
  }

  #unawaited(work: Promise<void>): void {
    work.catch((error) => this.services.refusals.of(error, this.id));
  }

  /** Logs a write that is known to have failed, and passes on anything worse. */
  #tolerate(error: unknown): void {
    if (!hasFault(error, 'failed')) throw error;
    this.services.refusals.of(error, this.id);
  }

  #attendanceChanged(): void {
    if (this.#queue.closed) return;
    this.#attendance.changed();
    this.#timer.attend(this.#room.hasSeats, this.#attendance.elsewhere.online.length > 0);
    const { online, watching } = this.#attendance.elsewhere;
    this.#computer.watch(this.#room.size + online.length + watching > 0);
  }

  async #syncWithOtherServers(): Promise<void> {
    // Presence is read first: a seat found on another server has restarted the timer in an entry, which is read next.
    this.#attendance.elsewhere = await this.services.store.presenceElsewhere(this.id);
    await this.#takeInMissed();
    this.#attendanceChanged();
  }

  async #refresh(keysToo: boolean): Promise<void> {
    // Keys are read first, so that a removed seat is dismissed by its entry and not as a replaced key.
    const keys = keysToo ? await this.services.store.keys(this.id) : undefined;
    if (keysToo) await this.ledger.refresh();
    await this.#takeInMissed();
    if (keys) this.#checkKeys(keys);
  }

  #checkKeys(keys: StoredKey[]): void {
    if (keys.length === 0) this.#drop('table-deleted');
    else this.#room.followKeys(keys);
  }

  #release(code: RefusalCode): void {
    this.#queue.closed = code;
    this.#timer.stop();
    this.#computer.stop();
    this.#attendance.close();
    this.audience.close(code);
    this.#unwatch();
    this.onClose();
  }

  /** Forgets the table at once. After `retry`, its clients reconnect to whatever the store holds. */
  #drop(code: 'retry' | 'table-deleted'): void {
    this.#release(code);
    if (code === 'table-deleted') this.#room.dismissWhere(() => true, code);
    else this.#room.hangUpAll();
  }
}
