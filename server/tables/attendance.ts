import { sameJson } from '#shared/base/json.ts';
import type { Presence } from '#shared/protocol/messages.ts';
import type { Whereabouts } from '../store/store.ts';
import type { Room } from './room.ts';

/** Who is at a table, over all servers. Changes are announced in batches. */
export class Attendance {
  elsewhere: Presence = { online: [], watching: 0 };
  #announced: Presence | undefined;
  #shared: Whereabouts | undefined;
  #pending: NodeJS.Timeout | undefined;

  constructor(
    private readonly room: Room,
    private readonly share: (here: Whereabouts) => void,
  ) {}

  get everyone(): Presence {
    const here = this.room.presence;
    return {
      online: [...new Set([...here.online, ...this.elsewhere.online])].sort(),
      watching: here.watching + this.elsewhere.watching,
    };
  }

  /** What to tell a newcomer at once. The next announcement then goes out even if it repeats the last. */
  greeting(): Presence {
    const presence = this.everyone;
    if (!sameJson(presence, this.#announced)) this.#announced = undefined;
    return presence;
  }

  /** An announcement costs a message per connection, so a bigger crowd waits longer for it. */
  changed(): void {
    this.#pending ??= setTimeout(() => this.#announce(), 25 + this.room.size).unref();
  }

  close(): void {
    clearTimeout(this.#pending);
  }

  #announce(): void {
    this.#pending = undefined;
    const { everyone } = this;
    const { presence, looking } = this.room;
    const here = looking.length > 0 ? { ...presence, looking } : presence;
    if (!sameJson(here, this.#shared)) this.share(here);
    if (!sameJson(everyone, this.#announced)) this.room.announce(everyone);
    this.#shared = here;
    this.#announced = everyone;
  }
}
