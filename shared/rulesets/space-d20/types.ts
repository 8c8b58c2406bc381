import type * as z from 'zod/mini';
import type * as Core from '../../encounter/model.ts';
import type { Context as CoreContext } from '../../encounter/ruleset.ts';
import type { Check, Moves } from './moves.ts';
import type { Entry, fightMemo, question, turnMemo } from './schemas.ts';
import type { Sheet } from './sheet.ts';

export interface SpaceD20 extends Core.Rules {
  sheet: Sheet;
  entry: Entry;
  houseRules: { fortitude: 'difficulty' | 'attack'; reflex: 'free' | 'action' };
  check: Check;
  turnMemo: z.output<typeof turnMemo>;
  fightMemo: z.output<typeof fightMemo>;
  question: z.output<typeof question>;
  move: Moves[keyof Moves];
}

export type Context = CoreContext<SpaceD20>;
export type Fight = Core.FightView<SpaceD20>;
export type Fighter = Core.Fighter<SpaceD20>;
export type Prompt = Core.Prompt<SpaceD20>;
export type Turn = Core.Turn<SpaceD20>;
export type Move = SpaceD20['move'];
