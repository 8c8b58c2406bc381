// What a sheet copies from each kind of house entry.
import { copyJson } from '../../base/json.ts';
import { entryNamed, type House } from '../../house/house.ts';
import type { Entry, Grant } from './schemas.ts';
import { type Ability, attributes, type Sheet } from './sheet.ts';
import { sameName } from './skills.ts';

export const originKinds = ['species', 'class'] as const;
export type Origin = Entry & { kind: Grant['by'] };

export const weaponFrom = ({ kind, note, ...weapon }: Entry & { kind: 'weapon' }): Sheet['weapons'][number] => ({
  ...weapon,
  proficiency: 0,
});

export const abilityFrom = ({ note, ...ability }: Entry & { kind: Ability['kind'] }): Ability => copyJson(ability);

export const armourFrom = ({
  name,
  weight,
  value,
}: Entry & { kind: 'armour' }): Omit<Sheet['armour'], 'proficiency'> => ({
  kind: weight,
  name,
  value,
});

export const grantsOf = ({ kind: by, attributes, skills, advantages, hp }: Origin): Grant[] => [
  ...attributes.map(({ name, value }): Grant => ({ by, to: 'attribute', name, value })),
  ...skills.map(({ name, rank }): Grant => ({ by, to: 'skill', name, value: rank })),
  ...advantages.map(({ name }): Grant => ({ by, to: 'advantage', name, value: 0 })),
  ...(hp ? [{ by, to: 'hp', name: '', value: hp } as const] : []),
];

const named = <T extends { name: string }>(list: T[], name: string): T | undefined =>
  list.find((each) => sameName(each.name, name));

/** Adds to an attribute, which the sheet gains if it lacks it. */
export function raise(sheet: Sheet, name: string, by: number): void {
  const [id, extra] = [attributes.find((each) => each === name), named(sheet.extraAttributes, name)];
  if (id) sheet.attributes[id] += by;
  else if (extra) extra.value += by;
  else sheet.extraAttributes.push({ name, value: by });
}

/** Adds ranks to a skill. A new one comes with the attribute that the house gives it. */
export function train(sheet: Sheet, house: House<Entry>, name: string, ranks: number): void {
  const skill = named(sheet.skills, name);
  if (skill) return void (skill.rank += ranks);
  const attribute = entryNamed(house, 'skill', name)?.attribute;
  if (attribute) raise(sheet, attribute, 0);
  sheet.skills.push({ name, rank: ranks, ...(attribute && { attribute }) });
}

/** Takes back what the sheet says that its species or its class gave, whatever the compendium says by now. */
export function dropOrigin(sheet: Sheet, by: Grant['by']): void {
  const kept = sheet.granted?.filter((grant) => grant.by !== by) ?? [];
  const stays = (to: Grant['to'], name: string): boolean =>
    kept.some((each) => each.to === to && sameName(each.name, name));
  for (const { to, name, value } of sheet.granted?.filter((grant) => grant.by === by).toReversed() ?? []) {
    if (to === 'hp') sheet.hp = Math.max(0, sheet.hp - value);
    if (to === 'advantage' && !stays(to, name))
      sheet.advantages = sheet.advantages.filter((each) => !sameName(each.name, name));
    const skill = to === 'skill' && named(sheet.skills, name);
    if (skill && (skill.rank -= value) <= 0) sheet.skills = sheet.skills.filter((each) => each !== skill);
    const extra = named(sheet.extraAttributes, name);
    if (to !== 'attribute' || !(extra || attributes.some((id) => id === name))) continue;
    raise(sheet, name, -value);
    const isUsed = stays(to, name) || sheet.skills.some(({ attribute = '' }) => sameName(attribute, name));
    if (extra?.value === 0 && !isUsed) sheet.extraAttributes = sheet.extraAttributes.filter((each) => each !== extra);
  }
  sheet.granted = kept.length > 0 ? kept : undefined;
}

/** Gives the sheet a species or a class in place of the one it had. The numbers of `counted` hold the bonuses already. */
export function takeOrigin(sheet: Sheet, house: House<Entry>, origin: Origin, counted?: Sheet): void {
  dropOrigin(sheet, origin.kind);
  sheet[origin.kind] = origin.name;
  for (const { name, value } of origin.attributes) {
    const isWritten = attributes.some((id) => id === name) || named(counted?.extraAttributes ?? [], name);
    if (!counted || !isWritten) raise(sheet, name, value);
  }
  for (const { name, rank } of origin.skills)
    if (!counted || !named(counted.skills, name)) train(sheet, house, name, rank);
  sheet.advantages = [
    ...sheet.advantages.filter(({ name }) => !named(origin.advantages, name)),
    ...copyJson(origin.advantages),
  ];
  if (!counted) sheet.hp = Math.max(0, sheet.hp + origin.hp);
  const granted = [...(sheet.granted ?? []), ...grantsOf(origin)];
  // In one order, so that the same choices make the same sheet.
  sheet.granted =
    granted.length > 0 ? originKinds.flatMap((by) => granted.filter((each) => each.by === by)) : undefined;
}
