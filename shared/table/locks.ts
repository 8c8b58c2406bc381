// What a community's tables do not allow. The rules refuse by this, and screens leave those controls out.
import type { Command } from './commands/schemas.ts';
import type { TableState, Viewer } from './state.ts';

/** Allowed once a result is final: talk, the closing narration, and the commands of the clock and the community. */
const afterFinal = [
  'say',
  'roll',
  'reveal',
  'setNotes',
  'answer',
  'wakeClock',
  'admit',
  'dismiss',
  'callOff',
  'correctResult',
] as const;

/** Whatever is not listed could change a sheet or who fights, so a new command is refused until it is. */
const inDuel = new Set<Command['type']>([
  ...afterFinal,
  ...(['test', 'answerTest', 'askTest', 'cancelTest', 'place', 'setMap', 'paint', 'setScene', 'endScene'] as const),
  ...(['pause', 'skip', 'giveTurn', 'reorder', 'setInitiative', 'rerollInitiative', 'undo', 'redo'] as const),
  ...(['setDamage', 'changeHealth', 'setOut', 'setLeft', 'setItem', 'retarget', 'grantAttack'] as const),
  ...(['addCondition', 'addModifier', 'removeCondition', 'endFight', 'resumeFight', 'configure'] as const),
  ...(['startDuel', 'timeout', 'confirmResult', 'contestResult'] as const),
]);

export function lockOn(
  { home, duel }: Pick<TableState, 'home' | 'duel'>,
  type: Command['type'],
): 'community-table' | 'result-final' | 'duel-locked' | undefined {
  if (home && (type === 'join' || type === 'setRole' || type === 'removeSeat')) return 'community-table';
  if (duel?.result?.final && !afterFinal.some((each) => each === type)) return 'result-final';
  return duel && !inDuel.has(type) ? 'duel-locked' : undefined;
}

/** In a duel there may be no referee to undo a bonus that a player gives themselves. */
export const maySetSituation = ({ duel }: Pick<TableState, 'duel'>, { role }: Viewer): boolean =>
  !duel || role === 'gm';
