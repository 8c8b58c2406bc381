// What players see of this rule set's own state.
import type { EveryField } from '../../base/json.ts';
import { fighterOf } from '../../encounter/fighters.ts';
import type { Question } from '../../encounter/model.ts';
import type { Shot } from './schemas.ts';
import type { Fight, Prompt, SpaceD20, Turn } from './types.ts';

export function publicQuestion(fight: Fight, prompt: Prompt): Question<SpaceD20> {
  if (prompt.kind === 'opportunity') return { kind: prompt.kind, provoked: prompt.provoked };
  if (prompt.kind !== 'defence') return { kind: prompt.kind };
  const { total, damage, opportunity, cover, effects } = prompt.shot;
  const { veiled } = fighterOf(fight, prompt.other);
  const shot: EveryField<Shot> = {
    total,
    opportunity,
    cover,
    damage: veiled ? undefined : damage,
    effects: veiled ? undefined : effects,
  };
  return { kind: prompt.kind, shot };
}

/** A veiled fighter's metres would give away the speed on the sheet. */
export function publicTurn(fight: Fight, turn: Turn): Pick<Turn, 'left' | 'memo'> {
  if (fighterOf(fight, turn.fighter).veiled) return { left: { standard: turn.left.standard ?? 0 }, memo: { speed: 0 } };
  const { speed, full, moving, ended } = turn.memo;
  const memo: EveryField<SpaceD20['turnMemo']> = { speed, full, moving, ended };
  return { left: turn.left, memo };
}
