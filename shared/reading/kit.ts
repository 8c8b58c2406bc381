// Belongings, money and experience, which are read and written alike whatever the rule book.
import { limits } from '../base/limits.ts';
import type { Say } from '../base/words.ts';
import { amountIn, amountsWithin } from './amounts.ts';
import { belongingIn } from './belongings.ts';
import type { Field, FieldValue, PostPart, Quote } from './reading.ts';
import { noRule, type Report } from './report.ts';
import { allOf, single, valueChoices } from './values.ts';

interface Kit {
  belongings?: { name: string; count?: number }[];
  money?: number;
  experience?: number;
}

/** The fields that list whatever someone carries. */
export const carriedLists = ['gear', 'items', 'belongings'];

/** In such a list, a `mochila` with no colon is one more thing. */
export const carriedClaims = /^(?:mochila|bolsa|backpack)\b(?! ?[:=\t•>]| -)|^(?:moedas|coins)$/;

export const kitFields: Record<string, Field> = {
  belongings: {
    kind: 'list',
    title: 'term.belonging',
    labels: 'pertences, belongings, possessions',
    claims: carriedClaims,
  },
  money: {
    kind: 'number',
    title: 'term.money',
    labels: 'dinheiro, dinheiro atual, créditos, moedas, grana, saldo, money, credits, coins, cash',
    alsoDetail: true,
  },
  experience: {
    kind: 'number',
    title: 'term.experience',
    labels:
      'experiência, experiência atual, pontos de experiência, xp, xp atual, pontos de xp, exp, ' +
      'experience, experience points, current xp',
    alsoDetail: true,
  },
};

export const isKit = ({ field }: { field: string }): boolean => Object.hasOwn(kitFields, field);

function amountOf(field: 'money' | 'experience', entries: FieldValue[], report: Report): number | undefined {
  const amounts = allOf(entries, field).flatMap((entry) => {
    const sure = amountIn(field, entry.value);
    const choices = [...valueChoices(amountsWithin(entry.value)), ...noRule];
    const value = sure?.value ?? Number(report.ask(entry, `which-${field}`, { text: entry.value }, choices));
    if (Number.isNaN(value)) return [];
    // What the number leaves unsaid stays in the notes.
    if (!sure || sure.more) report.described.add(entry.id);
    report.became(entry, { kind: field, value });
    return { ...entry, value: `${value}` };
  });
  const chosen = single(amounts, field, report);
  // The one that was not chosen may be a second currency.
  for (const { id } of amounts) if (report.setAside.has(id)) report.setAside.set(id, 'story');
  return chosen && Number(chosen.value);
}

export function readKit(entries: FieldValue[], report: Report): Kit {
  const carried = allOf(entries, 'belongings');
  const over = carried.splice(limits.listLength);
  for (const { id } of over) report.setAside.set(id, 'story');
  if (over[0]) report.note(over[0], 'many-belongings', { limit: limits.listLength });
  return {
    belongings: carried.length > 0 ? carried.map((entry) => belongingIn(entry, report)) : undefined,
    money: amountOf('money', entries, report),
    experience: amountOf('experience', entries, report),
  };
}

/** A post has its single values before its lists. */
export function withKit(
  parts: PostPart[],
  { belongings = [], money, experience }: Kit,
  say: Say,
  quote: Quote,
): PostPart[] {
  return [
    ...parts.filter(([, value]) => !Array.isArray(value)),
    [say('Experiência', 'Experience'), `${experience ?? ''}`],
    [say('Dinheiro', 'Money'), `${money ?? ''}`],
    ...parts.filter(([, value]) => Array.isArray(value)),
    [say('Pertences', 'Belongings'), belongings.map(({ name, count }) => (count ? `${count}x ` : '') + quote(name))],
  ];
}
