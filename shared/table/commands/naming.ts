// No two fighters and no two seats have one name. A newcomer whose name is taken gets a number.
import { limits } from '../../base/limits.ts';
import { distinctName, foldName, numbered } from '../../base/names.ts';
import { refuse } from '../../base/refusal.ts';
import { inOrder, who } from '../../encounter/fighters.ts';
import type { Fighter } from '../../encounter/model.ts';
import type { TableContext } from '../context.ts';
import type { SeatId } from '../state.ts';

const namesOf = (named: { name: string }[]): Set<string> => new Set(named.map(({ name }) => foldName(name)));

/** What a GM without a name is called, in each language. */
const namelessGm = [{ name: 'Mestre' }, { name: 'GM' }];

export function seatName({ state }: TableContext, wanted: string, own?: SeatId): string {
  const others = Object.entries(state.seats).flatMap(([id, seat]) => (id === own ? [] : seat));
  return distinctName(wanted, namesOf(others.some(({ name }) => !name) ? [...others, ...namelessGm] : others));
}

/** A visible fighter's number must not tell how many are hidden, so a hidden fighter gives up a name that it wants. */
function yieldName(table: TableContext, name: string, others: Fighter[]): void {
  for (const hidden of others.filter((other) => other.hidden && foldName(other.name) === foldName(name))) {
    const line = { group: 'identity', kind: 'name' } as const;
    const before = [{ ...line, value: hidden.name }];
    hidden.name = distinctName(hidden.name, namesOf([...inOrder(table.fight), { name }]));
    hidden.editedAt = table.seq;
    table.tell({ type: 'sheetEdited', who: who(hidden), person: '', before, after: [{ ...line, value: hidden.name }] });
  }
}

interface Naming {
  /** Absent for a fighter who is not at the table yet. */
  id?: string;
  hidden?: boolean;
  /** Copies are numbered from 1, carrying on from those already there. */
  isCopy?: boolean;
}

export function fighterName(table: TableContext, wanted: string, { id, hidden, isCopy }: Naming): string {
  const others = inOrder(table.fight).filter((other) => other.id !== id);
  const taken = namesOf(others.filter((other) => hidden || !other.hidden));
  const name = isCopy ? numbered(wanted, taken, 1) : distinctName(wanted, taken);
  if (isCopy && !name.startsWith(wanted)) refuse('too-long', { field: 'name', limit: limits.nameLength });
  if (!hidden) yieldName(table, name, others);
  return name;
}
