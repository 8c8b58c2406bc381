// What players see of this rule set's own state.
import type { EveryField } from '../../base/json.ts';
import { fighterOf } from '../../encounter/fighters.ts';
import type { Question, Turn } from '../../encounter/model.ts';
import type { Blow } from './schemas.ts';
import type { Fight, Prompt, SonsOfFreedom } from './types.ts';

/** The defender needs a custom weapon's effects, but its bonus is one of a veiled attacker's numbers. */
function publicBlow({ weapon, total, near, cover, blast }: Blow, veiled: boolean | undefined): EveryField<Blow> {
  const { effects } = weapon;
  return {
    total,
    weapon: veiled && effects ? { ...weapon, effects: { ...effects, attack: 0 } } : weapon,
    near,
    cover,
    blast,
  };
}

export function publicQuestion(fight: Fight, prompt: Prompt): Question<SonsOfFreedom> {
  if (prompt.kind === 'defence') {
    return { kind: prompt.kind, blow: publicBlow(prompt.blow, fighterOf(fight, prompt.other).veiled) };
  }
  if (prompt.kind === 'chase') return { kind: prompt.kind, against: prompt.against };
  if (prompt.kind === 'verdict' && prompt.part) return { kind: prompt.kind, part: prompt.part };
  return prompt.kind === 'narrate' ? { kind: prompt.kind, part: prompt.part } : { kind: prompt.kind };
}

export function publicTurn(_fight: Fight, turn: Turn<SonsOfFreedom>): Pick<Turn<SonsOfFreedom>, 'left' | 'memo'> {
  const memo: EveryField<SonsOfFreedom['turnMemo']> = { flight: turn.memo.flight };
  return { left: turn.left, memo };
}

export const publicMemo = ({ memo }: Fight): EveryField<SonsOfFreedom['fightMemo']> => ({
  attackResolved: memo.attackResolved,
});
