// What a rule set tells the table about life between fights. It loads apart from the rules, since a duel has no use for it.
import { limits } from '../base/limits.ts';
import { refuse } from '../base/refusal.ts';
import type { Fighter, Label, Rules } from './model.ts';
import type { Context } from './ruleset.ts';

/** Something that can change hands. A weapon that is not used up has a `count` of one. */
export interface Thing extends Label {
  key: string;
  count: number;
}

/** One of a sheet's abilities or items, as it can be used outside a fight. */
export interface Use extends Label {
  /** Its place in the sheet's list. */
  ability: number;
  takes: 'nobody' | 'one' | 'several';
  heals: boolean;
  /** It deals damage or gives a condition, whether or not it also heals. */
  mayHarm: boolean;
  /** Absent if it has no limit. */
  left?: number;
}

export interface Downtime<R extends Rules = Rules> {
  /** Weapons and items. Belongings and money are the same in every rule set. */
  gear(fighter: Fighter<R>): Thing[];
  /** Moves some of what `gear` lists. It replaces both sheets, and never changes one. */
  handOver(from: Fighter<R>, to: Fighter<R>, thing: Thing): void;
  /** Attacks are left out, since they need a defence. */
  uses(fighter: Fighter<R>): Use[];
  use?(context: Context<R>, user: Fighter<R>, use: Use, targets: Fighter<R>[], narration?: string): void;
}

export const withOneMore = <T>(list: T[], item: T): T[] =>
  list.length < limits.listLength ? [...list, item] : refuse('cannot-carry');

/** `by` more of something, which a sheet must still be able to hold. */
export const raised = (count: number, by: number, most = 9_999): number =>
  count + by <= most ? count + by : refuse('cannot-carry');

/**
 * Takes `taken` of the `left` of an item off a fighter, and gives how many their sheet should now list. What was spent
 * stays spent, so the two sheets add up to what they did.
 */
export function countAfterGiving(fighter: Fighter, key: string, listed: number, taken: number): number {
  const left = listed - (fighter.used[key] ?? 0) - taken;
  // The GM may have left them more than the sheet lists.
  const count = Math.max(0, listed - taken, left);
  if (count === left) delete fighter.used[key];
  else fighter.used[key] = count - left;
  return count;
}
