// Whom a table is waiting for, and for what.
import type { FighterId, Prompt } from '../encounter/model.ts';
import { isComputers, playerFor } from '../table/control.ts';
import { isDeserted } from '../table/deadlines.ts';
import type { SeatId } from '../table/state.ts';
import type { TableView } from '../table/views.ts';

export interface Call {
  kind: 'move' | 'defence' | 'test' | 'verdict' | 'deserted';
  /** It stays the same through the several prompts of one turn. */
  id: string;
  fighter?: FighterId;
  seats: SeatId[];
  /** Only one that holds with nobody online. */
  deadline?: number;
}

const kindOf = ({ gm, kind }: Prompt): Call['kind'] => (gm ? 'verdict' : kind === 'defence' ? kind : 'move');

/** All that waits for a person, as far as this view shows. */
export function callsIn(view: TableView): Call[] {
  const { seats, fight, asks, clock, settings } = view;
  const gms = Object.keys(seats).filter((seat) => seats[seat]?.role === 'gm');
  if (view.paused) return isDeserted(view) ? [{ kind: 'deserted', id: 'deserted', seats: gms }] : [];

  function call(kind: Call['kind'], id: string, asked: Pick<Prompt, 'fighter' | 'gm'>, deadline?: number): Call {
    const player = playerFor(view, asked);
    const isReal = settings.timerRuns === 'always';
    return {
      kind,
      id,
      fighter: asked.fighter,
      seats: player ? [player] : gms,
      deadline: isReal ? deadline : undefined,
    };
  }
  const prompts = fight.prompts.filter((prompt) => !isComputers(view, prompt));
  const idOf = ({ kind, fighter, exchange }: Prompt): string => [kind, fighter, exchange, fight.round].join();
  return [
    ...prompts.map((prompt) => call(kindOf(prompt), idOf(prompt), prompt, clock?.deadline)),
    ...asks.map((ask) => call('test', `${ask.number}`, ask, ask.deadline)),
  ];
}

/** The calls of `after` that were not there before. */
export const newCalls = (before: Call[], after: Call[]): Call[] =>
  after.filter(({ id, seats }) => !before.some((old) => old.id === id && old.seats.join() === seats.join()));
