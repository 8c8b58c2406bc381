import type { ConditionModifier, FighterId } from '#shared/encounter/model.ts';
import type { Remembered } from '#client/browser/remembered.svelte.ts';
import type { Table } from '#client/connection/table.svelte.ts';
import { t } from '#client/text/locale.svelte.ts';
import type { ConditionEntry } from '#shared/compendium/compendium.ts';
import { houseOf } from '#shared/compendium/house.ts';
import { listed } from '#shared/house/house.ts';

/** A condition that can be given in a tap. It lasts for some of its bearer's turns, for one roll, or until removed. */
export interface Preset {
  name: string;
  modifiers: ConditionModifier[];
  damagePerTurn?: number;
  turns?: number;
  once?: boolean;
}

/** Each is scaled by what cover is worth in the rule set. A map gives cover by itself. */
function usualConditions({ rules: { cover }, fight }: Table): Preset[] {
  const behindCover: Preset = { name: t('condition.ready.cover'), modifiers: [{ on: 'defence', value: cover }] };
  return [
    ...(fight.map ? [] : [behindCover]),
    { name: t('condition.ready.aiming'), modifiers: [{ on: 'attack', value: cover }], once: true },
    { name: t('condition.ready.dazed'), modifiers: [{ on: 'any', value: -cover }], turns: 1 },
    { name: t('condition.ready.burning'), modifiers: [], damagePerTurn: cover, turns: 3 },
  ];
}

/** The compendium's take the place of any other of the same name. */
export function readyConditions(table: Table, recent: Preset[]): Preset[] {
  const house = listed(houseOf(table.view.compendium), 'condition') as ConditionEntry[];
  const own = house.map(({ kind, note, ...preset }) => preset);
  return [...own, ...recent, ...usualConditions(table)].filter(
    ({ name }, index, all) => all.findIndex((each) => each.name === name) === index,
  );
}

const mostRecent = 4;

export const recentConditions = (table: Table): Remembered<Preset[]> =>
  table.remember<Preset[]>('recent-conditions', []);

export function keepRecent(table: Table, preset: Preset): void {
  const recent = recentConditions(table);
  recent.value = [preset, ...recent.value.filter(({ name }) => name !== preset.name)].slice(0, mostRecent);
}

/** The countdown follows `anchor`'s turns. */
export function impose(table: Table, fighter: FighterId, preset: Preset, anchor = fighter): Promise<boolean> {
  const { name, modifiers, damagePerTurn, turns, once } = preset;
  const [first = { on: 'any', value: 0 }] = modifiers;
  if (once) return table.send({ type: 'addModifier', fighter, reason: name, ...first });
  const countdown = turns ? { fighter: anchor, turns } : undefined;
  return table.send({ type: 'addCondition', fighter, name, modifiers, damagePerTurn, countdown });
}
