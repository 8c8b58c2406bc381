import { alike, departure, entryNamed, type House, noHouse } from '../../house/house.ts';
import type { Warning } from '../../encounter/ruleset.ts';
import { armourValues } from './constants.ts';
import { abilityFrom, grantsOf, type Origin, originKinds, weaponFrom } from './house.ts';
import type { Entry, Grant } from './schemas.ts';
import { armourValue, attributes, type Sheet } from './sheet.ts';
import { sameName } from './skills.ts';

// The book sets no limits. These ranges are ours, cover its examples with room to spare, and only draw a warning.
export const usualScores = { least: 0, most: 4 };
export const usualHitPoints = { least: 8, most: 20 };
export const usualLimits = { highest: usualScores.most + 1, adjustment: usualScores.most + 1 };

const mostHitPoints = (level: number): number => usualHitPoints.most + 10 * Math.max(1, level);

const hasAllOf = ({ granted = [], advantages }: Sheet, origin: Origin): boolean =>
  alike(
    granted.filter(({ by }) => by === origin.kind),
    grantsOf(origin),
  ) &&
  // A species and a class may give the same advantage, and then the later one stands.
  origin.advantages.every(
    (given) =>
      advantages.some((each) => alike(each, given)) ||
      granted.some(({ by, to, name }) => by !== origin.kind && to === 'advantage' && sameName(name, given.name)),
  );

/** A sheet's own word for what it was given counts only where the house agrees. */
const originsOf = (sheet: Sheet, house: House<Entry>): Origin[] =>
  originKinds.flatMap((kind) => entryNamed(house, kind, sheet[kind]) ?? []).filter((origin) => hasAllOf(sheet, origin));

/** The numbers that are added to a d20, less what the species and the class gave, against the limits. */
function limitWarnings(sheet: Sheet, house: House<Entry>): Warning[] {
  const { level, hp } = sheet;
  const origins = originsOf(sheet, house);
  const given = (wanted: Grant['to'], called: string): number =>
    origins
      .flatMap(grantsOf)
      .reduce((sum, { to, name, value }) => sum + (to === wanted && sameName(name, called) ? value : 0), 0);
  const scores = [
    ...attributes.map((what) => ({ what, name: '', value: sheet.attributes[what] - given('attribute', what) })),
    ...sheet.extraAttributes.map(({ name, value }) => ({
      what: 'named',
      name,
      value: value - given('attribute', name),
    })),
  ];
  const bonuses = {
    highest: [
      ...scores,
      ...sheet.skills.map(({ name, rank }) => ({ what: 'named', name, value: rank - given('skill', name) })),
    ],
    adjustment: [
      ...sheet.advantages
        .filter((own) => !origins.some(({ advantages }) => advantages.some((each) => alike(each, own))))
        .map(({ name, bonus }) => ({ what: 'named', name, value: bonus })),
      ...sheet.weapons.map(({ name, proficiency }) => ({ what: 'weapon', name, value: proficiency })),
      { what: 'armour', name: '', value: sheet.armour.proficiency },
      { what: 'initiative', name: '', value: sheet.initiativeBonus },
    ],
  };

  const found: Warning[] = [];
  const growth = Math.floor(level / 2);
  if (hp - given('hp', '') > mostHitPoints(level)) found.push({ key: 'many-hit-points', facts: { hp, level } });
  const spent = scores.reduce((sum, { value }) => sum + value, 0);
  const points = (house.limits.points ?? Infinity) + growth;
  if (spent > points) found.push({ key: 'many-points', facts: { spent, points, level } });
  for (const limit of ['highest', 'adjustment'] as const) {
    const own = house.limits[limit];
    const most = (own ?? usualLimits[limit]) + growth;
    for (const bonus of bonuses[limit].filter(({ value }) => value > most)) {
      const facts = { ...bonus, level, most: own === undefined ? usualScores.most : most };
      found.push({ key: own === undefined ? 'high-bonus' : 'above-limit', facts });
    }
  }
  return found;
}

function departures(sheet: Sheet, house: House<Entry>): Warning[] {
  const { armour } = sheet;
  // What a listed species, class or skill brings along needs no entry of its own.
  const brought = originsOf(sheet, house).flatMap(grantsOf);
  const isOwn = (wanted: Grant['to'], called: string): boolean =>
    !brought.some(({ to, name }) => to === wanted && sameName(name, called));
  const isUsual = (name: string): boolean =>
    sheet.skills.some((skill) => alike(entryNamed(house, 'skill', skill.name)?.attribute, name));
  return [
    ...originKinds.map((kind) =>
      sheet[kind] ? departure(house, { kind, name: sheet[kind] }, (entry) => hasAllOf(sheet, entry)) : [],
    ),
    ...sheet.extraAttributes.map(({ name }) =>
      isOwn('attribute', name) && !isUsual(name) ? departure(house, { kind: 'attribute', name }) : [],
    ),
    ...sheet.skills.map(({ name, attribute }) =>
      isOwn('skill', name)
        ? departure(
            house,
            { kind: 'skill', name },
            (entry) => !entry.attribute || !attribute || alike(entry.attribute, attribute),
          )
        : [],
    ),
    ...sheet.weapons.map((weapon) =>
      departure(house, { kind: 'weapon', name: weapon.name }, (entry) =>
        alike(weaponFrom(entry), { ...weapon, proficiency: 0 }),
      ),
    ),
    // The book's three armours are always allowed.
    !armour.name && armourValue(sheet) === armourValues[armour.kind]
      ? []
      : departure(
          house,
          { kind: 'armour', name: armour.name ?? '' },
          ({ weight, value = armourValues[weight] }) => weight === armour.kind && value === armourValue(sheet),
        ),
    // Uses are given away and looted, so their number may be any.
    ...sheet.abilities.map((ability) =>
      departure(house, ability, (entry) =>
        alike(
          { ...abilityFrom(entry), uses: entry.uses !== undefined },
          { ...ability, uses: ability.uses !== undefined },
        ),
      ),
    ),
  ].flat();
}

export function warnings(sheet: Sheet, house: House<Entry> = noHouse): Warning[] {
  const found: Warning[] = [];
  const casts = sheet.abilities.some(({ kind }) => kind === 'ability');
  // The book does not say which of the house's classes cast.
  const mayCast = /m[iíy]stic/i.test(sheet.class) || entryNamed(house, 'class', sheet.class);
  if (casts && !mayCast) found.push({ key: 'not-mystic' });
  if (sheet.hp === 0) found.push({ key: 'no-hit-points' });
  return [...found, ...limitWarnings(sheet, house), ...departures(sheet, house)];
}
