import { limits } from '#shared/base/limits.ts';
import type { Clock } from '../clock.ts';
import { Quota } from '../quota.ts';
import type { Connection } from '../tables/types.ts';
import { cutOff, holdBack } from './flow-control.ts';

/** Refusing takes time too. Past this many messages a second, a sender is read more slowly. */
const mostAtFullSpeed = 5 * limits.commandsPerSecond;
/** Long polling cannot be slowed, so past this many it is cut off. */
const mostWhenPolling = 50 * limits.commandsPerSecond;
const pauseMilliseconds = 200;

/** Counts messages by key, so that a seat's tabs share one limit. */
export class MessageLimit {
  readonly #messages: Quota;

  constructor(clock: Clock) {
    this.#messages = new Quota(clock, limits.commandsPerSecond, 1000);
  }

  /** Counts a message, and tells whether it is within the limit. */
  admits(connection: Connection): boolean {
    const sent = this.#messages.count(connection.data.pass.hash);
    if (sent > mostAtFullSpeed && !this.slow(connection) && sent > mostWhenPolling) cutOff(connection);
    return sent <= limits.commandsPerSecond;
  }

  slow(connection: Connection): boolean {
    return holdBack(connection, pauseMilliseconds);
  }
}
