import { refuse } from '../../base/refusal.ts';
import { inOrder } from '../../encounter/fighters.ts';
import type { Handlers, TableContext } from '../context.ts';
import type { Action, TableState } from '../state.ts';

/** Restored prompts get fresh numbers, so an answer meant for the old ones cannot land on them. */
function restore(table: TableContext): TableState {
  const past = table.past?.state ?? refuse('stale');
  const prompts = past.fight.prompts.map((prompt) => ({ ...prompt, number: table.nextNumber() }));
  table.state.fight = { ...past.fight, prompts };
  // A fighter who is a secret again is an NPC again.
  for (const { id, hidden, veiled } of inOrder(past.fight)) if (hidden || veiled) delete table.state.owners[id];
  table.step = 'restores';
  return past;
}

function announce(table: TableContext, type: 'undone' | 'redone', { seq, seen }: Action): void {
  table.tell({ type, action: seq }, seen ? undefined : []);
}

export const historyHandlers: Handlers<'undo' | 'redo'> = {
  undo(table, command) {
    const action = table.before.fight.action ?? refuse('nothing-to-undo');
    if (action.seq !== command.action) refuse('stale');
    restore(table);
    table.state.redo = table.seq;
    announce(table, 'undone', action);
  },

  redo(table, command) {
    if (table.before.redo !== command.undo) refuse(table.before.redo ? 'stale' : 'nothing-to-redo');
    const past = restore(table);
    table.state.redo = past.redo;
    announce(table, 'redone', past.fight.action ?? refuse('nothing-to-redo'));
  },
};
