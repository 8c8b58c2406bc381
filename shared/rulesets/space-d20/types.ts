import type * as Core from '../../encounter/model.ts';
import type { Context as CoreContext } from '../../encounter/ruleset.ts';
import type { Check, Moves } from './moves.ts';
import type { Sheet } from './sheet.ts';

/** An attack on its way to the defender. */
export interface Shot {
  total: number;
  /** The weapon's damage dice. Players do not see those of a veiled attacker. */
  damage?: string;
  opportunity?: true;
}

export interface SpaceD20 extends Core.Rules {
  sheet: Sheet;
  houseRules: { fortitude: 'difficulty' | 'attack'; reflex: 'free' | 'action' };
  check: Check;
  /** `moving` is a move that waits for its opportunity attacks. */
  memo: { speed: number; full?: true; moving?: number; ended?: true };
  question: { kind: 'defence'; shot: Shot } | { kind: 'opportunity' } | { kind: 'ambush' };
  move: Moves[keyof Moves];
}

export type Context = CoreContext<SpaceD20>;
export type Fight = Core.FightView<SpaceD20>;
export type Fighter = Core.Fighter<SpaceD20>;
export type Prompt = Core.Prompt<SpaceD20>;
export type Turn = Core.Turn<SpaceD20>;
export type Move = SpaceD20['move'];
