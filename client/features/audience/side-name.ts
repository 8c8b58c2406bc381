import type { FighterView } from '#shared/encounter/model.ts';
import { sideText } from '#shared/text/phrases.ts';
import { t } from '#client/text/locale.svelte.ts';

/** A side of one goes by that fighter's name, as in the arena. */
export function sideName(fighters: FighterView[], side: string): string {
  const members = fighters.filter((fighter) => fighter.side === side && !fighter.hidden);
  return (members.length === 1 && members[0]?.name) || sideText(t, side);
}
