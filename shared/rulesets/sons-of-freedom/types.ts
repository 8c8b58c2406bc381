import type { Outcome } from '../../encounter/events.ts';
import type * as Core from '../../encounter/model.ts';
import type { Context as CoreContext } from '../../encounter/ruleset.ts';
import type { Check, Moves } from './moves.ts';
import type { Sheet } from './sheet.ts';
import type { Weapon } from './weapons.ts';

/** An attack on its way to the defender. */
export interface Blow {
  total: number;
  weapon: Weapon;
  near: boolean;
}

export interface Flight {
  caught: boolean;
  /** Opponents who have yet to say whether they chase. */
  undecided: Core.FighterId[];
}

export interface SonsOfFreedom extends Core.Rules {
  sheet: Sheet;
  houseRules: { pace: 'live' | 'forum'; wounds: 'persist' | 'stack' | 'once' };
  check: Check;
  memo: { flight?: Flight };
  question:
    | { kind: 'defence'; blow: Blow }
    | { kind: 'opportunity' }
    | { kind: 'chase'; against: number }
    /** Only GMs see the outcome before the verdict. */
    | { kind: 'verdict'; outcome?: Outcome }
    | { kind: 'narrate'; part: 'attack' | 'defence' | 'closing' };
  move: Moves[keyof Moves];
}

export type Context = CoreContext<SonsOfFreedom>;
export type Fight = Core.FightView<SonsOfFreedom>;
export type Fighter = Core.Fighter<SonsOfFreedom>;
export type Prompt = Core.Prompt<SonsOfFreedom>;
export type Move = SonsOfFreedom['move'];
