import { inOrder } from '#shared/encounter/fighters.ts';
import type { FighterView, FightView } from '#shared/encounter/model.ts';
import { sideText } from '#shared/text/phrases.ts';
import { t } from '#client/text/locale.svelte.ts';

export interface Team {
  side: string;
  /** A side of one goes by that fighter's name. */
  name: string;
  members: FighterView[];
}

/** Sorted by side, as on the stage, so that nobody changes corner when the order does. */
export function teamsOf(fight: FightView): Team[] {
  const fighters = inOrder(fight);
  return [...new Set(fighters.map(({ side }) => side))].sort().map((side) => {
    const members = fighters.filter((fighter) => fighter.side === side);
    return { side, members, name: (members.length === 1 && members[0]?.name) || sideText(t, side) };
  });
}
