import type { Facts } from '#shared/encounter/events.ts';
import { refusal } from '#shared/encounter/refusal.ts';
import type { Presence, Snapshot, Viewer } from '#shared/protocol/messages.ts';
import type { Entry } from '#shared/table/journal.ts';
import type { TableState } from '#shared/table/state.ts';
import { audienceOf } from '#shared/table/views.ts';
import type { TableServices } from '../services.ts';
import { Message } from '../socket/message.ts';
import { deliver } from '../socket/transport.ts';
import type { Connection } from '../socket/types.ts';
import { viewerOf } from './keys.ts';
import type { Ledger } from './ledger.ts';
import { Updates } from './updates.ts';

/** The connections to one table on this server, and what each is told. */
export class Room {
  readonly #seated = new Map<Connection, Viewer>();
  readonly #spectators = new Set<Connection>();

  constructor(
    private readonly ledger: Ledger,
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

  /** Adds a connection, or changes its role, and sends it the present. */
  admit(connection: Connection, you: Viewer): void {
    this.remove(connection);
    if (you.seat) this.#seated.set(connection, you);
    else this.#spectators.add(connection);
    const { head, commitment, viewpoints } = this.ledger;
    const view = viewpoints[audienceOf(you)].of(head.state);
    const snapshot: Snapshot = { seq: head.seq, you, view, commitment, now: this.services.clock.now() };
    deliver(connection, Message.event('snapshot', JSON.stringify(snapshot)));
  }

  remove(connection: Connection): void {
    this.#seated.delete(connection);
    this.#spectators.delete(connection);
  }

  dismiss(connection: Connection, code: string, facts?: Facts): void {
    connection.data.dismissed = this.services.refusals.explain(refusal(code, facts));
    connection.emit('dismissed', connection.data.dismissed);
    this.remove(connection);
    // After the answers to its last commands.
    setImmediate(() => connection.disconnect(true));
  }

  announce(presence: Presence): void {
    const message = Message.event('presence', JSON.stringify(presence));
    for (const connection of this.connections) deliver(connection, message);
  }

  publish(entry: Entry, before: TableState): void {
    const { state } = this.ledger.head;
    const reseated = state.seats === before.seats ? [] : this.#reseated(state);
    for (const [connection, viewer] of reseated) if (!viewer) this.dismiss(connection, 'seat-removed');

    const updates = new Updates(entry, (audience) => this.ledger.viewpoints[audience].patch(before, state));
    // The public update comes first, as the others are encoded from it. Those who play are told before those who watch.
    const watched = updates.for({ role: 'spectator' });
    for (const [connection, viewer] of this.#seated) {
      const update = updates.for(viewer);
      if (update) deliver(connection, update);
    }
    if (watched) for (const connection of this.#spectators) deliver(connection, watched);

    for (const [connection, viewer] of reseated) if (viewer) this.admit(connection, viewer);
  }

  /** The connections whose role has changed, each with what it has become. */
  #reseated(state: TableState): [Connection, Viewer | null][] {
    return [...this.#seated].flatMap(([connection, { role, seat = '' }]) => {
      const viewer = viewerOf(state, seat);
      return viewer?.role === role ? [] : [[connection, viewer]];
    });
  }
}
