// Elo ratings, from the final results in their order.
import { sameJson } from '../base/json.ts';
import { type Draft, everyOn } from './draft.ts';
import { counts } from './lists.ts';
import type { Ending, Standing, Table } from './records.ts';

export const unranked: Standing = { rating: 1000, wins: 0, losses: 0, draws: 0 };

/** The most that one result can move a rating. */
const stake = 32;

export function afterResult([first, second]: [Standing, Standing], winner: Ending['winner']): [Standing, Standing] {
  const expected = 1 / (1 + 10 ** ((second.rating - first.rating) / 400));
  const gain = Math.round(stake * ((winner === null ? 0.5 : 1 - winner) - expected));
  const moved = ({ rating, wins, losses, draws }: Standing, side: number, change: number): Standing => ({
    rating: rating + change,
    wins: wins + Number(winner === side),
    losses: losses + Number(winner === 1 - side),
    draws: draws + Number(winner === null),
  });
  return [moved(first, 0, gain), moved(second, 1, -gain)];
}

/** Standings by character, which `add` builds up a result at a time. */
export class Standings extends Map<string, Standing> {
  of(character: string): Standing {
    return this.get(character) ?? unranked;
  }

  add(table: Table): void {
    const { sides, result } = table;
    if (!sides || !result) return;
    const [first, second] = [sides[0].character, sides[1].character];
    const before: [Standing, Standing] = [this.of(first), this.of(second)];
    const after = counts(table) ? afterResult(before, result.winner) : before;
    this.set(first, after[0]).set(second, after[1]);
  }
}

/** For the newest result, which changes only its own two standings. */
export async function countResult(draft: Draft, table: Table): Promise<void> {
  const characters = await Promise.all((table.sides ?? []).map(({ character }) => draft.get('character', character)));
  const standings = new Standings(characters.map(({ id, standing }) => [id, standing]));
  standings.add(table);
  for (const character of characters) character.standing = standings.of(character.id);
}

/** For a result that has been annulled or corrected, which changes every later rating that it led to. */
export async function recount(draft: Draft, changed: Table): Promise<void> {
  const [was, is] = [new Standings(), new Standings()];
  for await (const table of everyOn(draft.reader, 'table', 'ranked')) {
    was.add(table);
    is.add(table.id === changed.id ? changed : table);
  }
  for (const [id, standing] of is) {
    const character = sameJson(standing, was.get(id)) ? undefined : await draft.find('character', id);
    if (character) character.standing = standing;
  }
}
