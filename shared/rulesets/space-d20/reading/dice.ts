import type { Details } from '../../../reading/details.ts';
import { isQuoted, literal, quote } from '../../../reading/quoting.ts';
import type { Place } from '../../../reading/reading.ts';
import { noRule, type Report } from '../../../reading/report.ts';
import { flat } from '../../../reading/words.ts';
import { attributeNamed, attributeNames } from '../attribute-terms.ts';
import { diceExpression } from '../schemas.ts';

const term = '(?:\\d*d\\d+[a-z\\d!]*|\\d+)';
const attribute = ` ?[+-] ?(?:mod\\.? (?:de )?)?(${Object.values(attributeNames).join('|')})(?![a-z])`;
const chain = `(?:[+*<>=-]+${term}| [+*<>=-]+ ${term}|${attribute})*`;

const tidy = (text: string): string =>
  flat(text)
    .replace(
      new RegExp(attribute, 'g'),
      (found, name: string) => `${found.includes('-') ? '-' : '+'}${attributeNamed(name)}`,
    )
    .replace(/ ?([+*<>=-]) ?/g, '$1');
const bareDice = `(?=\\d*d\\d)${term}${chain}`;

/** The dice, or the fixed number, that these words introduce or follow. */
export const diceAfter = (details: Details, words: string): string | undefined =>
  (details.take(`(?:${words})[ :=]*(${term}${chain}|\\p{Co}+)`) ??
    details.take(`(${bareDice}) (?:de )?(?:${words})`))?.[0];

export const anyDice = (details: Details): string | undefined => details.take(`(${bareDice})`)?.[0];

export function checkedDice(text: string, place: Place, report: Report): string | undefined {
  const dice = isQuoted(text) ? literal(text) : tidy(text);
  if (diceExpression.safeParse(dice).success) return dice;
  report.ask(place, 'bad-dice', { text }, noRule);
  return undefined;
}

export const diceText = (dice: string): string =>
  /^\d*d?\d+((\+|-|>=)\d*d?\d+|[+-](FOR|DES|CON))*$/.test(dice) ? dice : quote(dice);
