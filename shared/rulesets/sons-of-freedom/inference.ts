import { fighterOf } from '../../encounter/fighters.ts';
import type { Fight } from '../../encounter/model.ts';
import type { FightDeed } from '../../encounter/ruleset.ts';
import { arsenal } from './attack.ts';
import { defences } from './constants.ts';
import { resolve } from './defence.ts';
import type { Prompt, SonsOfFreedom } from './types.ts';

/** Until the verdict only GMs are told the outcome, but both rolls are public, so anyone can work it out. */
export function inferPrompts(fight: Fight<SonsOfFreedom>, deeds: FightDeed[]): Prompt[] | null {
  const [prompt] = fight.prompts;
  if (prompt?.kind !== 'verdict' && prompt?.kind !== 'narrate') return fight.prompts;
  const { number, exchange } = prompt;
  const events = deeds.filter((event) => event.exchange === exchange);
  const attack = events.find((event) => event.type === 'attacked');
  const defence = events.find((event) => event.type === 'defended');
  const kind = defences.find((each) => each === defence?.roll?.kind);
  if (!attack || !defence?.roll || !kind) return null;

  const [attacker, defender] = [fighterOf(fight, attack.who.id), fighterOf(fight, defence.who.id)];
  const weapon = arsenal(fight, attacker).find(
    (each) => each.kind === attack.weapon.kind && (each.name || undefined) === attack.weapon.name,
  );
  if (!weapon) return null;
  const blow = { total: defence.against, weapon, near: attack.manner !== 'far' };
  const outcome = resolve(fight, defender, blow, { with: kind }, defence.roll.total);
  return [{ kind: 'verdict', number, fighter: defender.id, other: attacker.id, exchange, outcome }];
}
