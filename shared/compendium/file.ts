// A compendium as a file, and the edits that bring a file into another.
import { sameJson } from '../base/json.ts';
import { limits } from '../base/limits.ts';
import { refuse } from '../base/refusal.ts';
import { entryKey, limitNames } from '../house/house.ts';
import type { Ruleset } from '../encounter/ruleset.ts';
import {
  bytesOf,
  type Compendium,
  type CompendiumEdit,
  editCompendium,
  fileKind,
  readCompendium,
} from './compendium.ts';
import { houseOf } from './house.ts';

/** Room for a full compendium with all its indentation. */
export const mostFileBytes = 16 * limits.compendiumBytes;
const bytesPerEdit = limits.messageBytes * 0.75;

export function compendiumFile(rules: Ruleset, compendium: Compendium): string {
  const { limits, entries } = houseOf(compendium);
  const file = { format: fileKind, version: compendium.version, ruleset: rules.id, limits, entries };
  return `${JSON.stringify(file, null, 2)}\n`;
}

export function readCompendiumFile(rules: Ruleset, text: string): Compendium {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    return refuse('not-a-compendium');
  }
  return readCompendium(rules, value);
}

type Put = NonNullable<CompendiumEdit['put']>[number];

export interface Opening {
  /** Each fits in one command. They are sent in order, and opening the file again sends only what is still missing. */
  edits: CompendiumEdit[];
  added: number;
  replaced: number;
  /** The entries that the file lacks. */
  others: number;
  changesLimits: boolean;
}

function inBatches(puts: Put[]): CompendiumEdit[] {
  const batches: Put[][] = [];
  let bytes = Infinity;
  for (const put of puts) {
    bytes += bytesOf(put);
    if (bytes > bytesPerEdit || batches.at(-1)?.length === limits.entriesPerEdit) {
      batches.push([]);
      bytes = bytesOf(put);
    }
    batches.at(-1)?.push(put);
  }
  return batches.map((put) => ({ put }));
}

/** A file's entries replace those of the same kind and name. With `whole`, whatever it lacks is removed. */
export function opening(current: Compendium, file: Compendium, whole: boolean): Opening {
  const others = new Map(Object.entries(current.entries).map(([id, kept]) => [entryKey(kept.entry), { id, ...kept }]));
  const puts = Object.values(file.entries).flatMap(({ entry }): Put[] => {
    const namesake = others.get(entryKey(entry));
    others.delete(entryKey(entry));
    return sameJson(namesake?.entry, entry) ? [] : [{ ...namesake, entry: { ...entry } }];
  });
  const remove = whole ? [...others.values()].map(({ id, revision }) => ({ id, revision })) : [];
  const wanted = { ...(!whole && current.limits), ...file.limits, revision: current.limits.revision };
  const changesLimits = limitNames.some((limit) => wanted[limit] !== current.limits[limit]);
  const replaced = puts.filter(({ id }) => id).length;
  const edits = [
    ...(remove.length > 0 ? [{ remove }] : []),
    ...inBatches(puts),
    ...(changesLimits ? [{ limits: wanted }] : []),
  ];
  return { edits, added: puts.length - replaced, replaced, others: others.size, changesLimits };
}

/** The compendium after all of these edits. Trying them first keeps a file that does not fit from going in by half. */
export const afterEdits = (rules: Ruleset, compendium: Compendium, edits: CompendiumEdit[]): Compendium =>
  edits.reduce((sofar, edit) => editCompendium(rules, sofar, edit), compendium);
