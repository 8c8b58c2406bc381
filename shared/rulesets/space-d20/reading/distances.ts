// Turns a written distance into metres, where only one reading is possible.
import { flat } from '../../../reading/words.ts';
import { melee, units } from './reach-words.ts';

export type Distance = number | 'melee';

export interface Distances {
  /** What it may be. */
  readings: Distance[];
  /** It has one reading, which needed no rounding. */
  certain: boolean;
  /** It is a number alone. */
  unitless: boolean;
}

/** Metres in each unit. A table may count a foot as 0.3 m, and a square as 1.5 m. */
const scales: [unit: RegExp, metres: number[]][] = (
  [
    [units.metres, [1]],
    [units.kilometres, [1000]],
    [units.feet, [0.3, 0.3048]],
    [units.squares, [2, 1.5]],
    [units.centimetres, [0.01]],
    [units.yards, [0.9144]],
  ] satisfies [string, number[]][]
).map(([unit, metres]) => [new RegExp(`\\d[ -]?(?:${unit})(?![a-z\\d])`), metres]);

const surface = new RegExp(units.surface);
const near = new RegExp(`\\b${melee}`);

/** `1.000` is a thousand in Portuguese, and one in English. */
function valuesOf(figure: string): number[] {
  const decimal = Number(figure.replace(',', '.'));
  return /^[1-9]\d{0,2}[.,]\d{3}$/.test(figure) ? [Math.round(decimal * 1000), decimal] : [decimal];
}

export function distancesIn(written: string): Distances {
  const text = flat(written);
  if (surface.test(text)) return { readings: [], certain: false, unitless: false };
  const named = scales.filter(([unit]) => unit.test(text));
  const factors = named.length > 0 ? named.flatMap(([, metres]) => metres) : [1];
  const values = (text.match(/\d+(?:[.,]\d+)?/g) ?? []).flatMap(valuesOf);
  const across = /diamet|across|\d ?m? ?[x×] ?\d/.test(text);
  const metres = values.flatMap((value) => factors.map((factor) => Number((value * factor).toFixed(3))));
  const whole = metres
    .map((value) => (across ? value / 2 : value))
    .flatMap((value) => [Math.floor(value), Math.ceil(value)]);
  const readings: Distance[] = [...(near.test(text) ? ['melee' as const] : []), ...new Set(whole)];
  // `+5 m` is added to something.
  const signed = /(?:^|\D)[+-]\d/.test(text);
  const exact = factors.length === 1 && !across && !signed;
  return { readings, certain: exact && readings.length === 1, unitless: named.length === 0 && values.length > 0 };
}
