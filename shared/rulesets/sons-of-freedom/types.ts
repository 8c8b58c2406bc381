import type * as z from 'zod/mini';
import type * as Core from '../../encounter/model.ts';
import type { Context as CoreContext } from '../../encounter/ruleset.ts';
import type { Moves } from './moves.ts';
import type { Check, Entry, fightMemo, question, turnMemo } from './schemas.ts';
import type { Sheet } from './sheet.ts';

export interface SonsOfFreedom extends Core.Rules {
  sheet: Sheet;
  entry: Entry;
  houseRules: { pace: 'live' | 'forum'; wounds: 'persist' | 'stack' | 'once'; blasts: 'single' | 'area' };
  check: Check;
  turnMemo: z.output<typeof turnMemo>;
  fightMemo: z.output<typeof fightMemo>;
  question: z.output<typeof question>;
  move: Moves[keyof Moves];
}

export type Context = CoreContext<SonsOfFreedom>;
export type Fight = Core.FightView<SonsOfFreedom>;
export type Fighter = Core.Fighter<SonsOfFreedom>;
export type Prompt = Core.Prompt<SonsOfFreedom>;
export type Move = SonsOfFreedom['move'];
