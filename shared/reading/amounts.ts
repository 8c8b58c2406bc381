// Sums of money and points of experience, as people write them in either language.
import { hide, reveal } from './quoting.ts';
import { flat } from './words.ts';

/** The most that a sheet holds of either. */
export const mostAmount = 1e9;

/** A dot, a comma or a space before exactly three digits groups thousands: no sum has three decimals. */
const figure = '(?:[1-9]\\d{0,2}(?:[., ]\\d{3}){1,4}(?!\\d)|\\d{1,12})(?:[.,]\\d\\d?(?!\\d))?';
const scale = '(?: ?(?:mil|k|milhao|milhoes|million)\\b)?';
const sign = '(?:[a-z]{0,2}\\$|[¢£¥€₡])';
const currency = 'creditos?|credits?|creds?|cr|reais|real|dolar(?:es)?|dollars?|euros?|ienes?|yens?';
const points = '(?:de )?(?:xp|exp|px|pts?|pontos?(?: de (?:experiencia|xp))?|points?)';

/** `1.500,50`, `1,500.50` or `1,5 mil`. */
function valueOf(text: string): number {
  const [, digits = '', decimals = '', word = ''] = /^([\d., ]*?)(?:[.,](\d\d?))? ?([a-z]*)$/.exec(text) ?? [];
  const power = word === '' ? 0 : word === 'mil' || word === 'k' ? 3 : 6;
  return Number(`${digits.replace(/\D/g, '')}.${decimals}e${power}`);
}

const plain = (text: string): string => flat(reveal(text)).trim();
const amount = `(${figure}${scale})`;
const money = new RegExp(`^(?:${sign} ?)?${amount}(?: ?(?:de )?(?:${sign}|${currency}|moedas?|coins?))?$`);
const experience = new RegExp(`^${amount}(?: ?${points})?( ?(?:/|de|of) ?${figure}${scale}(?: ?${points})?)?$`);

export interface Amount {
  value: number;
  /** It says more than a sheet has a place for, as the goal of `120/500` is. */
  more: boolean;
}

/** Nothing comes back unless the text is one whole number that fits a sheet. */
export function amountIn(field: string, text: string): Amount | undefined {
  const [, written, goal] = (field === 'money' ? money : experience).exec(plain(text)) ?? [];
  const value = written === undefined ? NaN : valueOf(written);
  return Number.isInteger(value) && value <= mostAmount ? { value, more: goal !== undefined } : undefined;
}

/** The whole numbers that an unclear text may mean. */
export const amountsWithin = (text: string): number[] =>
  (plain(text).match(new RegExp(amount, 'g')) ?? [])
    .map(valueOf)
    .flatMap((value) => [Math.floor(value), Math.ceil(value)])
    .filter((value) => value <= mostAmount);

const cash = `${sign} ?${amount}|${amount} ?(?:de )?(?:${sign}|(?:${currency})\\b)`;
const onlyCash = new RegExp(`^(?:${cash})$`);

/** Among other things, only a sign or the name of a currency makes a number money. */
export const isCash = (text: string): boolean => onlyCash.test(plain(text));

export const measures = 'mm|cm|km|kg|g|l|ml|litros?|quilos?|gramas?';

/** Keeps a list from being cut at the comma of `R$ 12,50` or `1,5 kg`. */
export function withFiguresWhole(text: string, units = measures): string {
  if (!/\d,\d/.test(text)) return text;
  const commas = new Set<number>();
  const figures = new RegExp(`(?:^|[^a-z\\d])(?:${cash}|\\d{1,3},\\d\\d? ?(?:${units})\\b)`, 'g');
  for (const { 0: found, index } of flat(text).matchAll(figures))
    for (const comma of found.matchAll(/\d,/g)) commas.add(index + comma.index + 1);
  return text.replace(/,/g, (comma, index: number) => (commas.has(index) ? hide(comma) : comma));
}
