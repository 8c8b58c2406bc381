import * as z from 'zod/mini';
import type { Ruleset } from '../encounter/ruleset.ts';
import { settings } from '../protocol/commands.ts';
import { appearance, between, fighterId, seatId, serial } from '../protocol/fields.ts';
import { limits } from '../protocol/limits.ts';
import { condition, count, long, optional, short, type StoredShapes, upTo, yes } from '../protocol/stored.ts';
import { schemasOf } from '../rulesets/schemas.ts';
import { sameJson } from '../table/diff.ts';

/** Nothing more and nothing less: a field that the schema would drop or fill in fails too. */
const exactly = <T>(schema: z.ZodMiniType<T>): z.ZodMiniType<unknown> =>
  z.unknown().check(({ value, issues }) => {
    const { success, data, error } = schema.safeParse(value);
    if (!success || !sameJson(data, value)) issues.push({ code: 'custom', input: value, path: error?.issues[0]?.path });
  });

/** Successive states share what did not change, which need not be read again. */
function once<T>(schema: z.ZodMiniType<T>): z.ZodMiniType<unknown> {
  const passed = new WeakSet<object>();
  const exact = exactly(schema);
  return z.unknown().check(({ value, issues }) => {
    if (value instanceof Object && passed.has(value)) return;
    const { error } = exact.safeParse(value);
    if (error) issues.push({ code: 'custom', input: value, path: error.issues[0]?.path });
    else if (value instanceof Object) passed.add(value);
  });
}

const keyed = (most: number, key: z.ZodMiniString<string>, value: z.ZodMiniType): z.ZodMiniType<unknown> =>
  once(z.record(key, value).check(z.refine((record) => Object.keys(record).length <= most)));

export function stateSchema(rules: Ruleset, shapes: StoredShapes): z.ZodMiniType<unknown> {
  const fighter = z.object({
    ...appearance,
    id: fighterId,
    name: short,
    side: short.check(z.minLength(1)),
    out: z.nullable(z.enum(['down', 'fled', 'surrendered'])),
    initiative: z.nullable(z.int()),
    actedIn: count,
    conditions: once(upTo(limits.listLength * 2, condition)),
    hidden: yes,
    veiled: yes,
    claimable: yes,
    sheet: once(schemasOf(rules).sheet),
    damage: z.number().check(z.gte(0)),
    used: keyed(1_000, short, z.int()),
    turnsTaken: count,
    squad: optional(short),
  });
  const promptHead = z.object({
    number: serial,
    fighter: fighterId,
    other: optional(fighterId),
    exchange: optional(serial),
    gm: yes,
    together: yes,
    lasting: yes,
  });
  const question = z.union([z.object({ kind: z.enum(['turn', 'initiative']) }), shapes.question]);
  const houseRules = Object.entries(rules.houseRules).map(([option, values]) => [option, z.enum(values)]);
  const fight = z.object({
    phase: z.enum(['setup', 'initiative', 'fighting', 'over']),
    houseRules: once(z.object(Object.fromEntries(houseRules))),
    mode: z.nullable(short.check(z.refine((mode) => rules.modes.includes(mode)))),
    fighters: keyed(limits.fighters, fighterId, once(fighter)),
    order: once(upTo(limits.fighters, fighterId)),
    round: count,
    turn: z.nullable(z.object({ fighter: fighterId, left: shapes.left, memo: shapes.memo, started: yes })),
    marker: z.nullable(fighterId),
    prompts: once(upTo(limits.fighters * 5, z.intersection(promptHead, question))),
    winner: z.nullable(short),
    attackResolved: z.boolean(),
    began: z.nullable(serial),
    resumed: z.boolean(),
    action: z.nullable(z.object({ seq: serial, open: z.boolean(), seen: z.boolean() })),
  });
  const ask = z.object({
    number: serial,
    fighter: fighterId,
    check: schemasOf(rules).check,
    difficulty: optional(between(-99, 999)),
    visibility: z.enum(['public', 'gm', 'blind']),
  });
  return exactly(
    z.object({
      name: short,
      ruleset: z.literal(rules.id),
      settings: once(settings),
      paused: z.boolean(),
      notes: long,
      seats: keyed(limits.seats, seatId, z.object({ name: short, role: z.enum(['gm', 'player']) })),
      // A removed fighter keeps its owner, since undo may bring it back.
      owners: keyed(limits.fighters * 100, fighterId, seatId),
      asks: once(upTo(limits.fighters, ask)),
      clock: z.nullable(z.object({ prompt: serial, deadline: serial })),
      lastNumber: count,
      redo: z.nullable(serial),
      fight: once(fight),
    }),
  );
}
