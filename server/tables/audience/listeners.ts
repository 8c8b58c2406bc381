import type { AudienceNews, FanStatus } from '#shared/protocol/audience.ts';
import { backgroundTurn } from '../../fairness.ts';
import type { Connection, Io } from '../types.ts';
import type { Fan } from './fans.ts';

export interface Listener {
  connection: Connection;
  /** Seats have none, and neither has an overlay. */
  fan?: Fan;
  /** It has asked for the stream too. */
  chat: boolean;
  /** What it was last told of itself. */
  told?: FanStatus;
}

/** Writing to this many sockets takes about half a millisecond. */
const listenersPerStep = 25;

/** The connections on this server that have asked to hear a table's audience. */
export class Listeners {
  readonly #all = new Map<Connection, Listener>();

  constructor(
    private readonly table: string,
    private readonly io: Io,
  ) {}

  get size(): number {
    return this.#all.size;
  }

  of(connection: Connection): Listener | undefined {
    return this.#all.get(connection);
  }

  add(listener: Listener): void {
    const { connection } = listener;
    if (!connection.connected) return;
    if (!this.#all.has(connection)) connection.once('disconnect', () => this.#all.delete(connection));
    this.#all.set(connection, listener);
  }

  /** Tells a few at a time, so that no command waits for a crowd. News that is the same object is encoded once a step. */
  async tell(newsFor: (listener: Listener) => AudienceNews | undefined): Promise<void> {
    const listeners = [...this.#all.values()];
    for (let start = 0; start < listeners.length; start += listenersPerStep) {
      await backgroundTurn(`${this.table}:audience`);
      const groups = new Map<AudienceNews, string[]>();
      for (const listener of listeners.slice(start, start + listenersPerStep)) {
        const { connection } = listener;
        // One that has asked again meanwhile already knows better.
        const news = this.of(connection) === listener && !connection.data.dismissed && newsFor(listener);
        if (news) groups.set(news, [...(groups.get(news) ?? []), connection.id]);
      }
      for (const [news, ids] of groups) this.io.to(ids).emit('audience', news);
    }
  }
}
