import type { Outgoing } from '#client/connection/outbox.svelte.ts';

export type Place = 'page' | 'actions' | 'chat' | 'sheet' | 'dialog';

/** A list of pending commands that is on screen. */
export interface Outlet {
  place: Place;
}

function placeOf({ command, typed }: Outgoing): Place {
  if (typed) return 'chat';
  return command.type === 'test' ? 'sheet' : 'actions';
}

class Outlets {
  open = $state.raw<Outlet[]>([]);

  /** A command shows once: in a dialog that covers the page, else where it was made, else at the top of the page. */
  showing(outgoing: Outgoing): Outlet | undefined {
    const latestAt = (wanted: Place): Outlet | undefined => this.open.findLast(({ place }) => place === wanted);
    return latestAt('dialog') ?? latestAt(placeOf(outgoing)) ?? latestAt('page');
  }

  /** Every chat box shows a line, since either of two may be out of sight. */
  shows(outlet: Outlet, outgoing: Outgoing): boolean {
    const chosen = this.showing(outgoing);
    return chosen === outlet || (chosen?.place === 'chat' && outlet.place === 'chat');
  }
}

export const outlets = new Outlets();
