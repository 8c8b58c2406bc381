import type { Attacked, Defended } from '../../encounter/events.ts';
import { fighterOf } from '../../encounter/fighters.ts';
import type { Fight } from '../../encounter/model.ts';
import type { FightDeed } from '../../encounter/ruleset.ts';
import { arsenal } from './attack.ts';
import { defences } from './constants.ts';
import { resolve } from './defence.ts';
import { isAboutDeed } from './improvise.ts';
import type { Prompt, SonsOfFreedom } from './types.ts';

function verdictOn(fight: Fight<SonsOfFreedom>, attack: Attacked, defence: Defended, number: number): Prompt | null {
  const [attacker, defender] = [fighterOf(fight, attack.who.id), fighterOf(fight, defence.who.id)];
  const kind = defences.find((each) => each === defence.roll?.kind);
  const weapon = arsenal(fight, attacker).find(
    (each) => each.kind === attack.weapon.kind && (each.name || undefined) === attack.weapon.name,
  );
  if (!weapon || !kind || !defence.roll) return null;
  const blast = attack.blast && (true as const);
  const blow = { total: defence.against, weapon, near: attack.manner !== 'far', blast };
  const outcome = resolve(fight, defender, blow, { with: kind }, defence.roll.total);
  const { exchange } = attack;
  return { kind: 'verdict', number, fighter: defender.id, other: attacker.id, exchange, outcome, blast };
}

/** Until the verdict only GMs are told the outcome, but both rolls are public, so anyone can work it out. */
export function inferPrompts(fight: Fight<SonsOfFreedom>, deeds: FightDeed[]): Prompt[] | null {
  const [prompt] = fight.prompts;
  if (!prompt || (prompt.kind !== 'verdict' && prompt.kind !== 'narrate' && !prompt.blast)) return fight.prompts;
  if (isAboutDeed(prompt)) return fight.prompts;
  const events = deeds.filter((event) => event.exchange === prompt.exchange);
  const attack = events.find((event) => event.type === 'attacked');
  if (!attack) return null;
  const open = fight.prompts.filter(({ kind }) => kind === 'defence');
  const first = Math.max(...fight.prompts.map(({ number }) => number)) + open.length;
  const verdicts = events
    .filter((event) => event.type === 'defended')
    .filter(({ who, outcome }) => !outcome && fight.fighters[who.id]?.out === null)
    .map((defence, index) => verdictOn(fight, attack, defence, first + index));
  return verdicts.every((each) => each !== null) ? [...open, ...verdicts] : null;
}
