import { refuse } from '../base/refusal.ts';
import type { Who } from './events.ts';
import type { Fighter, FighterId, FighterView, Rules } from './model.ts';
import type { Context, Item } from './ruleset.ts';

export interface Roster<F> {
  fighters: Record<FighterId, F>;
  order: FighterId[];
}

export const fighterOf = <F>(fight: Roster<F>, id: FighterId | undefined): F =>
  fight.fighters[id ?? ''] ?? refuse('unknown-fighter');

export const inOrder = <F>(fight: Roster<F>): F[] => fight.order.map((id) => fighterOf(fight, id));

/** The bench too. */
export const everyoneAt = <F>(fight: Roster<F> & { bench?: F[] }): F[] => [...inOrder(fight), ...(fight.bench ?? [])];

export const standing = <F extends FighterView>(fight: Roster<F>): F[] => inOrder(fight).filter(({ out }) => !out);

export const enemiesOf = <F extends FighterView>(fight: Roster<F>, { side }: FighterView): F[] =>
  standing(fight).filter((other) => other.side !== side);

export const standingSides = (fight: Roster<FighterView>): string[] => [
  ...new Set(standing(fight).map(({ side }) => side)),
];

/** Anyone standing may be attacked. Visible enemies come first, as the likely choice. */
export function targetsOf(fight: Roster<FighterView>, attacker: FighterView): FighterId[] {
  const unlikeliness = (other: FighterView): number => (other.side === attacker.side ? 2 : other.hidden ? 1 : 0);
  return standing(fight)
    .filter(({ id }) => id !== attacker.id)
    .sort((a, b) => unlikeliness(a) - unlikeliness(b))
    .map(({ id }) => id);
}

export const isKnown = <R extends Rules>(fighter: FighterView<R> | undefined): fighter is Fighter<R> =>
  fighter?.sheet !== undefined;

export const who = ({ id, name, side }: FighterView): Who => ({ id, name, side });

export function reveal(context: Context, ...fighters: Fighter[]): void {
  for (const fighter of fighters) {
    if (!fighter.hidden) continue;
    delete fighter.hidden;
    context.emit({ type: 'fighterRevealed', who: who(fighter) });
  }
}

export const itemsLeft = (fighter: Fighter, { key, count }: Pick<Item, 'key' | 'count'>): number =>
  Math.max(0, count - (fighter.used[key] ?? 0));

export function spendItem(fighter: Fighter, key: string): void {
  fighter.used[key] = (fighter.used[key] ?? 0) + 1;
}
