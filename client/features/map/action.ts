// What the latest entry did on the map: where to look, and what to draw.
import { enemiesOf } from '#shared/encounter/fighters.ts';
import type { FighterId, FighterView, FightView } from '#shared/encounter/model.ts';
import type { Ruleset } from '#shared/encounter/ruleset.ts';
import { metresBetween, type Rows, type Square } from '#shared/map/squares.ts';
import type { TableEvent } from '#shared/table/events.ts';
import { sideColour } from '#client/ui/sides.ts';
import type { Highlight } from '../stage/highlight.ts';
import { blastSquares, type Drawing, measured } from './drawing.ts';

export function walksIn(events: TableEvent[]): Record<FighterId, Square[]> {
  return Object.fromEntries(events.flatMap((event) => (event.type === 'walked' ? [[event.who.id, event.path]] : [])));
}

/** The deed on the stage, if it has a place on the map. */
function deedOf(highlight: Highlight | undefined): Extract<TableEvent, { type: 'attacked' | 'acted' }> | undefined {
  if (highlight?.kind === 'exchange') return highlight.attack;
  return highlight?.kind === 'single' && highlight.event.type === 'acted' ? highlight.event : undefined;
}

/** The squares of those involved, those struck first. */
export function involvedIn({ fighters }: FightView, highlight: Highlight | undefined): Square[] {
  const deed = deedOf(highlight);
  const parties = deed ? [...(deed.blast?.caught ?? [deed.target]), deed.who] : [];
  const squares = [...parties.map((who) => fighters[who?.id ?? '']?.at), deed?.blast?.at];
  return squares.filter((at) => at !== undefined);
}

/** The nearest enemy's square, as a list of one or none. */
export function nearestEnemyOf(fight: FightView, fighter: FighterView | undefined): Square[] {
  const from = fighter?.at;
  if (!from) return [];
  const squares = enemiesOf(fight, fighter).flatMap(({ at }) => (at ? [at] : []));
  return squares.sort((a, b) => metresBetween(from, a) - metresBetween(from, b)).slice(0, 1);
}

export function shotOf(rules: Ruleset, { fighters }: FightView, rows: Rows, highlight: Highlight | undefined): Drawing {
  const deed = deedOf(highlight);
  const [from, to] = [fighters[deed?.who.id ?? '']?.at, deed?.blast?.at ?? fighters[deed?.target?.id ?? '']?.at];
  if (!deed || !from || !to) return {};
  const colour = sideColour(deed.who.side);
  if (deed.blast) return { line: { from, to, colour }, blast: blastSquares(rows, to, deed.blast.radius) };
  return measured(rules, rows, from, to, colour);
}

/** Whether the stage's deed is still the last thing that happened on the map, so that its line is where it was shot. */
export function isFresh(highlight: Highlight | undefined, since: (seq: number) => TableEvent[]): boolean {
  const moves = new Set<TableEvent['type']>(['walked', 'placed', 'doorUsed', 'mapChanged', 'undone']);
  const movesOn = (event: TableEvent): boolean => moves.has(event.type) || (event.type === 'acted' && !event.exchange);
  return highlight !== undefined && !since(highlight.seq).some(movesOn);
}
