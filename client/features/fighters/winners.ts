import { inOrder } from '#shared/encounter/fighters.ts';
import type { FightView } from '#shared/encounter/model.ts';
import { listText, sideText } from '#shared/text/phrases.ts';
import { t } from '#client/text/locale.svelte.ts';

const mostNames = 3;

/** The winners by name or, when they are many, by side. Empty when nobody won. */
export function winnersText(fight: FightView): string {
  const names = inOrder(fight).flatMap(({ side, name }) => (side === fight.winner ? name : []));
  return fight.winner && names.length > mostNames ? sideText(t, fight.winner) : listText(t, names);
}
