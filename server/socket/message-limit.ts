import { limits } from '#shared/base/limits.ts';
import type { Clock } from '../clock.ts';
import type { Connection } from '../tables/types.ts';
import { cutOff, holdBack } from './flow-control.ts';

/** Refusing takes time too. Past this many messages a second, a sender is read more slowly. */
const mostAtFullSpeed = 5 * limits.commandsPerSecond;
/** Long polling cannot be slowed, so past this many it is cut off. */
const mostWhenPolling = 50 * limits.commandsPerSecond;
const pauseMilliseconds = 200;

/** Counts messages by key, so that a seat's tabs share one limit. */
export class MessageLimit {
  readonly #counts = new Map<string, number>();
  #secondBegan = 0;

  constructor(private readonly clock: Clock) {}

  /** Counts a message, and tells whether it is within the limit. */
  admits(connection: Connection): boolean {
    const now = this.clock.now();
    if (Math.abs(now - this.#secondBegan) >= 1000) {
      this.#counts.clear();
      this.#secondBegan = now;
    }
    const { hash } = connection.data.pass;
    const sent = (this.#counts.get(hash) ?? 0) + 1;
    this.#counts.set(hash, sent);
    if (sent > mostAtFullSpeed && !this.slow(connection) && sent > mostWhenPolling) cutOff(connection);
    return sent <= limits.commandsPerSecond;
  }

  slow(connection: Connection): boolean {
    return holdBack(connection, pauseMilliseconds);
  }
}
