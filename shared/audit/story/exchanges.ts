// An attack, from its roll through a new target and the defence to the verdict.
import { sameJson } from '../../base/json.ts';
import type { Attacked, Defended, Judged } from '../../encounter/events.ts';
import type { Events } from '../../table/events.ts';
import { figureOf, requireStanding } from './figures.ts';
import { demand, type OpenAttack, type Reading, type Story } from './model.ts';
import { checkOutcome } from './numbers.ts';

export function followAttack({ story }: Reading, { exchange, who, target, roll }: Attacked): void {
  demand(story.phase === 'fighting' && !story.attacks[exchange], 'out-of-place');
  requireStanding(story, who);
  requireStanding(story, target);
  story.attacks[exchange] = { attacker: who.id, defender: target.id, total: roll.total };
}

export function followRetarget({ story, isFull }: Reading, event: Events['retargeted']): void {
  const { exchange, who, target, total, change } = event;
  const attack = story.attacks[exchange];
  demand(attack?.attacker === who.id && !attack.defence, 'wrong-attack');
  const mayBeVeiled = !isFull && !change && [who, target].some((each) => figureOf(story, each).veiled !== false);
  demand(mayBeVeiled || total === attack.total + (change?.value ?? 0), 'wrong-attack');
  Object.assign(attack, { defender: target.id, total });
}

function attackAnswered({ attacks }: Story, { exchange, who, target }: Defended | Judged): OpenAttack {
  const attack = attacks[exchange];
  demand(attack?.defender === who.id && attack.attacker === target.id, 'wrong-attack');
  return attack;
}

export function followDefence(reading: Reading, event: Defended): void {
  const attack = attackAnswered(reading.story, event);
  demand(!attack.defence && event.against === attack.total, 'wrong-attack');
  attack.defence = { total: event.roll?.total };
  if (!event.outcome) return;
  checkOutcome(reading, event, event.outcome, attack);
  delete reading.story.attacks[event.exchange];
}

/** An adjusted verdict says whatever the GM chose. */
export function followVerdict(reading: Reading, event: Judged): void {
  const attack = attackAnswered(reading.story, event);
  demand(attack.defence, 'wrong-attack');
  if (event.ruling === 'confirm') checkOutcome(reading, event, event.outcome, attack);
  if (event.ruling === 'void') demand(sameJson(event.outcome, { hit: false }), 'wrong-hit');
  delete reading.story.attacks[event.exchange];
}
