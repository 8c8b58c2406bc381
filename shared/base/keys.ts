// The keys of the shared catalogues, as types. Only this file may look up at the floors above, and only for types.
import type audit from '../audit/text/pt-BR.ts';
import type community from '../community/text/pt-BR.ts';
import type notices from '../notices/text/pt-BR.ts';
import type sonsOfFreedom from '../rulesets/sons-of-freedom/text/pt-BR.ts';
import type spaceD20 from '../rulesets/space-d20/text/pt-BR.ts';
import type sheets from '../sheets/text/pt-BR.ts';
import type core from '../text/pt-BR/index.ts';

export type TextKey = keyof (typeof core &
  typeof audit &
  typeof community &
  typeof notices &
  typeof sheets &
  typeof sonsOfFreedom &
  typeof spaceD20);

/** What follows `Prefix.` in the keys that start with it. */
export type Under<Prefix extends string, Key = TextKey> = Key extends `${Prefix}.${infer Rest}` ? Rest : never;

/** The same, without the keys that go a level deeper. */
type Word<Prefix extends string> = Exclude<Under<Prefix>, `${string}.${string}`>;

export type RefusalCode = Word<'refusal'>;
/** The name of a roll, a modifier, a condition or a line of a sheet. */
export type Term = Word<'term'>;
export type Deed = Word<'deed'>;
export type CancelReason = Word<'cancelled'>;
export type SheetGroup = Word<'group'>;
export type FightMode = Word<'mode'>;
export type WarningKey = Word<'warning'>;
export type RulesetId = Word<'ruleset'>;
