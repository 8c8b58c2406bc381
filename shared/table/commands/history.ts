import { copyJson } from '../../base/json.ts';
import { refuse } from '../../base/refusal.ts';
import { inOrder } from '../../encounter/fighters.ts';
import type { FighterId } from '../../encounter/model.ts';
import type { Handlers, TableContext } from '../context.ts';
import type { Action, Ask, TableState } from '../state.ts';

/** Who plays a fighter is outside the fight, so it goes back only if the action changed it. */
function restoreOwners({ state }: TableContext, past: TableState, changed: FighterId[] = []): void {
  for (const id of changed) {
    const owner = past.owners[id];
    if (owner && state.seats[owner]) state.owners[id] = owner;
    else delete state.owners[id];
  }
  for (const fighter of inOrder(state.fight)) {
    // A fighter who is a secret again, or whose player has been removed since, is an NPC.
    if (fighter.hidden || fighter.veiled) delete state.owners[fighter.id];
    const owner = past.owners[fighter.id];
    if (owner && !state.seats[owner]) delete fighter.claimable;
  }
}

/** Restored prompts get fresh numbers, so an answer meant for the old ones cannot land on them. */
function restore(table: TableContext, past: TableState, { owners, asks = [] }: Action): void {
  const { state } = table;
  const prompts = past.fight.prompts.map((prompt) => ({ ...prompt, number: table.nextNumber() }));
  state.fight = { ...copyJson(past.fight, 'sheet'), houseRules: state.fight.houseRules, prompts };
  restoreOwners(table, past, owners);
  const changed = ({ number }: Ask): boolean => asks.includes(number);
  state.asks = [...state.asks.filter((ask) => !changed(ask)), ...copyJson(past.asks.filter(changed))];
  table.step = 'outside';
}

function announce(table: TableContext, type: 'undone' | 'redone', { seq, seen }: Action): void {
  table.tell({ type, action: seq }, seen ? undefined : []);
}

export const historyHandlers: Handlers<'undo' | 'redo'> = {
  undo(table, command) {
    const action = table.before.fight.action ?? refuse('nothing-to-undo');
    if (action.seq !== command.action) refuse('stale');
    restore(table, table.past?.state ?? refuse('stale'), action);
    table.state.redo = table.seq;
    announce(table, 'undone', action);
  },

  redo(table, command) {
    if (table.before.redo !== command.undo) refuse(table.before.redo ? 'stale' : 'nothing-to-redo');
    const past = table.past?.state ?? refuse('stale');
    const action = past.fight.action ?? refuse('nothing-to-redo');
    restore(table, past, action);
    table.state.redo = past.redo;
    announce(table, 'redone', action);
  },
};
