// Patches build a table in the format that they were written in. Only then is the state upgraded for today's code.
import { freeze, type Patch } from 'immer';
import * as z from 'zod/mini';
import { formatWith, withDefaults } from '../base/format.ts';
import { rulesets } from '../rulesets/registry.ts';
import { diff, patched } from './patches.ts';
import { stateSchema, type TableState } from './state.ts';

interface Format1 {
  ruleset: string;
  fight: { attackResolved: unknown };
}

/** Format 2 keeps a rule set's own state in `fight.memo`. */
function toFormat2({ fight: { attackResolved, ...fight }, ...table }: Format1): object {
  const own = { attackResolved: z.boolean().parse(attackResolved) };
  return { ...table, fight: { memo: table.ruleset === 'sons-of-freedom' ? own : {}, ...fight } };
}

const format = formatWith(toFormat2);

/** The version of entries, checkpoints and archives. */
export const journalFormat = format.version;

/** A table exactly as its entries have built it. */
export interface StoredState {
  format: number;
  state: object;
}

interface Patching {
  format: number;
  patch: Patch[];
}

/** Throws if an entry does not fit, is of an unknown format, or goes back to an earlier one. */
export function applyEntries(from: StoredState | null | undefined, entries: Patching[]): StoredState {
  let latest = from?.format ?? 1;
  for (const { format: next } of entries) {
    if (!format.canRead(next) || next < latest) throw new RangeError(`Format ${next} cannot follow ${latest}`);
    latest = next;
  }
  const patches = entries.flatMap(({ patch }) => patch);
  return { format: latest, state: patched(from?.state ?? {}, patches) };
}

const schemas = new Map<unknown, z.ZodMiniType>(rulesets.map((rules) => [rules.id, stateSchema(rules)]));

/** The table as today's code reads it. If it is up to date already, this is the stored object itself. */
export function upgraded({ format: version, state }: StoredState): TableState {
  if (!format.canRead(version)) throw new RangeError(`There is no format ${version}`);
  const current = format.upgrade(state, version) as TableState;
  const schema = schemas.get(current.ruleset);
  if (!schema) throw new RangeError('The table has no known rule set');
  return freeze(withDefaults(schema, current) as TableState, true);
}

/**
 * What an entry stores to reach `state`. The first entry after an upgrade carries the upgrade in its own patch, so a
 * journal never depends on the code that upgraded it.
 */
export const patchTo = (from: StoredState, state: TableState): Patching => ({
  format: journalFormat,
  patch: diff(from.state, state),
});
