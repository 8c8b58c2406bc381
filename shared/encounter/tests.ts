import type { Tested } from './events.ts';
import { who } from './fighters.ts';
import type { Fighter } from './model.ts';
import { roll } from './rolls.ts';
import type { Context } from './ruleset.ts';

export interface TestRequest {
  check: object;
  difficulty?: number;
  secret?: boolean;
}

export function rollTest(context: Context, fighter: Fighter, request: TestRequest): Tested {
  const { rules, fight } = context;
  const { labels, modifiers, on = 'test' } = rules.test(fight, fighter, request.check);
  const rolled = roll(context, fighter, { kind: 'test', on, modifiers, secret: request.secret });
  const difficulty = request.difficulty ?? rules.defaultDifficulty;
  const verdict = difficulty === undefined ? {} : { difficulty, ...rules.judgeTest(rolled.total, difficulty) };
  return { type: 'tested', who: who(fighter), check: labels, roll: rolled, ...verdict };
}
