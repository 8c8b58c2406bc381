import { read } from '../../base/fields.ts';
import { sameJson } from '../../base/json.ts';
import { refuse } from '../../base/refusal.ts';
import type { SheetLine } from '../../encounter/events.ts';
import { fighterOf, inOrder, reveal, who } from '../../encounter/fighters.ts';
import type { Fighter } from '../../encounter/model.ts';
import { dropPrompts, involves } from '../../encounter/prompts.ts';
import { schemasOf } from '../../rulesets/schemas.ts';
import type { Handlers, TableContext } from '../context.ts';
import { requireRoomFor } from '../weight.ts';
import { ownFighter, requireUnlocked } from './lookup.ts';

const linesOf = ({ rules }: TableContext, { name, side, sheet }: Fighter): SheetLine[] => [
  { group: 'identity', kind: 'name', value: name },
  { group: 'identity', kind: 'side', value: side },
  ...rules.describe(sheet),
];

const missingFrom = (others: SheetLine[], lines: SheetLine[]): SheetLine[] =>
  lines.filter((line) => !others.some((other) => sameJson(line, other)));

function hide(table: TableContext, fighter: Fighter): void {
  const busy = table.fight.prompts.some((prompt) => prompt.kind !== 'turn' && involves(prompt, fighter.id));
  if (busy) refuse('fighter-busy');
  table.tell({ type: 'fighterHidden', who: who(fighter) });
  fighter.hidden = true;
}

export const rosterHandlers: Handlers<'editFighter' | 'removeFighter' | 'setSecrecy'> = {
  editFighter(table, { fighter: id, name, colour, portrait, side, ...command }) {
    const fighter = ownFighter(table, id);
    requireUnlocked(table);
    const sheet = read(schemasOf(table.rules).sheet, command.sheet, ['sheet']);
    const sheetChanged = !sameJson(sheet, fighter.sheet);
    if (sheetChanged) requireRoomFor(inOrder(table.before.fight).map((each) => (each.id === id ? sheet : each.sheet)));
    const old = linesOf(table, fighter);
    fighter.name = name;
    fighter.side = side ?? fighter.side;
    if (sheetChanged) fighter.sheet = sheet;
    fighter.colour = colour;
    fighter.portrait = portrait;

    const fresh = linesOf(table, fighter);
    const [before, after] = [missingFrom(fresh, old), missingFrom(old, fresh)];
    if (!sheetChanged && after.length === 0) return;
    table.tell({ type: 'sheetEdited', who: who(fighter), person: table.person.name, before, after });
  },

  /** Removing the current fighter passes the turn on, with no tick. */
  removeFighter(table, { fighter: id }) {
    const { fight, state } = table;
    const fighter = ownFighter(table, id);
    requireUnlocked(table);
    if (fight.phase !== 'setup' && table.viewer.role !== 'gm') refuse('gm-only');
    table.tell({ type: 'fighterRemoved', who: who(fighter) });
    dropPrompts(table, (prompt) => involves(prompt, id));
    if (fight.turn?.fighter === id) fight.turn = null;
    fight.order = fight.order.filter((other) => other !== id);
    state.asks = state.asks.filter((ask) => ask.fighter !== id);
    delete fight.fighters[id];
  },

  setSecrecy(table, { fighter: id, hidden, veiled }) {
    const fighter = fighterOf(table.fight, id);
    if ((hidden || veiled) && table.state.owners[id]) refuse('npcs-only');
    if (hidden && !fighter.hidden) hide(table, fighter);
    if (veiled !== undefined && veiled !== Boolean(fighter.veiled)) {
      fighter.veiled = veiled || undefined;
      table.tell({ type: veiled ? 'fighterVeiled' : 'fighterUnveiled', who: who(fighter) });
    }
    if (hidden === false) reveal(table, fighter);
  },
};
