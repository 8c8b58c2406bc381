import { read } from '../../base/fields.ts';
import { limits } from '../../base/limits.ts';
import { refuse } from '../../base/refusal.ts';
import { everyoneAt, inOrder, who } from '../../encounter/fighters.ts';
import { rollInitiative, slotByInitiative } from '../../encounter/initiative.ts';
import type { Fighter, Recruit } from '../../encounter/model.ts';
import { mapOf } from '../../encounter/places.ts';
import { makeRoom } from '../../encounter/placing.ts';
import type { Ruleset } from '../../encounter/ruleset.ts';
import { schemasOf } from '../../rulesets/schemas.ts';
import type { Handlers, TableContext } from '../context.ts';
import { requireRoomFor } from '../weight.ts';
import { giveToComputer } from './computer.ts';
import { beforeActing } from './fight.ts';
import { requireUnlocked } from './lookup.ts';
import { fighterName } from './naming.ts';
import { edit } from './roster.ts';
import type { Payloads } from './schemas.ts';

/** A recruit whose sheet the rule set has read. */
export type CheckedRecruit = Omit<Recruit, 'sheet'> & Pick<Fighter, 'sheet'>;

export const readSheet = (rules: Ruleset, recruit: Recruit, index: number): CheckedRecruit => ({
  ...recruit,
  sheet: read(schemasOf(rules).sheet, recruit.sheet, ['fighters', `${index}`, 'sheet']),
});

/** Adds fighters at the end of the order. A player's are their own; a GM's are NPCs. */
export function enlist(table: TableContext, recruits: CheckedRecruit[]): Fighter[] {
  const { fight, seq, viewer } = table;
  const enlisted: Fighter[] = [];
  const sheets = everyoneAt(fight).map(({ sheet }) => sheet);
  for (const [index, recruit] of recruits.entries()) {
    const { sheet, colour, portrait, hidden, veiled, claimable, damage = 0, copies = 1 } = recruit;
    sheets.push(...Array.from({ length: copies }, () => sheet));
    requireRoomFor(sheets);
    for (let copy = 0; copy < copies; copy += 1) {
      if (fight.order.length + (fight.bench?.length ?? 0) >= limits.fighters)
        refuse('too-many-fighters', { limit: limits.fighters });
      const id = enlisted.length === 0 ? `f${seq}` : `f${seq}-${enlisted.length}`;
      const fighter: Fighter = {
        id,
        name: fighterName(table, recruit.name, { hidden, isCopy: copies > 1 }),
        colour,
        portrait,
        sheet,
        damage,
        side: recruit.side ?? (viewer.role === 'gm' ? 'B' : 'A'),
        out: null,
        ...beforeActing,
        conditions: [],
        used: {},
        at: mapOf(fight) && recruit.at,
        ...(hidden && { hidden }),
        ...(veiled && { veiled }),
        ...(claimable && !hidden && !veiled && { claimable }),
        ...(recruit.squad && { squad: `${seq}-${recruit.squad === true ? index : `:${recruit.squad}`}` }),
      };
      fight.fighters[id] = fighter;
      fight.order.push(id);
      if (viewer.role !== 'gm') table.state.owners[id] = table.person.seat;
      enlisted.push(fighter);
      table.tell({ type: 'fighterAdded', who: who(fighter) });
      giveToComputer(table, fighter, recruit.computer);
    }
  }
  makeRoom(table, enlisted);
  return enlisted;
}

/** A newcomer placed below the current fighter acts this round; one placed above waits for the next. */
export function placeReinforcements(
  table: TableContext,
  newcomers: Fighter[],
  place: Payloads['addFighters']['place'],
): void {
  const { fight } = table;
  const current = (): number => fight.order.indexOf(fight.turn?.fighter ?? '');
  if (place === 'roll') {
    rollInitiative(table, newcomers);
    slotByInitiative(table, newcomers);
  } else if (place !== 'last') {
    const ids = fight.order.splice(-newcomers.length);
    fight.order.splice(place === 'first' ? 0 : current() + 1, 0, ...ids);
    if (place === 'next') fight.upNext = [...ids, ...(fight.upNext ?? [])];
  }
  for (const newcomer of newcomers) if (fight.order.indexOf(newcomer.id) < current()) newcomer.actedIn = fight.round;
}

/** Players who came before any NPC were taken for duellists. NPCs show that they are a group. */
export function gatherPlayers(table: TableContext, side: string): void {
  for (const fighter of inOrder(table.fight)) {
    if (table.state.owners[fighter.id] && fighter.side !== side) edit(table, fighter, { side });
  }
}

export const recruitHandlers: Handlers<'addFighters'> = {
  addFighters(table, { fighters, place, playersSide }) {
    requireUnlocked(table);
    const asGm =
      place !== 'roll' ||
      playersSide ||
      fighters.some((each) => each.hidden || each.veiled || each.claimable || each.copies || each.at);
    if (asGm && table.viewer.role !== 'gm') refuse('gm-only');
    const newcomers = enlist(
      table,
      fighters.map((recruit, index) => readSheet(table.rules, recruit, index)),
    );
    if (playersSide) gatherPlayers(table, playersSide);
    if (table.fight.phase === 'fighting' || table.fight.phase === 'over') placeReinforcements(table, newcomers, place);
  },
};
