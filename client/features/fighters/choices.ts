import type { FighterId, FighterView } from '#shared/encounter/model.ts';
import { sideText } from '#shared/text/phrases.ts';
import type { Table } from '#client/connection/table.svelte.ts';
import { t } from '#client/text/locale.svelte.ts';
import type { Choice } from '#client/ui/choice.ts';
import { sideColour, sideNames } from '#client/ui/sides.ts';
import { vitalsOf } from './status.ts';

export const fighterChoice = ({ id, name, side, hidden }: FighterView): Choice<FighterId> => ({
  value: id,
  label: hidden ? t('fighter.hidden', { name }) : name,
  colour: sideColour(side),
});

/** The same, with how they are holding up. */
export const healthChoice = ({ rules }: Table, fighter: FighterView): Choice<FighterId> => ({
  ...fighterChoice(fighter),
  hint: vitalsOf(rules, fighter).text,
});

/** The name for a choice that shows a hidden fighter to everyone. */
export const revealingName = ({ name, hidden }: FighterView): string =>
  hidden ? t('fighter.revealing', { name }) : name;

/** Each with how they are holding up, which is what a target is chosen by. */
export const targetChoices = (table: Table, ids: FighterId[]): Choice<FighterId>[] =>
  ids
    .flatMap((id) => table.fight.fighters[id] ?? [])
    .map((each) => ({ ...healthChoice(table, each), label: revealingName(each) }));

/** The sides in use, each with who is on it, and one more to start. */
export function sideChoices(fighters: FighterView[]): Choice<string>[] {
  const inUse = new Set(['A', 'B', ...fighters.map(({ side }) => side)]);
  const spare = fighters.length > 1 ? sideNames.filter((side) => !inUse.has(side)).slice(0, 1) : [];
  return [...inUse, ...spare].map((side) => {
    const names = fighters.filter((fighter) => fighter.side === side).map(({ name }) => name);
    const hint = names.slice(0, 2).join(', ') + (names.length > 2 ? '…' : '');
    return { value: side, label: sideText(t, side), colour: sideColour(side), hint };
  });
}
