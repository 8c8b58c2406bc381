// All that a table without a map loads of this folder.
import { t, type Texts, withTexts } from '#client/text/locale.svelte.ts';
import type { Move } from '#shared/encounter/ruleset.ts';

const texts: Texts = { 'pt-BR': () => import('./text/pt-BR.ts'), en: () => import('./text/en.ts') };

export const withMapTexts = <T>(loading: Promise<T>): Promise<T> =>
  t.has('map.title') ? loading : withTexts(texts, loading);

/** While a move on the map waits to be confirmed, the rest of a phone's screen makes way for it. */
export const confirming = $state({ now: false });

export const wanted = $state<{
  /** Set by whoever has just laid a map that is still to be painted. */
  editing: boolean;
  /** The scene, by its `began`, during which this viewer asked for the map instead. */
  during?: number;
}>({ editing: false });

/** What a rule set's buttons do when there is a map, in place of opening their forms. */
export interface OnMap {
  /** With a move, that is the weapon or ability to aim. */
  attack(move?: Move): void;
  walk(): void;
}
