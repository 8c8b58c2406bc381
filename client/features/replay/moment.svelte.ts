import { route } from '#client/browser/route.svelte.ts';
import { openDialog } from '#client/ui/dialogs.svelte.ts';
import { withArenaTexts } from '../arena/load.ts';

/** The entry at which a replay was opened. Without one, the table shows the present. */
class Moment {
  at = $state<number>();
  /** Rises with each opening, so that picking the same fight again starts it afresh. */
  visit = $state(0);
  /** It was opened over the table, to which Back returns. One that a link has opened is a page of its own. */
  isLayer = $state(false);

  readAddress(): void {
    this.isLayer = false;
    const given = new URLSearchParams(location.search).get('at') ?? '';
    this.at = /^\d{1,15}$/.test(given) ? Number(given) : undefined;
  }

  show(at: number | undefined): void {
    this.at = at;
    this.isLayer = at !== undefined;
    this.visit += 1;
    this.standAt(at);
  }

  /** Keeps the replay's step in the address, for a reload to come back to. */
  standAt(seq: number | undefined): void {
    route.setQuery(seq === undefined ? '' : `?at=${seq}`);
  }
}

export const moment = new Moment();

export const openFightList = (): Promise<void> => openDialog(() => withArenaTexts(import('./FightsDialog.svelte')), {});
