import type { FighterView } from '#shared/encounter/model.ts';
import type { Viewer } from '#shared/table/state.ts';
import type { TableView } from '#shared/table/views.ts';

const opposite = (side: string): string => (side === 'A' ? 'B' : 'A');

/** NPCs stay together. Players join against the NPCs if there are any, and otherwise against each other. */
export function likelySide({ fight, owners }: TableView, you: Viewer): string {
  const fighters = Object.values(fight.fighters);
  const isNpc = ({ id, claimable }: FighterView): boolean => !owners[id] && !claimable;
  const npc = fighters.findLast(isNpc);
  const onSide = (side: string): number => fighters.filter((fighter) => fighter.side === side).length;
  if (you.role === 'gm') return npc?.side ?? (onSide('B') > onSide('A') ? 'A' : 'B');
  const own = fighters.find(({ id }) => owners[id] === you.seat);
  return own?.side ?? (npc ? opposite(npc.side) : onSide('A') > onSide('B') ? 'B' : 'A');
}
