import { read } from '../../base/fields.ts';
import { limits } from '../../base/limits.ts';
import { refuse } from '../../base/refusal.ts';
import { everyoneAt, fighterOf, who } from '../../encounter/fighters.ts';
import type { Fighter } from '../../encounter/model.ts';
import { rollTest } from '../../encounter/tests.ts';
import { schemasOf } from '../../rulesets/schemas.ts';
import type { Handlers, TableContext } from '../context.ts';
import type { Ask } from '../state.ts';
import { distinctFighters, ownFighter } from './lookup.ts';
import type { Payloads } from './schemas.ts';
import { tellRoll } from './talk.ts';

type Test = Omit<Ask, 'number' | 'fighter'>;

/** The second of two opposed rolls decides. A secret contest's result is for the GMs alone. */
function decideContest(table: TableContext, fighter: Fighter, total: number, { rival, group, visibility }: Test): void {
  const other = rival && everyoneAt(table.fight).find(({ id }) => id === rival.fighter);
  if (!rival || !other || group === undefined) return;
  if (rival.total === undefined) {
    for (const ask of table.state.asks) if (ask.group === group && ask.rival) ask.rival.total = total;
    return;
  }
  const wins = total === rival.total ? Boolean(rival.losesTies) : total > rival.total;
  const [winner, loser] = wins ? [fighter, other] : [other, fighter];
  const totals = { won: Math.max(total, rival.total), lost: Math.min(total, rival.total) };
  table.tell(
    { type: 'contestDecided', who: who(winner), target: who(loser), group, ...totals },
    visibility === 'public' ? undefined : [],
  );
}

export function takeTest(table: TableContext, fighter: Fighter, test: Test): void {
  const { check, difficulty, visibility, group, rival } = test;
  const tested = rollTest(table, fighter, { check, difficulty, secret: visibility !== 'public' });
  // An opposed roll has no difficulty, not even the usual one.
  const unjudged = rival && { difficulty: undefined, outcome: undefined, critical: undefined };
  tellRoll(table, { ...tested, ...unjudged, group }, visibility);
  decideContest(table, fighter, tested.roll.total, test);
}

/** Who rolls what, for an `askTest`. */
function asksFor(
  table: TableContext,
  { fighters: ids, difficulty, visibility, against, ...command }: Payloads['askTest'],
): Omit<Ask, 'number'>[] {
  const { rules, seq: group } = table;
  const check = read(schemasOf(rules).check, command.check, ['check']);
  const fighters = distinctFighters(table, ids).map(({ id }) => id);
  if (!against)
    return fighters.map((fighter) => ({
      fighter,
      check,
      difficulty: difficulty ?? rules.defaultDifficulty,
      visibility,
      group,
    }));
  const [fighter = ''] = fighters;
  if (fighters.length > 1 || fighter === against.fighter) refuse('malformed', { field: 'against' });
  const resisting = against.check ? read(schemasOf(rules).check, against.check, ['against', 'check']) : check;
  return [
    { fighter, check, visibility, group, rival: { fighter: against.fighter } },
    { fighter: against.fighter, check: resisting, visibility, group, rival: { fighter, losesTies: true } },
  ];
}

export function takeAsk({ state }: TableContext, number: number): Ask {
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
  askTest(table, command) {
    const { rules, fight, state } = table;
    const asked = asksFor(table, command).map((test) => {
      const fighter = fighterOf(fight, test.fighter);
      return { fighter, ask: { ...test, number: 0 }, labels: rules.test(fight, fighter, test.check).labels };
    });
    if (state.asks.length + asked.length > limits.fighters) refuse('too-many-tests', { limit: limits.fighters });
    const pending = state.asks.length;
    // All wait in the list at first, so that an NPC's roll reaches their rival's.
    state.asks.push(...asked.map(({ ask }) => ask));
    for (const { fighter, ask, labels } of asked) {
      if (state.owners[fighter.id]) {
        ask.number = table.nextNumber();
        table.tell({
          type: 'testAsked',
          who: who(fighter),
          check: labels,
          difficulty: ask.difficulty,
          group: ask.group,
        });
      } else {
        state.asks = state.asks.filter((each) => each !== ask);
        takeTest(table, fighter, ask);
      }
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
