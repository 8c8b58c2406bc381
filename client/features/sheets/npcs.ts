import type { FighterView } from '#shared/encounter/model.ts';
import type { TableView } from '#shared/table/views.ts';

export const npcsOf = ({ fight, owners }: TableView): FighterView[] =>
  Object.values(fight.fighters).filter(({ id, claimable }) => !owners[id] && !claimable);

/** Players who took the side of NPCs that they could not see, and the side where the other players are. */
export function strayPlayers(view: TableView): { strays: FighterView[]; side: string } | undefined {
  const npcSides = npcsOf(view).map(({ side }) => side);
  const hiddenSides = npcsOf(view).flatMap(({ hidden, side }) => (hidden ? side : []));
  const players = Object.values(view.fight.fighters).filter(({ id }) => view.owners[id]);
  const strays = players.filter(({ side }) => hiddenSides.includes(side));
  const side = players.find((player) => !npcSides.includes(player.side))?.side;
  return side && strays.length > 0 ? { strays, side } : undefined;
}

/** A practice with only its opponent. Whoever took that fighter, or joined its side, would have nobody to fight. */
export const awaitsRival = ({ settings, fight }: TableView): boolean =>
  Boolean(settings.practice) && Object.keys(fight.fighters).length === 1;
