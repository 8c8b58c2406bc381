import { limits } from '#shared/protocol/limits.ts';
import type { Clock } from '../clock.ts';
import { cutOff, holdBack } from './transport.ts';
import type { Connection } from './types.ts';

/** Refusing takes time too. Past this many messages a second, a sender is read in sips. */
const flood = 5 * limits.commandsPerSecond;
/** Long polling cannot be read in sips, so past this many it is cut off. */
const deluge = 50 * limits.commandsPerSecond;
const sipMilliseconds = 200;

/** Counts messages by key, so that a seat's tabs share one allowance, with no promise or timer per message. */
export class Meter {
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
    if (sent > flood && !this.slow(connection) && sent > deluge) cutOff(connection);
    return sent <= limits.commandsPerSecond;
  }

  slow(connection: Connection): boolean {
    return holdBack(connection, sipMilliseconds);
  }
}
