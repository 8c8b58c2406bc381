import * as z from 'zod/mini';
import type { Member } from '../support/cast.ts';

export const text = z.string();
export const number = z.number();
export const optional = z.optional;
export const names = z.array(text);
export const square = z.tuple([number, number]);
export const byName = <T extends z.ZodMiniType>(value: T) => z.record(text, value);

/** Something wrong with a file of fights, or a result that differs from it. */
export class CaseProblem extends Error {}

export function readAs<T>(schema: z.ZodMiniType<T>, value: unknown): T {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  const path = issue.path.map(String);
  if (issue.code === 'unrecognized_keys') {
    throw new CaseProblem(`unknown ${issue.keys.map((key) => `"${[...path, key].join('.')}"`).join(', ')}`);
  }
  throw new CaseProblem(path.length > 0 ? `"${path.join('.')}" is missing or not valid` : 'this is not valid');
}

export const fightSchema = z.strictObject({
  name: text,
  ruleset: text,
  options: optional(byName(text)),
  fighters: byName(z.unknown()),
  order: optional(names),
  map: optional(names),
  steps: z.array(z.unknown()),
});

const expectationSchema = z.partial(
  z.strictObject({
    refused: z.boolean(),
    attack: number,
    defence: z.nullable(number),
    hit: z.boolean(),
    critical: z.nullable(z.enum(['attacker', 'defender'])),
    total: number,
    outcome: z.enum(['success', 'failure', 'twist']),
    escaped: z.boolean(),
    damage: byName(number),
    hp: byName(number),
    at: byName(square),
    hidden: names,
    caught: names,
    left: z.nullable(z.partial(z.strictObject({ standard: number, metres: number }))),
    order: names,
    turn: z.nullable(text),
    round: number,
    winner: z.nullable(text),
  }),
);
export type Expectation = z.output<typeof expectationSchema>;

export const stepSchema = z.looseObject({ do: text, expect: optional(expectationSchema) });

const placement = { at: square, hidden: z.boolean() };

const d6Sheet = z.partial(
  z.strictObject({
    ...{ FOR: number, RES: number, AGI: number, INT: number, CAR: number },
    ...{ side: text, damage: number, implants: names, weapons: names },
    ...placement,
  }),
);

/** A Sons of Freedom fighter, from the short form that files of fights use. */
export function d6(short: z.input<typeof d6Sheet> = {}): Member {
  const { side, at, hidden, damage, implants, weapons = [], ...attributes } = readAs(d6Sheet, short);
  return {
    ...(side && { side }),
    at,
    hidden,
    damage,
    sheet: { attributes, implants, weapons: weapons.map((kind) => ({ kind })) },
  };
}

const d20Sheet = z.partial(
  z.strictObject({
    ...{ FOR: number, DES: number, CON: number, side: text, level: number, hp: number, speed: number },
    ...placement,
    weapon: z.nullable(
      z.partial(z.strictObject({ proficiency: number, damage: text, range: z.union([text, number]), blast: number })),
    ),
    armour: z.nullable(z.partial(z.strictObject({ kind: text, proficiency: number }))),
    skills: byName(number),
    advantages: byName(number),
  }),
);

/** A Space d20 fighter, from the short form that files of fights use. */
export function d20(short: z.input<typeof d20Sheet> = {}): Member {
  const {
    side,
    at,
    hidden,
    FOR,
    DES,
    CON,
    weapon,
    armour,
    skills = {},
    advantages = {},
    ...figures
  } = readAs(d20Sheet, short);
  const sheet = {
    ...figures,
    attributes: { FOR, DES, CON },
    weapons: weapon ? [{ name: 'weapon', damage: '1d4', ...weapon }] : [],
    armour: armour ?? undefined,
    skills: Object.entries(skills).map(([name, rank]) => ({ name, rank })),
    advantages: Object.entries(advantages).map(([name, bonus]) => ({ name, bonus })),
  };
  return { ...(side && { side }), at, hidden, sheet };
}
