import type { Details } from '../../../reading/details.ts';
import { isQuoted, literal, quote } from '../../../reading/quoting.ts';
import type { Report } from '../../../reading/report.ts';
import { diceExpression } from '../schemas.ts';

const term = '(?:\\d*d\\d+[a-z\\d!]*|\\d+)';
const chain = `(?:[+*<>=-]+${term}| [+*<>=-]+ ${term})*`;
const bareDice = `(?=\\d*d\\d)${term}${chain}`;

/** The dice, or the fixed number, that these words introduce or follow. */
export const diceAfter = (details: Details, words: string): string | undefined =>
  (details.take(`(?:${words})[ :=]*(${term}${chain}|\\p{Co}+)`) ??
    details.take(`(${bareDice}) (?:de )?(?:${words})`))?.[0];

export const anyDice = (details: Details): string | undefined => details.take(`(${bareDice})`)?.[0];

export function checkedDice(text: string, line: number, report: Report): string | undefined {
  const dice = isQuoted(text) ? literal(text) : text.toLowerCase().replace(/ ?([+*<>=-]) ?/g, '$1');
  if (diceExpression.safeParse(dice).success) return dice;
  report.refuse(line, 'bad-dice', { text });
  return undefined;
}

export const diceText = (dice: string): string => (/^\d*d?\d+((\+|-|>=)\d*d?\d+)*$/.test(dice) ? dice : quote(dice));
