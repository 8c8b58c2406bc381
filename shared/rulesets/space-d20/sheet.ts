import * as z from 'zod/mini';
import type { SheetLine } from '../../encounter/events.ts';
import type { Label } from '../../encounter/model.ts';
import type { Item, Warning } from '../../encounter/ruleset.ts';
import { amount, between, bonus, conditionEffects, diceExpression, list, name, word } from '../../protocol/fields.ts';
import { signed } from '../../text/phrases.ts';
import { armourValues, defaultSpeed, unarmedDamage } from './numbers.ts';

/** Each attribute's catalogue term. */
export const attributeTerms = { FOR: 'strength', DES: 'dexterity', CON: 'constitution' } as const;
export const attributes = ['FOR', 'DES', 'CON'] as const;
export const armourKinds = ['none', 'light', 'medium', 'heavy'] as const;
export const costs = ['standard', 'movement', 'full', 'free'] as const;
export type Cost = (typeof costs)[number];

const score = z._default(bonus, 0);

const ability = z.object({
  name,
  /** Casting an `ability` is for mystics; anyone may use an `item`. */
  kind: z._default(z.enum(['ability', 'item']), 'ability'),
  cost: z._default(z.enum(costs), 'standard'),
  /** With a comparison, such as `d20+4>=15`, the effects need a success. */
  roll: z.optional(diceExpression),
  damage: z.optional(diceExpression),
  healing: z.optional(diceExpression),
  /** Lasts for that many of the target's coming turns, or until removed. */
  condition: z.optional(z.object({ name, ...conditionEffects, turns: z.optional(between(1, 99)) })),
  uses: z.optional(amount),
});
export type Ability = z.output<typeof ability>;

export const sheetSchema = z.object({
  species: z._default(word, ''),
  class: z._default(word, ''),
  level: z._default(between(0, 99), 0),
  attributes: z.prefault(z.object({ FOR: score, DES: score, CON: score }), {}),
  extraAttributes: list(z.object({ name, value: score })),
  skills: list(z.object({ name, rank: between(0, 99) })),
  /** `bonus` goes to the `tests` named, and `speed` is in metres. */
  advantages: list(z.object({ name, bonus: score, tests: list(name), speed: score })),
  weapons: list(z.object({ name, proficiency: score, damage: diceExpression })),
  /** `value` replaces the usual one for that kind. */
  armour: z.prefault(
    z.object({ kind: z._default(z.enum(armourKinds), 'none'), proficiency: score, value: z.optional(between(0, 99)) }),
    {},
  ),
  abilities: list(ability),
  speed: z._default(between(0, 999), defaultSpeed),
  hp: z._default(amount, 0),
  initiativeBonus: score,
});
export type Sheet = z.output<typeof sheetSchema>;

export interface Weapon extends Label {
  proficiency: number;
  damage: string;
}

export const weaponsOf = ({ weapons }: Sheet): Weapon[] =>
  weapons.length > 0
    ? weapons.map((weapon) => ({ kind: 'weapon', ...weapon }))
    : [{ kind: 'unarmed', proficiency: 0, damage: unarmedDamage }];

export const speedOf = (sheet: Sheet): number =>
  Math.max(
    0,
    sheet.advantages.reduce((speed, advantage) => speed + advantage.speed, sheet.speed),
  );

export const armourValue = ({ armour }: Sheet): number => armour.value ?? armourValues[armour.kind];

export const itemKey = ({ kind, name }: Ability): string => `${kind}:${name}`;

export const items = (sheet: Sheet): Item[] =>
  sheet.abilities.flatMap((each) =>
    each.uses === undefined ? [] : [{ kind: each.kind, name: each.name, key: itemKey(each), count: each.uses }],
  );

const joined = (...parts: (string | false | 0 | undefined)[]): string => parts.filter(Boolean).join(' · ');

const abilitySummary = ({ roll, damage, healing, condition, uses }: Ability): string =>
  joined(roll, damage && `−${damage}`, healing && `+${healing}`, condition?.name, uses !== undefined && `×${uses}`);

function armourLines(sheet: Sheet): SheetLine[] {
  const { kind, proficiency } = sheet.armour;
  return [
    ...(kind === 'none' ? [] : [{ group: 'defence', kind: `armour-${kind}`, value: signed(-armourValue(sheet)) }]),
    ...(proficiency ? [{ group: 'defence', kind: 'armour-proficiency', value: signed(proficiency) }] : []),
  ];
}

export const describe = (sheet: Sheet): SheetLine[] => [
  ...(['species', 'class'] as const).flatMap((kind) =>
    sheet[kind] ? [{ group: 'identity', kind, value: sheet[kind] }] : [],
  ),
  ...attributes.map((id) => ({ group: 'attributes', kind: attributeTerms[id], value: sheet.attributes[id] })),
  ...sheet.extraAttributes.map(({ name, value }) => ({ group: 'attributes', kind: 'attribute', name, value })),
  { group: 'figures', kind: 'level', value: sheet.level },
  { group: 'figures', kind: 'hit-points', value: sheet.hp },
  { group: 'figures', kind: 'speed', value: `${speedOf(sheet)} m` },
  ...(sheet.initiativeBonus
    ? [{ group: 'figures', kind: 'initiative-bonus', value: signed(sheet.initiativeBonus) }]
    : []),
  ...sheet.skills.map(({ name, rank }) => ({ group: 'skills', kind: 'skill', name, value: rank })),
  ...sheet.advantages.map(({ name, bonus, tests, speed }) => ({
    ...{ group: 'advantages', kind: 'advantage', name },
    value: joined(bonus && `${signed(bonus)} ${tests.join(', ')}`.trim(), speed && `${signed(speed)} m`),
  })),
  ...sheet.weapons.map(({ name, proficiency, damage }) => ({
    ...{ group: 'weapons', kind: 'weapon', name },
    value: joined(signed(proficiency), damage),
  })),
  ...armourLines(sheet),
  ...sheet.abilities.map((each) => ({
    group: 'abilities',
    kind: each.kind,
    name: each.name,
    value: abilitySummary(each),
  })),
];

export function warnings(sheet: Sheet): Warning[] {
  const casts = sheet.abilities.some(({ kind }) => kind === 'ability');
  return [
    ...(casts && !/m[iíy]stic/i.test(sheet.class) ? [{ key: 'not-mystic' }] : []),
    ...(sheet.hp === 0 ? [{ key: 'no-hit-points' }] : []),
  ];
}
