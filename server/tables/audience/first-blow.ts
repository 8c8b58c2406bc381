import { type Entry, entryFor } from '#shared/table/journal.ts';
import type { TableState } from '#shared/table/state.ts';
import type { Journal } from '../../store/store.ts';
import type { Change } from '../ledger.ts';

/** A fight that has gone on for this many entries is taken to have had its blow. */
const mostEntriesRead = 100;

/** Only what spectators can see counts, or the closing of the picks would tell of a hidden fighter. */
const hasBlow = (entry: Entry): boolean =>
  entryFor({ role: 'spectator' }, entry).events.some(
    (event) =>
      ['attacked', 'wentDown', 'fightEnded'].includes(event.type) ||
      (event.type === 'healthChanged' && event.worse) ||
      (event.type === 'acted' && event.blast),
  );

/** Knows whether a fight has had its first blow. One that was undone still counts, since it was seen. */
export class FirstBlow {
  /** Both name a fight by its `began`: the latest that is known from its start, and the latest that has had a blow. */
  #known: number | null = null;
  #struck: number | null = null;

  isAwaitedIn({ fight: { phase, began } }: TableState): boolean {
    if (phase === 'setup' || phase === 'initiative') return true;
    return phase === 'fighting' && began === this.#known && began !== this.#struck;
  }

  follow({ entry, before, after }: Change): void {
    const { began } = after.state.fight;
    if (began === null) return;
    if (before.state.fight.phase === 'setup' && began === entry.seq) this.#known = began;
    if (began !== this.#struck && hasBlow(entry)) this.#struck = began;
  }

  /** For a fight that began before the table was loaded. */
  async lookUp(journal: Journal, table: string, { fight: { phase, began } }: TableState): Promise<void> {
    if (began === null || phase === 'over' || began === this.#known) return;
    const entries = await journal.entries(table, { after: began - 1, limit: mostEntriesRead });
    if (entries.length < mostEntriesRead && !entries.some(hasBlow)) this.#known = Math.max(this.#known ?? 0, began);
  }
}
