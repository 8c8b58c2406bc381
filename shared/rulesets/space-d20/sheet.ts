import { oncePer } from '../../base/json.ts';
import { signed } from '../../base/words.ts';
import type { SheetLine } from '../../encounter/events.ts';
import { kitLines } from '../../encounter/kit.ts';
import type { Label } from '../../encounter/model.ts';
import type { Item, Reach } from '../../encounter/ruleset.ts';
import { armourValues, unarmedDamage } from './constants.ts';
import type { Ability, Sheet } from './schemas.ts';

export type { Ability, Sheet };

/** Each attribute's catalogue term. */
export const attributeTerms = { FOR: 'strength', DES: 'dexterity', CON: 'constitution' } as const;
export const attributes = ['FOR', 'DES', 'CON'] as const;
export const armourKinds = ['none', 'light', 'medium', 'heavy'] as const;
export const costs = ['standard', 'movement', 'full', 'free'] as const;
export type Cost = (typeof costs)[number];

export interface Weapon extends Label, Reach {
  proficiency: number;
  damage: string;
}

export const weaponsOf = oncePer(({ weapons }: Sheet): Weapon[] =>
  weapons.length > 0
    ? weapons.map((weapon) => ({ kind: 'weapon', ...weapon }))
    : [{ kind: 'unarmed', proficiency: 0, damage: unarmedDamage, range: 'melee' }],
);

export const reachOf = ({ range, blast }: Reach): Reach => ({ range, blast });

/** A blast that hurts is always an attack. */
export const isAttack = ({ attack, blast, damage }: Ability): boolean => Boolean(attack || (blast && damage));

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

/** A line's value is stored and read in both languages, so these are marks and not words. */
const reachSummary = ({ range, blast }: Pick<Ability, 'range' | 'blast'>): string =>
  joined(range && (range === 'melee' ? '⚔' : `→ ${range} m`), blast && `✸ ${blast} m`);

function abilitySummary(ability: Ability, dexterity: number): string {
  const { attack, roll, damage, healing, condition, uses } = ability;
  return joined(
    attack ? `◎ ${roll ?? `d20${signed(dexterity)}`}` : roll,
    damage && `−${damage}`,
    healing && `+${healing}`,
    condition?.name,
    reachSummary(ability),
    uses !== undefined && `×${uses}`,
  );
}

export const skillSummary = ({ rank, attribute }: Omit<Sheet['skills'][number], 'name'>): string | number =>
  attribute ? `${rank} · ${attribute}` : rank;

const lineIf = (shown: unknown, line: SheetLine): SheetLine[] => (shown ? [line] : []);

function armourLines(sheet: Sheet): SheetLine[] {
  const { kind, proficiency, name } = sheet.armour;
  return [
    ...lineIf(kind !== 'none', {
      group: 'defence',
      kind: `armour-${kind}`,
      ...(name && { name }),
      value: signed(-armourValue(sheet)),
    }),
    ...lineIf(proficiency, { group: 'defence', kind: 'armour-proficiency', value: signed(proficiency) }),
  ];
}

export const describe = (sheet: Sheet): SheetLine[] => [
  ...lineIf(sheet.species, { group: 'identity', kind: 'species', value: sheet.species }),
  ...lineIf(sheet.class, { group: 'identity', kind: 'class', value: sheet.class }),
  ...attributes.map((id): SheetLine => ({
    group: 'attributes',
    kind: attributeTerms[id],
    value: sheet.attributes[id],
  })),
  ...sheet.extraAttributes.map(({ name, value }): SheetLine => ({
    group: 'attributes',
    kind: 'attribute',
    name,
    value,
  })),
  { group: 'figures', kind: 'level', value: sheet.level },
  { group: 'figures', kind: 'hit-points', value: sheet.hp },
  { group: 'figures', kind: 'speed', value: `${speedOf(sheet)} m` },
  ...lineIf(sheet.initiativeBonus, {
    group: 'figures',
    kind: 'initiative-bonus',
    value: signed(sheet.initiativeBonus),
  }),
  ...sheet.skills.map(({ name, ...skill }): SheetLine => ({
    group: 'skills',
    kind: 'skill',
    name,
    value: skillSummary(skill),
  })),
  ...sheet.advantages.map(({ name, bonus, tests, speed }): SheetLine => ({
    group: 'advantages',
    kind: 'advantage',
    name,
    value: joined(bonus && `${signed(bonus)} ${tests.join(', ')}`.trim(), speed && `${signed(speed)} m`),
  })),
  ...sheet.weapons.map(({ name, proficiency, damage, ...reach }): SheetLine => ({
    group: 'weapons',
    kind: 'weapon',
    name,
    value: joined(signed(proficiency), damage, reachSummary(reach)),
  })),
  ...armourLines(sheet),
  ...sheet.abilities.map((each): SheetLine => ({
    group: 'abilities',
    kind: each.kind,
    name: each.name,
    value: abilitySummary(each, sheet.attributes.DES),
  })),
  ...kitLines(sheet),
];
