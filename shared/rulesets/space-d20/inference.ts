import type { Fight, FighterId } from '../../encounter/model.ts';
import type { FightDeed } from '../../encounter/ruleset.ts';
import { ambushed } from './surprise.ts';
import type { Prompt, SpaceD20 } from './types.ts';

const after = (ids: FighterId[], id: FighterId | undefined): FighterId[] => ids.slice(ids.indexOf(id ?? '') + 1);

/** The enemies that the latest move turned its back on, in the order in which they strike. */
function passedBy(deeds: FightDeed[]): FighterId[] {
  const turnsBack = (event: FightDeed): boolean => event.type === 'acted' && event.deed === 'turnedBack';
  const upToMove = deeds.slice(0, deeds.findLastIndex(turnsBack) + 1);
  return upToMove
    .slice(upToMove.findLastIndex((event) => !turnsBack(event)) + 1)
    .flatMap(({ target }) => target?.id ?? []);
}

/** A view has only the ambush or opportunity attack at hand. The others follow it in turn order. */
export function inferPrompts(fight: Fight<SpaceD20>, deeds: FightDeed[]): Prompt[] {
  const { prompts, turn } = fight;
  const [prompt] = prompts;
  if (!prompt || fight.phase !== 'fighting') return prompts;
  const queued = (ids: FighterId[], kind: 'ambush' | 'opportunity', other?: FighterId): Prompt[] => [
    ...prompts,
    ...ids.map((fighter, index) => ({ kind, fighter, other, number: prompt.number + index + 1 })),
  ];
  if (fight.round === 0) return queued(after(ambushed(fight), prompt.fighter), 'ambush');
  if (!turn?.memo.moving) return prompts;
  const striking = prompt.kind === 'defence' ? prompt.other : prompt.fighter;
  return queued(after(passedBy(deeds), striking), 'opportunity', turn.fighter);
}
