// All that a fighter can give away: their rule set's gear, their belongings and their money.
import { foldName } from '../base/names.ts';
import { type Downtime, raised, type Thing, withOneMore } from './downtime.ts';
import type { Fighter, Kit } from './model.ts';

type Belongings = NonNullable<Kit['belongings']>;

/** One entry for each name, however often it is written. */
function totalled(belongings: Belongings = []): Required<Belongings[number]>[] {
  const totals = new Map<string, Required<Belongings[number]>>();
  for (const { name, count = 1 } of belongings) {
    const known = totals.get(foldName(name));
    totals.set(foldName(name), { name: known?.name ?? name, count: (known?.count ?? 0) + count });
  }
  return [...totals.values()];
}

export function goodsOf(downtime: Downtime, fighter: Fighter): Thing[] {
  const { belongings, money = 0 } = fighter.sheet;
  const things: Thing[] = [
    ...downtime.gear(fighter),
    ...totalled(belongings).map(({ name, count }): Thing => ({
      kind: 'belonging',
      name,
      key: `belonging:${name}`,
      count,
    })),
    { kind: 'money', key: 'money', count: money },
  ];
  return things.filter(
    ({ key, count }, index) => count > 0 && things.findIndex((each) => each.key === key && each.count > 0) === index,
  );
}

function withBelonging(sheet: Kit, name: string, by: number): Kit {
  const isIt = (each: { name: string }): boolean => foldName(each.name) === foldName(name);
  const others = (sheet.belongings ?? []).filter((each) => !isIt(each));
  const had = totalled(sheet.belongings).find(isIt);
  const count = raised(had?.count ?? 0, by);
  const belongings = count > 0 ? withOneMore(others, { name: had?.name ?? name, ...(count > 1 && { count }) }) : others;
  return { ...sheet, belongings: belongings.length > 0 ? belongings : undefined };
}

const withMoney = (sheet: Kit, by: number): Kit => ({
  ...sheet,
  money: raised(sheet.money ?? 0, by, 1e9) || undefined,
});

export function handOver(downtime: Downtime, from: Fighter, to: Fighter, thing: Thing): void {
  const { kind, name = '', count } = thing;
  if (kind !== 'money' && kind !== 'belonging') return downtime.handOver(from, to, thing);
  const changed = (sheet: Kit, by: number): Kit =>
    kind === 'money' ? withMoney(sheet, by) : withBelonging(sheet, name, by);
  [from.sheet, to.sheet] = [changed(from.sheet, -count), changed(to.sheet, count)];
}
