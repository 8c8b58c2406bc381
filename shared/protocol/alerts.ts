// What reaches people who are not at the table.
import type { SeatId } from '../table/state.ts';

/** `gone`: the webhook was deleted. `needs-thread`: it is a forum channel's. `unreachable` is still being tried. */
export type DiscordFault = 'gone' | 'needs-thread' | 'refused' | 'unreachable';

/** What a seat may know of the ways in which it can be reached. It never holds an address. */
export interface AlertStatus {
  /** The server's VAPID public key. Null if it calls no other host. */
  pushKey: string | null;
  discord: {
    linked: boolean;
    /** Only for GMs. */
    fault?: DiscordFault;
    /** The Discord id that this seat has given. */
    user?: string;
  };
}

/** What the service worker is sent. */
export interface PushNotice {
  title: string;
  body: string;
  /** The page that a tap opens. A newer notice for the same page and seat replaces this one. */
  path: string;
  seat?: SeatId;
  /** Only the device knows its time zone, so it writes the hour itself, after `until`. */
  deadline?: { at: number; until: string };
  locale: string;
}
