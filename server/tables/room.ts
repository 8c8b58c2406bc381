import type { Patch } from 'immer';
import type { RefusalCode } from '#shared/base/keys.ts';
import { limits } from '#shared/base/limits.ts';
import { type Facts, refusal } from '#shared/base/refusal.ts';
import type { DiscordFault } from '#shared/protocol/alerts.ts';
import { pack } from '#shared/protocol/codec.ts';
import { type Pointed, type Presence, protocolVersion, type Update } from '#shared/protocol/messages.ts';
import { type Entry, entryFor, hasNews, isAddressedTo } from '#shared/table/journal.ts';
import type { SeatId, TableState, Viewer } from '#shared/table/state.ts';
import { viewKindOf, type ViewCaches } from '#shared/table/views.ts';
import type { StoredKey } from '../store/store.ts';
import { viewerOf } from './keys.ts';
import type { Change, Head } from './ledger.ts';
import type { Connection, Io, TableServices } from './types.ts';

/** Closes once the answers on their way have gone out. Unlike after `disconnect`, the client comes back by itself. */
export function hangUp(connection: Connection): void {
  setImmediate(() => connection.conn.close());
}

type Form = Connection['data']['form'];

const forms: Form[] = ['json', 'compact'];
/** Channels are sent to in this order, so those who play are told before those who watch. */
const others: Viewer['role'][] = ['player', 'spectator'];

/** Null when this viewer may see nothing of the entry. */
function updateFor(viewer: Viewer, entry: Entry, patch: Patch[]): Update | null {
  const seen = entryFor(viewer, entry);
  return patch.length > 0 || hasNews(seen) ? { ...seen, patch } : null;
}

function sendUpdate(to: Pick<Connection, 'emit'>, form: Form, update: Update): void {
  if (form === 'compact') to.emit('u', pack(update));
  else to.emit('update', update);
}

/** The connections to one table on this server, and what each is told. */
export class Room {
  readonly #seated = new Map<Connection, Viewer>();
  readonly #spectators = new Set<Connection>();
  #fullness = 0;
  /** The shared links, as they were when the store last gave the keys. */
  #links: string | undefined;
  #discordFault: DiscordFault | null = null;

  constructor(
    private readonly table: string,
    private readonly views: ViewCaches,
    private readonly services: TableServices,
  ) {}

  get size(): number {
    return this.#seated.size + this.#spectators.size;
  }

  get hasSeats(): boolean {
    return this.#seated.size > 0;
  }

