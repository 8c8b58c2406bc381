// Giving and looting add and take away, so a sum that two people changed takes both differences.
import { sameJson } from '#shared/base/json.ts';
import type { Kit } from '#shared/encounter/model.ts';
import { mostAmount } from '#shared/reading/amounts.ts';
import { merge } from './merge.ts';

type Belongings = NonNullable<Kit['belongings']>;

export const mostOfOne = 9_999;

/** Two people who arrive at the same number have most likely written down the same thing. */
const withBoth = (most: number, base = 0, mine = 0, theirs = 0): number =>
  mine === theirs ? theirs : Math.max(0, Math.min(most, theirs + mine - base));

/** Namesakes are told apart by their order. */
function byName(belongings: Belongings): Map<string, Required<Belongings[number]>> {
  const found: ReturnType<typeof byName> = new Map();
  for (const { name, count = 1 } of belongings) {
    let key = name.trim().toLowerCase();
    while (found.has(key)) key += '\n';
    found.set(key, { name, count });
  }
  return found;
}

function mergeBelongings(...versions: [base: Belongings, mine: Belongings, theirs: Belongings]): Belongings {
  const [base, mine, theirs] = [byName(versions[0]), byName(versions[1]), byName(versions[2])];
  return [...new Map([...theirs, ...mine])].flatMap(([key, { name }]) => {
    const [was, my, their] = [base.get(key), mine.get(key), theirs.get(key)];
    const count = withBoth(mostOfOne, was?.count, my?.count, their?.count);
    return count > 0 ? { name: merge(was?.name, name, their?.name) ?? name, ...(count > 1 && { count }) } : [];
  });
}

/** The money and the belongings, where both of us changed them. */
export function mergeKit(base: Kit, mine: Kit, theirs: Kit): Kit {
  const bothChanged = (field: keyof Kit): boolean =>
    !sameJson(base[field], mine[field]) &&
    !sameJson(base[field], theirs[field]) &&
    !sameJson(mine[field], theirs[field]);
  const belongings = mergeBelongings(base.belongings ?? [], mine.belongings ?? [], theirs.belongings ?? []);
  return {
    ...(bothChanged('money') && { money: withBoth(mostAmount, base.money, mine.money, theirs.money) }),
    ...(bothChanged('belongings') && { belongings: belongings.length > 0 ? belongings : undefined }),
  };
}
