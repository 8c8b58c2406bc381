import { limits } from '../../base/limits.ts';
import { refuse } from '../../base/refusal.ts';
import { fighterOf, who } from '../../encounter/fighters.ts';
import type { Fighter } from '../../encounter/model.ts';
import type { Handlers, TableContext } from '../context.ts';
import { type SeatId, seatIdAt } from '../state.ts';
import { giveToComputer } from './computer.ts';
import { seatOf, visibleFighter } from './lookup.ts';
import { seatName } from './naming.ts';

function requireAnotherGm({ state }: TableContext, seat: SeatId): void {
  if (!Object.entries(state.seats).some(([id, { role }]) => id !== seat && role === 'gm')) refuse('last-gm');
}

export function assignTo(table: TableContext, fighter: Fighter, seat: SeatId): void {
  if (fighter.hidden || fighter.veiled) refuse('reveal-first');
  table.state.owners[fighter.id] = seat;
  table.tell({ type: 'fighterAssigned', who: who(fighter), person: seatOf(table, seat).name });
  giveToComputer(table, fighter, undefined);
}

export const peopleHandlers: Handlers<'join' | 'rename' | 'setRole' | 'removeSeat' | 'claimFighter' | 'assignFighter'> =
  {
    join(table, command) {
      const { state, seq, tell } = table;
      const name = seatName(table, command.name);
      if (state.settings.closed) refuse('table-closed');
      if (Object.keys(state.seats).length >= limits.seats) refuse('too-many-seats', { limit: limits.seats });
      state.seats[seatIdAt(seq)] = { name, role: 'player' };
      tell({ type: 'joined', person: name });
    },

    rename(table, command) {
      const name = seatName(table, command.name, table.person.seat);
      seatOf(table, table.person.seat).name = name;
      table.tell({ type: 'renamed', person: table.person.name, facts: { name } });
    },

    setRole(table, { seat: id, role }) {
      const seat = seatOf(table, id);
      if (role !== 'gm') requireAnotherGm(table, id);
      seat.role = role;
      table.tell({ type: 'roleChanged', person: seat.name, facts: { role } });
    },

    /** Their fighters stay, as NPCs. */
    removeSeat(table, { seat }) {
      const { name } = seatOf(table, seat);
      const { seats, owners } = table.state;
      requireAnotherGm(table, seat);
      delete seats[seat];
      for (const [id, owner] of Object.entries(owners)) {
        if (owner !== seat) continue;
        delete owners[id];
        delete table.fight.fighters[id]?.claimable;
      }
      table.step = 'outside';
      table.tell({ type: 'seatRemoved', person: name });
    },

    claimFighter(table, command) {
      const fighter = visibleFighter(table, command.fighter);
      if (!fighter.claimable || table.state.owners[fighter.id]) refuse('not-claimable');
      assignTo(table, fighter, table.person.seat);
    },

    assignFighter(table, { seat, claimable, ...command }) {
      const fighter = fighterOf(table.fight, command.fighter);
      table.alsoChanged = { owners: [fighter.id] };
      if (seat) return assignTo(table, fighter, seat);
      if (claimable && (fighter.hidden || fighter.veiled)) refuse('reveal-first');
      delete table.state.owners[fighter.id];
      if (claimable) fighter.claimable = true;
      else delete fighter.claimable;
      table.tell({ type: 'fighterReleased', who: who(fighter) });
    },
  };