  get connections(): Connection[] {
    return [...this.#seated.keys(), ...this.#spectators];
  }

  get presence(): Presence {
    const online = new Set([...this.#seated.values()].flatMap(({ seat }) => seat ?? []));
    return { online: [...online], watching: this.#spectators.size };
  }

  get looking(): SeatId[] {
    const seats = [...this.#seated].flatMap(([{ data }, { seat }]) => (seat && !data.isAway ? seat : []));
    return [...new Set(seats)];
  }

  /** Adds a connection, or changes its role, and sends it the table as it stands. */
  admit(connection: Connection, you: Viewer, { stored, state, commitment }: Head): void {
    this.remove(connection);
    if (you.seat) this.#seated.set(connection, you);
    else this.#spectators.add(connection);
    void connection.join(this.#channel(you.role, connection.data.form));
    connection.emit('snapshot', {
      seq: stored.seq,
      you,
      view: this.views[viewKindOf(you)].of(state),
      commitment,
      now: this.services.clock.now(),
      protocol: connection.data.protocol > 1 ? protocolVersion : undefined,
    });
    if (you.role === 'gm' && this.#fullness >= limits.nearlyFull) connection.emit('nearlyFull', this.#fullness);
    if (you.role === 'gm' && this.#discordFault) connection.emit('discordFault', this.#discordFault);
  }

  /** A valid key always gets in, so it is the seat's oldest connections that make way. */
  makeRoomFor(seat: SeatId): void {
    const limit = limits.connectionsPerSeat;
    const own = [...this.#seated].filter(([, viewer]) => viewer.seat === seat);
    for (const [connection] of own.slice(0, 1 - limit)) this.dismiss(connection, 'too-many-connections', { limit });
  }

  remove(connection: Connection): void {
    void connection.leave(this.#channel(this.#seated.get(connection)?.role ?? 'spectator', connection.data.form));
    this.#seated.delete(connection);
    this.#spectators.delete(connection);
  }

  dismiss(connection: Connection, code: RefusalCode, facts?: Facts): void {
    connection.data.dismissed = this.services.refusals.explain(refusal(code, facts));
    connection.emit('dismissed', connection.data.dismissed);
    this.remove(connection);
    // The answers to its last commands go out first.
    setImmediate(() => connection.disconnect(true));
  }

  dismissWhere(test: (connection: Connection) => boolean, code: RefusalCode): void {
    for (const connection of this.connections.filter(test)) this.dismiss(connection, code);
  }

  hangUpAll(): void {
    for (const connection of this.connections) {
      this.remove(connection);
      hangUp(connection);
    }
  }

  /** Dismisses whoever came by a key that is not among these, and tells the GMs if a shared link is new. */
  followKeys(keys: StoredKey[]): void {
    const valid = new Set(keys.map(({ hash }) => hash));
    this.dismissWhere(({ data: { pass } }) => !valid.has(pass.hash), 'key-replaced');
    const links = keys
      .flatMap(({ readable }) => readable ?? [])
      .sort()
      .join();
    if (links !== this.#links) this.announceNewLinks();
    this.#links = links;
  }

  announce(presence: Presence): void {
    this.#to(['gm', ...others]).emit('presence', presence);
  }

  point(pointed: Pointed): void {
    this.#to(['gm', ...others]).emit('pointed', pointed);
  }

  warnOf(fullness: number): void {
    const isNews = fullness !== this.#fullness && fullness >= limits.nearlyFull;
    this.#fullness = fullness;
    if (isNews) this.#to(['gm']).emit('nearlyFull', fullness);
  }

  warnOfDiscord(fault: DiscordFault | null): void {
    if (fault !== this.#discordFault) this.#to(['gm']).emit('discordFault', fault);
    this.#discordFault = fault;
  }

  announceNewLinks(): void {
    this.#to(['gm']).emit('linksChanged');
  }

  publish(change: Change): void {
    const { before, after } = change;
    const reseated = after.state.seats === before.state.seats ? [] : this.#reseated(after.state);
    for (const [connection, viewer] of reseated) if (!viewer) this.dismiss(connection, 'seat-removed');
    this.#tellGms(change);
    this.#tellOthers(change);
    for (const [connection, viewer] of reseated) if (viewer) this.admit(connection, viewer, after);
  }

  /** A Socket.IO room for each role and form, so that an update is encoded once for all who get the same. */
  #channel(role: Viewer['role'], form: Form): string {
    return `${this.table}:${role}:${form}`;
  }

  #to(roles: Viewer['role'][]): ReturnType<Io['to']> {
    return this.services.io.to(roles.flatMap((role) => forms.map((form) => this.#channel(role, form))));
  }

  /** Nothing is built or encoded for a channel that nobody is in. */
  #send(roles: Viewer['role'][], build: () => Update | null, except: string[] = []): void {
    const { io } = this.services;
    let update: Update | null | undefined;
    for (const form of forms) {
      const channels = roles
        .map((role) => this.#channel(role, form))
        .filter((each) => io.sockets.adapter.rooms.has(each));
      if (channels.length > 0 && (update ??= build())) sendUpdate(io.to(channels).except(except), form, update);
    }
  }

  #tellGms({ entry, before, after }: Change): void {
    this.#send(['gm'], () => updateFor({ role: 'gm' }, entry, this.views.gm.patch(before.state, after.state)));
  }

  #tellOthers({ entry, before, after }: Change): void {
    let known: Patch[] | undefined;
    const patch = (): Patch[] => (known ??= this.views.public.patch(before.state, after.state));
    const isPrivate = entry.events.some(({ to }) => to?.length);
    const addressed = [...(isPrivate ? this.#seated : [])].filter(
      ([, viewer]) => viewer.role === 'player' && isAddressedTo(entry, viewer),
    );
    for (const [connection, viewer] of addressed)
      sendUpdate(connection, connection.data.form, { ...entryFor(viewer, entry), patch: patch() });
    this.#send(
      others,
      () => updateFor({ role: 'spectator' }, entry, patch()),
      addressed.map(([{ id }]) => id),
    );
  }

  /** The connections whose role has changed, each with what it has become. */
  #reseated(state: TableState): [Connection, Viewer | null][] {
    return [...this.#seated].flatMap(([connection, { role, seat = '' }]) => {
      const viewer = viewerOf(state, seat);
      return viewer?.role === role ? [] : [[connection, viewer]];
    });
  }
}
