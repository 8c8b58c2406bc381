import { metresBetween } from '../map/squares.ts';
import type { Attacked, Blast } from './events.ts';
import { who } from './fighters.ts';
import type { Fighter, FighterView, PromptHead, Rules } from './model.ts';
import type { Impact } from './places.ts';
import type { Context, Preview } from './ruleset.ts';

export const blastIn = ({ at, blast, victims }: Impact<Fighter>): Blast | undefined =>
  blast ? { at, radius: blast, caught: victims.map(who) } : undefined;

/** Tells the table of an attack. Returns what the prompt of each of its defences starts from. */
export function announceAttack<R extends Rules>(
  context: Context<R>,
  attacker: Fighter<R>,
  impact: Impact<Fighter<R>>,
  told: Pick<Attacked, 'weapon' | 'manner' | 'aim' | 'text' | 'roll'>,
): Pick<PromptHead, 'other' | 'exchange' | 'together' | 'blast'> {
  const [first] = impact.victims;
  const blast = blastIn(impact);
  if (!first) {
    context.emit({ type: 'acted', deed: 'blasted', who: who(attacker), text: told.text, rolls: [told.roll], blast });
    return {};
  }
  const exchange = context.nextNumber();
  const metres = attacker.at && impact.at && metresBetween(attacker.at, impact.at);
  context.emit({ type: 'attacked', exchange, who: who(attacker), target: who(first), ...told, metres, blast });
  return { other: attacker.id, exchange, ...(blast && { together: true, blast: true }) };
}

/** The odds of an attack. A blast has them for each of the caught, and its own are those against the likeliest enemy. */
export function oddsOf<F extends FighterView>(
  attacker: FighterView,
  { victims, blast }: Impact<F>,
  chanceAgainst: (victim: F) => number | undefined,
): Pick<Preview, 'chance' | 'caught'> {
  const caught = victims.map((victim) => ({ fighter: victim.id, chance: chanceAgainst(victim) }));
  const chances = caught.flatMap(({ chance }, index) =>
    blast && victims[index]?.side === attacker.side ? [] : (chance ?? []),
  );
  return { ...(chances.length > 0 && { chance: Math.max(...chances) }), ...(blast && { caught }) };
}
