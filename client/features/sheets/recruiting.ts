import { limits } from '#shared/base/limits.ts';
import { type Refusal, refusal } from '#shared/base/refusal.ts';
import type { Fighter, Recruit } from '#shared/encounter/model.ts';
import { byteLength } from '#shared/sheets/decode.ts';
import type { Viewer } from '#shared/table/state.ts';
import type { TableView } from '#shared/table/views.ts';
import { weightOf } from '#shared/table/weight.ts';
import type { Table } from '#client/connection/table.svelte.ts';
import { sideNames } from '#client/ui/sides.ts';
import { npcsOf } from './npcs.ts';

const opposite = (side: string): string => (side === 'A' ? 'B' : 'A');

/** Before the first NPC arrives, two players may be duellists or a group. They are put on opposite sides until then. */
export function playersAreSplit(view: TableView): boolean {
  const { fight, owners } = view;
  const sides = new Set(Object.values(fight.fighters).flatMap(({ id, side }) => (owners[id] ? side : [])));
  return fight.phase === 'setup' && sides.size > 1 && npcsOf(view).length === 0;
}

/** NPCs stay together. Players join against the NPCs if there are any, and otherwise against each other. */
export function likelySide(view: TableView, you: Viewer): string {
  const fighters = Object.values(view.fight.fighters);
  const npc = npcsOf(view).at(-1);
  const onSide = (side: string): number => fighters.filter((fighter) => fighter.side === side).length;
  if (you.role === 'gm') return npc?.side ?? (onSide('B') > onSide('A') && !playersAreSplit(view) ? 'A' : 'B');
  const own = fighters.find(({ id }) => view.owners[id] === you.seat);
  return own?.side ?? (npc ? opposite(npc.side) : onSide('A') > onSide('B') ? 'B' : 'A');
}

/** The side on which split players gather, against NPCs on these sides. */
export const sideAgainst = (taken: (string | undefined)[]): string =>
  sideNames.find((side) => !taken.includes(side)) ?? 'A';

export interface Choices extends Pick<Recruit, 'copies' | 'squad' | 'hidden' | 'veiled' | 'claimable'> {
  side: string;
  /** Someone picked the side, and did not merely leave the likely one. */
  sideChosen: boolean;
  ownSides?: boolean;
}

/**
 * The dialog's controls apply to a saved encounter too, which keeps its own secrets and headcount. If it has several
 * sides it keeps those, unless a side was picked.
 */
export function withChoices(
  picked: Recruit[],
  { side, sideChosen, ownSides, copies = 1, squad, ...flags }: Choices,
): Recruit[] {
  const keepsSides = !sideChosen && (ownSides || new Set(picked.flatMap((each) => each.side ?? [])).size > 1);
  return picked.map((recruit) => ({
    ...recruit,
    side: (keepsSides && recruit.side) || side,
    ...(copies > 1 && !recruit.copies && { copies }),
    squad: recruit.squad ?? ((recruit.copies ?? copies) > 1 ? squad : undefined),
    hidden: recruit.hidden || flags.hidden,
    veiled: recruit.veiled || flags.veiled,
    claimable: recruit.claimable || flags.claimable,
  }));
}

/** Leaves room in a message for what the table adds to each fighter. */
const batchBytes = limits.messageBytes / 2;

/** A long spreadsheet or a large encounter does not fit in one message. */
export function inBatches(fighters: Recruit[]): Recruit[][] {
  if (fighters.length === 1 || byteLength(JSON.stringify(fighters)) <= batchBytes) return [fighters];
  const half = Math.ceil(fighters.length / 2);
  return [...inBatches(fighters.slice(0, half)), ...inBatches(fighters.slice(half))];
}

/** The server would refuse only a later batch, with the earlier ones already at the table. */
export function tooMuchFor({ fight }: TableView, recruits: Recruit[]): Refusal | undefined {
  const present = Object.values(fight.fighters).map(({ sheet }) => sheet ?? {});
  const sheets = [
    ...present,
    ...recruits.flatMap(({ sheet, copies = 1 }) => Array.from({ length: copies }, () => sheet)),
  ];
  if (sheets.length > limits.fighters) return refusal('too-many-fighters', { limit: limits.fighters });
  return weightOf(sheets) > limits.tableSheetBytes
    ? refusal('sheets-too-big', { limit: limits.tableSheetBytes / 1024 ** 2 })
    : undefined;
}

export function changeSide(table: Table, fighter: Fighter, side: string): Promise<boolean> {
  const { id, name, colour, portrait, sheet, editedAt = 0 } = fighter;
  return table.send({ type: 'editFighter', fighter: id, name, colour, portrait, sheet: { ...sheet }, side, editedAt });
}
