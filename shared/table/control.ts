import type { FighterId, FighterView, Prompt } from '../encounter/model.ts';
import { isDeserted } from './deadlines.ts';
import type { SeatId, Viewer } from './state.ts';
import type { TableView } from './views.ts';

type Seating = Pick<TableView, 'owners' | 'computers'>;

export const controls = ({ owners }: Seating, { role, seat }: Viewer, fighter: FighterId): boolean =>
  role === 'gm' || (seat !== undefined && owners[fighter] === seat);

/** Those whom the next fight can clear away. One who has surrendered is still there to be talked to. */
export const fallenNpcs = <F extends FighterView>({ owners }: Seating, fighters: F[]): F[] =>
  fighters.filter(({ id, out, claimable }) => (out === 'down' || out === 'fled') && !owners[id] && !claimable);

/** Any player may take from an NPC who cannot object. */
export const mayBeLooted = ({ owners }: Seating, { id, out, claimable }: FighterView): boolean =>
  (out === 'down' || out === 'surrendered') && !owners[id] && !claimable;

export const mayAnswer = (table: Seating, viewer: Viewer, prompt: Prompt): boolean =>
  prompt.gm ? viewer.role === 'gm' : controls(table, viewer, prompt.fighter);

/** The player whom a prompt waits for; none when it is the GM's to answer. */
export const playerFor = ({ owners }: Seating, prompt: Pick<Prompt, 'fighter' | 'gm'>): SeatId | undefined =>
  prompt.gm ? undefined : owners[prompt.fighter];

/** A GM's ruling is never the computer's, whoever it concerns. */
export const isComputers = ({ computers }: Seating, prompt: Pick<Prompt, 'fighter' | 'gm'>): boolean =>
  !prompt.gm && computers?.[prompt.fighter] !== undefined;

/** Whether a prompt is this viewer's own, rather than one that a GM may merely step in on. */
export function isFor(
  table: Seating,
  viewer: Viewer,
  prompt: Pick<Prompt, 'fighter' | 'gm'> & { check?: object },
): boolean {
  // A test that the GM asks for is still a person's to roll.
  if (isComputers(table, prompt) && !prompt.check) return false;
  const player = playerFor(table, prompt);
  return player ? player === viewer.seat : viewer.role === 'gm';
}

export const isWaitingFor = (view: TableView, viewer: Viewer): boolean =>
  view.paused
    ? isDeserted(view) && viewer.role === 'gm'
    : [...view.fight.prompts, ...view.asks].some((prompt) => isFor(view, viewer, prompt));
