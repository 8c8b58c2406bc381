import * as z from 'zod/mini';
import { isTree, sameJson } from '../base/json.ts';
import { outcome } from '../encounter/events.ts';
import { optionsFor } from '../encounter/options.ts';
import type { Ruleset } from '../encounter/ruleset.ts';
import { isInside } from '../map/squares.ts';
import { stateSchema, type TableState } from '../table/state.ts';
import { viewOf } from '../table/views.ts';
import { labelText } from '../text/phrases.ts';
import { outcomeDetails } from '../text/roll-lines.ts';
import type { Translator } from '../text/translator.ts';

/** Nothing more and nothing less: a field that the schema would drop or change fails too. */
function exactly(schema: z.ZodMiniType): z.ZodMiniType {
  // Successive states share what did not change, which need not be read again.
  const passed = new WeakSet<object>();
  return z.unknown().check(({ value, issues }) => {
    if (isTree(value) && passed.has(value)) return;
    const { success, data, error } = schema.safeParse(value);
    if (!success || !sameJson(data, value)) issues.push({ code: 'custom', input: value, path: error?.issues[0]?.path });
    else if (isTree(value)) passed.add(value);
  });
}

/** Accepts only what the rules could have written, once it is upgraded. */
export const exactState = (rules: Ruleset): z.ZodMiniType => exactly(stateSchema(rules, exactly));

const areDistinct = (values: unknown[]): boolean => new Set(values).size === values.length;

/** Fighters and seats are named after the entry that made them. */
const madeAt = (id: string): number => Number.parseInt(id.slice(1));

/** The first part of a well-shaped state that disagrees with the rest, as it stood after entry `seq`. */
export function incoherence(
  { fight, seats, owners, asks, lastNumber, redo }: TableState,
  seq: number,
): string | undefined {
  const { fighters, order, prompts, turn, marker, action, map, walk, bench = [] } = fight;
  const exists = (id: string | null | undefined): boolean => !id || Object.hasOwn(fighters, id);
  const isPast = (entry: number | null = null): boolean => entry === null || (entry > 1 && entry <= seq);
  const areIssued = (numbers: number[]): boolean => areDistinct(numbers) && numbers.every((each) => each <= lastNumber);
  const everyone = Object.entries(fighters);
  const checks = {
    seats:
      Object.keys(seats).every((id) => madeAt(id) <= seq) && Object.values(seats).some(({ role }) => role === 'gm'),
    owners: Object.values(owners).every((seat) => Object.hasOwn(seats, seat)),
    asks: areIssued(asks.map(({ number }) => number)),
    redo: isPast(redo),
    'fight.fighters': everyone.every(([id, fighter]) => id === fighter.id && madeAt(id) <= seq),
    // Rounds pass until someone has yet to act, so this bounds the loop.
    'fight.round': everyone.every(([, { actedIn }]) => actedIn <= fight.round + 1),
    'fight.conditions': everyone.every(([, { conditions }]) => areIssued(conditions.map(({ id }) => id))),
    'fight.order': order.length === everyone.length && areDistinct(order) && order.every(exists),
    'fight.bench':
      areDistinct([...order, ...bench.map(({ id }) => id)]) && bench.every(({ id, at }) => madeAt(id) <= seq && !at),
    'fight.turn': exists(turn?.fighter) && exists(marker),
    'fight.map': exists(walk?.fighter) && everyone.every(([, { at }]) => !at || (map && isInside(map.rows, at))),
    'fight.prompts':
      areIssued(prompts.map(({ number }) => number)) &&
      prompts.every(({ fighter, other }) => exists(fighter) && exists(other)),
    'fight.action': isPast(action?.seq) && isPast(fight.began),
  };
  return Object.entries(checks).find(([, holds]) => !holds)?.[0];
}

/** Does with a state what every page will do. Throws where a page would. */
export function rehearse(rules: Ruleset, state: TableState, translators: Translator[]): void {
  const { fighters, prompts } = state.fight;
  for (const t of translators) {
    for (const { conditions } of Object.values(fighters)) for (const each of conditions) labelText(t, each);
    for (const prompt of prompts) if ('outcome' in prompt) outcomeDetails(t, outcome.parse(prompt.outcome));
  }
  for (const { fight } of [viewOf(state, 'gm'), viewOf(state, 'public')]) {
    const [prompt] = fight.prompts;
    const allowed = prompt && optionsFor(rules, fight, prompt).find(({ barred }) => !barred);
    if (prompt && allowed) rules.preview(fight, prompt, allowed.move);
  }
}
