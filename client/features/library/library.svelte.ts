import type { Character, Recruit } from '#shared/encounter/model.ts';
import { portable } from '#shared/sheets/json.ts';
import { entryFormat, type LibraryEntry, parseOrKeep, readEntry, type Shelf } from '#shared/sheets/library.ts';

const prefix = 'rodada:library:';

export interface Kept extends LibraryEntry {
  key: string;
}

function storedItems(): [key: string, value: unknown][] {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(prefix));
    return keys.sort().map((key) => [key, parseOrKeep(localStorage.getItem(key) ?? '')]);
  } catch {
    return [];
  }
}

const newKey = (): string => `${prefix}${Date.now()}-${crypto.getRandomValues(new Uint32Array(1)).join('')}`;

/**
 * Each entry has a storage key of its own. Saving one never rewrites another, so neither a second tab nor an entry
 * that this version cannot read is ever overwritten.
 */
class Library {
  #items = $state.raw(storedItems());

  readonly entries: Kept[] = $derived(
    this.#items
      .flatMap(([key, value]) => {
        const entry = readEntry(value);
        return entry ? [{ ...entry, key }] : [];
      })
      .sort((a, b) => a.name.localeCompare(b.name)),
  );

  /** Everything stored, readable or not. */
  readonly stored: unknown[] = $derived(this.#items.map(([, value]) => value));

  refresh(): void {
    this.#items = storedItems();
  }

  on(shelf: Shelf, ruleset: string): Kept[] {
    return this.entries.filter((entry) => entry.shelf === shelf && entry.ruleset === ruleset);
  }

  /** Skips what is already there. Returns false when the browser has no room, or refuses storage. */
  keep(entries: LibraryEntry[], replacing?: Kept): boolean {
    const textOf = (entry: unknown): string => JSON.stringify(readEntry(entry));
    const present = storedItems().map(([, value]) => textOf(value));
    try {
      for (const text of entries.map(textOf)) {
        if (!present.includes(text)) localStorage.setItem(replacing?.key ?? newKey(), text);
        present.push(text);
      }
      return true;
    } catch {
      return false;
    } finally {
      this.refresh();
    }
  }

  remove({ key }: Kept): void {
    localStorage.removeItem(key);
    this.refresh();
  }
}

export const library = new Library();

export const recruitOf = (character: Character): Recruit => ({
  ...portable(character),
  portrait: character.portrait,
  sheet: { ...character.sheet },
});

/** The fighters of several entries, whose squads may have the same names. */
export const withSquadsApart = (entries: Recruit[][]): Recruit[] =>
  entries.flatMap((fighters, index) =>
    fighters.map((each) => (typeof each.squad === 'string' ? { ...each, squad: `${index}.${each.squad}` } : each)),
  );

export const entryOf = (ruleset: string, shelf: Shelf, name: string, fighters: Recruit[]): LibraryEntry => ({
  version: entryFormat.version,
  ruleset,
  shelf,
  name,
  fighters,
});
