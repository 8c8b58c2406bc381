import type { Patch } from 'immer';
import type { Facts } from '#shared/encounter/events.ts';
import { refusal } from '#shared/encounter/refusal.ts';
import type { Presence, Update, Viewer } from '#shared/protocol/messages.ts';
import { diff } from '#shared/table/diff.ts';
import { addressedSeats, type Entry, entryFor } from '#shared/table/journal.ts';
import type { TableState } from '#shared/table/state.ts';
import { type Audience, audienceOf, viewOf } from '#shared/table/views.ts';
import type { TableServices } from '../services.ts';
import type { Connection } from '../socket/types.ts';
import { hasNews } from './history.ts';
import { viewerOf } from './keys.ts';
import type { Ledger } from './ledger.ts';

/** The connections to one table on this server, and what each is told. */
export class Room {
  readonly #viewers = new Map<Connection, Viewer>();
  /** Those of `#viewers` who have a seat. A crowd of spectators is never walked through for a command. */
  readonly #seated = new Map<Connection, Viewer>();
  readonly #counts = { gm: 0, public: 0 };
  readonly #names: Record<Audience, string>;

  constructor(
    private readonly ledger: Ledger,
    private readonly services: TableServices,
  ) {
    this.#names = { gm: `${ledger.id}:gm`, public: `${ledger.id}:public` };
  }

  get size(): number {
    return this.#viewers.size;
  }

  get hasSeats(): boolean {
    return this.#seated.size > 0;
  }

  get connections(): Connection[] {
    return [...this.#viewers.keys()];
  }

  get presence(): Presence {
    const online = new Set([...this.#seated.values()].flatMap(({ seat }) => seat ?? []));
    return { online: [...online], watching: this.#viewers.size - this.#seated.size };
  }

  /** Adds a connection, or changes its role, and sends it the present. */
  admit(connection: Connection, you: Viewer): void {
    this.remove(connection);
    const audience = audienceOf(you);
    this.#viewers.set(connection, you);
    if (you.seat) this.#seated.set(connection, you);
    this.#counts[audience]++;
    void connection.join(this.#names[audience]);
    const { head, commitment } = this.ledger;
    const view = viewOf(head.state, audience);
    connection.emit('snapshot', { seq: head.seq, you, view, commitment, now: this.services.clock.now() });
  }

  remove(connection: Connection): void {
    const viewer = this.#viewers.get(connection);
    if (!viewer) return;
    this.#viewers.delete(connection);
    this.#seated.delete(connection);
    this.#counts[audienceOf(viewer)]--;
    void connection.leave(this.#names[audienceOf(viewer)]);
  }

  dismiss(connection: Connection, code: string, facts?: Facts): void {
    connection.data.dismissed = this.services.refusals.explain(refusal(code, facts));
    connection.emit('dismissed', connection.data.dismissed);
    this.remove(connection);
    // After the answers to its last commands.
    setImmediate(() => connection.disconnect(true));
  }

  announce(presence: Presence): void {
    this.services.io.to([this.#names.gm, this.#names.public]).emit('presence', presence);
  }

  publish(entry: Entry, before: TableState): void {
    const { state } = this.ledger.head;
    const reseated = state.seats === before.seats ? [] : this.#reseated(state);
    for (const [connection, viewer] of reseated) if (!viewer) this.dismiss(connection, 'seat-removed');

    const patchFor = (audience: Audience): Patch[] =>
      state === before ? [] : diff(viewOf(before, audience), viewOf(state, audience));
    if (this.#counts.gm > 0)
      this.#send(this.#names.gm, [], { patch: patchFor('gm'), ...entryFor({ role: 'gm' }, entry) });
    if (this.#counts.public > 0) this.#tellPublic(entry, patchFor('public'));

    for (const [connection, viewer] of reseated) if (viewer) this.admit(connection, viewer);
  }

  /** The connections whose role has changed, each with what it has become. */
  #reseated(state: TableState): [Connection, Viewer | null][] {
    return [...this.#seated].flatMap(([connection, { role, seat = '' }]) => {
      const viewer = viewerOf(state, seat);
      return viewer?.role === role ? [] : [[connection, viewer]];
    });
  }

  #tellPublic(entry: Entry, patch: Patch[]): void {
    const addressed = addressedSeats(entry);
    const apart: string[] = [];
    for (const [{ id }, viewer] of addressed.length > 0 ? this.#seated : []) {
      if (viewer.role === 'gm' || !addressed.includes(viewer.seat ?? '')) continue;
      apart.push(id);
      this.#send(id, [], { patch, ...entryFor(viewer, entry) });
    }
    this.#send(this.#names.public, apart, { patch, ...entryFor({ role: 'spectator' }, entry) });
  }

  /** Socket.IO encodes a room's message once, however many are in it. */
  #send(room: string, except: string[], update: Update): void {
    if (update.patch.length === 0 && !hasNews(update)) return;
    const audience = this.services.io.to(room);
    (except.length > 0 ? audience.except(except) : audience).emit('update', update);
  }
}
