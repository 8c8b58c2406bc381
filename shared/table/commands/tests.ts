import { read } from '../../base/fields.ts';
import { limits } from '../../base/limits.ts';
import { refuse } from '../../base/refusal.ts';
import { who } from '../../encounter/fighters.ts';
import type { Fighter } from '../../encounter/model.ts';
import { rollTest } from '../../encounter/tests.ts';
import { schemasOf } from '../../rulesets/schemas.ts';
import type { Handlers, TableContext } from '../context.ts';
import type { Ask } from '../state.ts';
import { distinctFighters, ownFighter } from './lookup.ts';
import { tellRoll } from './talk.ts';

type Test = Omit<Ask, 'number' | 'fighter'>;

function takeTest(table: TableContext, fighter: Fighter, { check, difficulty, visibility }: Test): void {
  tellRoll(table, rollTest(table, fighter, { check, difficulty, secret: visibility !== 'public' }), visibility);
}

function takeAsk({ state }: TableContext, number: number): Ask {
  const ask = state.asks.find((each) => each.number === number) ?? refuse('stale');
  state.asks = state.asks.filter((each) => each !== ask);
  return ask;
}

export const testHandlers: Handlers<'test' | 'askTest' | 'answerTest' | 'cancelTest'> = {
  test(table, command) {
    const { rules, fight, viewer } = table;
    const fighter = ownFighter(table, command.fighter);
    const inOwnTurn = fight.phase === 'fighting' && fight.turn?.fighter === fighter.id;
    if (rules.testsTakeAction && inOwnTurn && viewer.role !== 'gm') refuse('test-takes-action');
    takeTest(table, fighter, { ...command, check: read(schemasOf(rules).check, command.check, ['check']) });
  },

  /** NPCs roll at once; each player is asked to. */
  askTest(table, { fighters: ids, difficulty = table.rules.defaultDifficulty, visibility, ...command }) {
    const { rules, fight, state } = table;
    const test = { check: read(schemasOf(rules).check, command.check, ['check']), difficulty, visibility };
    const asked = distinctFighters(table, ids).map((fighter) => ({
      fighter,
      ...rules.test(fight, fighter, test.check),
    }));
    if (state.asks.length + asked.length > limits.fighters) refuse('too-many-tests', { limit: limits.fighters });
    const pending = state.asks.length;
    for (const { fighter, labels } of asked) {
      if (state.owners[fighter.id]) {
        state.asks.push({ number: table.nextNumber(), fighter: fighter.id, ...test });
        table.tell({ type: 'testAsked', who: who(fighter), check: labels, difficulty });
      } else takeTest(table, fighter, test);
    }
    table.alsoChanged = { asks: state.asks.slice(pending).map(({ number }) => number) };
  },

  answerTest(table, { prompt }) {
    const ask = takeAsk(table, prompt);
    takeTest(table, ownFighter(table, ask.fighter), ask);
  },

  cancelTest(table, { prompt }) {
    const fighter = table.fight.fighters[takeAsk(table, prompt).fighter];
    table.alsoChanged = { asks: [prompt] };
    if (fighter) table.tell({ type: 'testCancelled', who: who(fighter) });
  },
};
