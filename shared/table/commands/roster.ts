import { read } from '../../base/fields.ts';
import { sameJson } from '../../base/json.ts';
import { showsSomething } from '../../base/names.ts';
import { refuse } from '../../base/refusal.ts';
import type { SheetLine } from '../../encounter/events.ts';
import { everyoneAt, fighterOf, reveal, who } from '../../encounter/fighters.ts';
import type { Fighter } from '../../encounter/model.ts';
import { dropPrompts, involves } from '../../encounter/prompts.ts';
import { dropFromUpNext } from '../../encounter/turns.ts';
import { schemasOf } from '../../rulesets/schemas.ts';
import type { Handlers, TableContext } from '../context.ts';
import { requireRoomFor } from '../weight.ts';
import { ownFighter, requireUnlocked } from './lookup.ts';
import { fighterName } from './naming.ts';

const linesOf = ({ rules }: TableContext, { name, side, sheet }: Fighter): SheetLine[] => [
  { group: 'identity', kind: 'name', value: name },
  { group: 'identity', kind: 'side', value: side },
  ...rules.describe(sheet),
];

const missingFrom = (others: SheetLine[], lines: SheetLine[]): SheetLine[] =>
  lines.filter((line) => !others.some((other) => sameJson(line, other)));

/** Changes a fighter's sheet or looks, and logs the lines that differ. */
export function edit(table: TableContext, fighter: Fighter, changes: Partial<Fighter>): void {
  const old = { ...fighter };
  Object.assign(fighter, changes);
  if (sameJson(old, fighter)) return;
  fighter.editedAt = table.seq;
  const [was, is] = [linesOf(table, old), linesOf(table, fighter)];
  const [before, after] = [missingFrom(is, was), missingFrom(was, is)];
  if (fighter.sheet === old.sheet && after.length === 0) return;
  table.tell({ type: 'sheetEdited', who: who(fighter), person: table.person.name, before, after });
}

function hide(table: TableContext, fighter: Fighter): void {
  const busy = table.fight.prompts.some((prompt) => prompt.kind !== 'turn' && involves(prompt, fighter.id));
  if (busy) refuse('fighter-busy');
  table.tell({ type: 'fighterHidden', who: who(fighter) });
  fighter.hidden = true;
}

/** Takes a fighter out of the fight, with their prompts and the tests asked of them. */
export function takeOut(table: TableContext, fighter: Fighter, bench?: true): void {
  const { fight, state, alsoChanged } = table;
  const { id } = fighter;
  table.tell({ type: 'fighterRemoved', who: who(fighter), bench });
  dropPrompts(table, (prompt) => involves(prompt, id));
  if (fight.turn?.fighter === id) fight.turn = null;
  fight.order = fight.order.filter((other) => other !== id);
  dropFromUpNext(fight, id);
  const asks = state.asks.flatMap((ask) => (ask.fighter === id ? ask.number : []));
  table.alsoChanged = { ...alsoChanged, asks: [...(alsoChanged?.asks ?? []), ...asks] };
  state.asks = state.asks.filter((ask) => ask.fighter !== id);
  delete fight.fighters[id];
}

export function leaveBench({ fight }: TableContext, { id }: Fighter): void {
  const others = fight.bench?.filter((each) => each.id !== id);
  fight.bench = others?.length ? others : undefined;
}

function dropFromBench(table: TableContext, fighter: Fighter): void {
  table.tell({ type: 'fighterRemoved', who: who(fighter) });
  leaveBench(table, fighter);
}

export const rosterHandlers: Handlers<'editFighter' | 'removeFighter' | 'setSecrecy'> = {
  editFighter(table, { fighter: id, name, colour, portrait, side, editedAt, ...command }) {
    const fighter = ownFighter(table, id);
    requireUnlocked(table);
    if (editedAt !== undefined && editedAt !== (fighter.editedAt ?? 0)) refuse('sheet-changed');
    const given = read(schemasOf(table.rules).sheet, command.sheet, ['sheet']);
    const sheet = sameJson(given, fighter.sheet) ? fighter.sheet : given;
    if (sheet === given) requireRoomFor(everyoneAt(table.fight).map((each) => (each.id === id ? sheet : each.sheet)));
    // A name that an earlier release accepted may stay, but is not given anew.
    if (name !== fighter.name && !showsSomething(name)) refuse('malformed', { field: 'name' });
    const distinct = name === fighter.name ? name : fighterName(table, name, fighter);
    edit(table, fighter, { name: distinct, side: side ?? fighter.side, sheet, colour, portrait });
  },

  /** Removing the current fighter passes the turn on, with no tick. */
  removeFighter(table, { fighter: id }) {
    const { fight } = table;
    const benched = table.viewer.role === 'gm' ? fight.bench?.find((each) => each.id === id) : undefined;
    if (benched) return dropFromBench(table, benched);
    const fighter = ownFighter(table, id);
    requireUnlocked(table);
    if (fight.phase !== 'setup' && table.viewer.role !== 'gm') refuse('gm-only');
    takeOut(table, fighter);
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
