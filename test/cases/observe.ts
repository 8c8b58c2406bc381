import { isDeepStrictEqual } from 'node:util';
import type { TableEvent } from '#shared/table/events.ts';
import type { Cast } from '../support/cast.ts';
import type { Expectation } from './format.ts';

/** Everything that a step can expect. Of several attacks in one step, the last counts. */
function observe(table: Cast, events: TableEvent[]): Record<string, unknown> {
  const { fight, rules } = table;
  const fighters = Object.values(table.state.fight.fighters);
  const defended = events.findLast((event) => event.type === 'defended');
  const outcome = events.findLast((event) => event.type === 'judged')?.outcome ?? defended?.outcome;
  const tested = events.findLast((event) => event.type === 'tested');
  const deeds = events.flatMap((event) => (event.type === 'acted' ? [event.deed] : []));
  const perFighter = (value: (fighter: (typeof fighters)[number]) => unknown) =>
    Object.fromEntries(fighters.map((fighter) => [table.nameOf(fighter.id), value(fighter)]));
  return {
    attack: defended?.against,
    defence: defended && (defended.roll?.total ?? null),
    hit: outcome?.hit,
    critical: outcome?.critical ?? null,
    total: tested?.roll.total,
    outcome: tested?.outcome,
    escaped: deeds.includes('ran') ? deeds.includes('escaped') : undefined,
    damage: perFighter(({ damage }) => damage),
    hp: perFighter(({ sheet, damage }) => Math.max(0, rules.capacity(sheet) - damage)),
    at: perFighter(({ at }) => at),
    hidden: fighters.filter(({ hidden }) => hidden).map(({ id }) => table.nameOf(id)),
    caught: events.flatMap(
      (event) => ('blast' in event && event.blast?.caught.map(({ id }) => table.nameOf(id))) || [],
    ),
    left: fight.turn?.left ?? null,
    order: table.order,
    turn: table.turn,
    round: fight.round,
    winner: fight.winner,
  };
}

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

function compare(expected: unknown, actual: unknown, path: string[]): string[] {
  if (isRecord(expected) && isRecord(actual)) {
    return Object.entries(expected).flatMap(([key, value]) => compare(value, actual[key], [...path, key]));
  }
  if (isDeepStrictEqual(expected, actual)) return [];
  return [`${path.join('.')}: expected ${JSON.stringify(expected)}, got ${JSON.stringify(actual) ?? 'nothing'}`];
}

/** One line for each expected value that the table did not give. */
export const mismatches = (table: Cast, events: TableEvent[], expected: Omit<Expectation, 'refused'>): string[] =>
  compare(expected, observe(table, events), []);
