// An attack, from its roll through a new target and the defence to the verdict.
import { sameJson } from '../../base/json.ts';
import type { Attacked, Defended, Judged } from '../../encounter/events.ts';
import type { Events } from '../../table/events.ts';
import { figureOf, requireStanding } from './figures.ts';
import { attackKey, demand, type OpenAttack, type StoryContext, type Story } from './model.ts';
import { checkOutcome } from './numbers.ts';

const keysIn = ({ attacks }: Story, exchange: number): string[] =>
  Object.keys(attacks).filter((key) => key.startsWith(`${exchange} `));

export function followAttack({ story }: StoryContext, { exchange, who, target, roll, blast }: Attacked): void {
  demand(story.phase === 'fighting' && keysIn(story, exchange).length === 0, 'out-of-place');
  demand(!blast || blast.caught[0]?.id === target.id, 'wrong-attack');
  requireStanding(story, who);
  for (const defender of blast?.caught ?? [target]) {
    requireStanding(story, defender);
    const attack: OpenAttack = { attacker: who.id, total: roll.total, blast: blast && true };
    story.attacks[attackKey(exchange, defender)] = attack;
  }
}

export function followRetarget({ story, isFull }: StoryContext, event: Events['retargeted']): void {
  const { exchange, who, target, total, change } = event;
  const [key = ''] = keysIn(story, exchange);
  const attack = story.attacks[key];
  demand(attack?.attacker === who.id && !attack.defence && !attack.blast, 'wrong-attack');
  const mayBeVeiled = !isFull && !change && [who, target].some((each) => figureOf(story, each).veiled !== false);
  demand(mayBeVeiled || total === attack.total + (change?.value ?? 0), 'wrong-attack');
  delete story.attacks[key];
  story.attacks[attackKey(exchange, target)] = { attacker: who.id, total };
}

function attackAnswered({ attacks }: Story, { exchange, who, target }: Defended | Judged): OpenAttack {
  const attack = attacks[attackKey(exchange, who)];
  demand(attack?.attacker === target.id, 'wrong-attack');
  return attack;
}

export function followDefence(reading: StoryContext, event: Defended): void {
  const attack = attackAnswered(reading.story, event);
  demand(!attack.defence && event.against === attack.total, 'wrong-attack');
  attack.defence = { total: event.roll?.total };
  if (!event.outcome) return;
  checkOutcome(reading, event, event.outcome, attack);
  delete reading.story.attacks[attackKey(event.exchange, event.who)];
}

/** An adjusted verdict says whatever the GM chose. */
export function followVerdict(reading: StoryContext, event: Judged): void {
  const attack = attackAnswered(reading.story, event);
  demand(attack.defence, 'wrong-attack');
  if (event.ruling === 'confirm') checkOutcome(reading, event, event.outcome, attack);
  if (event.ruling === 'void') demand(sameJson(event.outcome, { hit: false }), 'wrong-hit');
  delete reading.story.attacks[attackKey(event.exchange, event.who)];
}
