// A group's house content for one rule set: its stored shape, how it is read, and how it is edited.
import * as z from 'zod/mini';
import { between, keyed, optional, read, serial, upTo } from '../base/fields.ts';
import { formatWith, upgradeVersioned } from '../base/format.ts';
import { copyJson, isTree, oncePer } from '../base/json.ts';
import { limits } from '../base/limits.ts';
import { showsSomething } from '../base/names.ts';
import { refuse } from '../base/refusal.ts';
import { entryKey, type HouseEntry, type SheetLimits } from '../house/house.ts';
import { entryHead, namedCondition } from '../encounter/model.ts';
import type { Ruleset } from '../encounter/ruleset.ts';
import { schemasOf } from '../rulesets/schemas.ts';

export const compendiumFormat = formatWith();
export const fileKind = 'rodada-compendium';

/** An entry is named after the revision that made it, so no id is ever given twice. */
const entryId = z.string().check(z.regex(/^e\d{1,15}$/));
const revision = between(0, 1e12);

const sheetLimits = z.object({
  points: optional(between(0, 999)),
  highest: optional(between(0, 99)),
  adjustment: optional(between(0, 99)),
});

const conditionEntry = z.extend(namedCondition, { kind: z.literal('condition'), ...entryHead });
export type ConditionEntry = z.output<typeof conditionEntry>;

export interface Compendium {
  version: number;
  /** The last one given. Each change to an entry or to the limits takes the next. */
  revision: number;
  entries: Record<string, { revision: number; entry: HouseEntry }>;
  limits: SheetLimits & { revision: number };
}

export const emptyCompendium: Compendium = Object.freeze({
  version: compendiumFormat.version,
  revision: 0,
  entries: Object.freeze({}),
  limits: Object.freeze({ revision: 0 }),
});

/** Each part names the `revision` that its sender saw. A `put` with no `id` is a new entry. */
export const compendiumEdit = z.object({
  put: optional(
    upTo(
      limits.entriesPerEdit,
      z.object({ id: optional(entryId), revision: optional(serial), entry: z.record(z.string(), z.unknown()) }),
    ),
  ),
  remove: optional(upTo(limits.compendiumEntries, z.object({ id: entryId, revision: serial }))),
  /** They replace the limits whole. */
  limits: optional(z.extend(sheetLimits, { revision: serial })),
});
export type CompendiumEdit = z.output<typeof compendiumEdit>;

const entrySchemas = (rules: Ruleset): Record<string, z.ZodMiniType<HouseEntry>> => ({
  ...schemasOf(rules).entries,
  condition: conditionEntry,
});

export const entryKinds = (rules: Ruleset): string[] => Object.keys(entrySchemas(rules));

/** Never less than its length as JSON in UTF-8. */
export const bytesOf = oncePer((value: object): number => {
  const json = JSON.stringify(value);
  return json.length + 2 * json.replace(/[ -~]/g, '').length;
});

const weightOf = ({ entries }: Pick<Compendium, 'entries'>): number =>
  Object.values(entries).reduce((total, { entry }) => total + bytesOf(entry), 0);

const revisionsOf = ({ entries, limits }: Compendium): number[] => [
  limits.revision,
  ...Object.entries(entries).flatMap(([id, kept]) => [kept.revision, Number(id.slice(1))]),
];

const isCoherent = (compendium: Compendium): boolean =>
  revisionsOf(compendium).every((each) => each <= compendium.revision);

const shapeWith = (kept: z.ZodMiniType): z.ZodMiniType =>
  z.object({
    version: z.literal(compendiumFormat.version),
    revision,
    entries: keyed(limits.compendiumEntries, entryId, kept),
    limits: z.extend(sheetLimits, { revision }),
  });

/** The shape in which it is stored. `part` wraps each entry, as it does the large parts of a table. */
export function compendiumSchema(rules: Ruleset, part: (schema: z.ZodMiniType) => z.ZodMiniType): z.ZodMiniType {
  const kept = part(z.object({ revision, entry: z.union(Object.values(entrySchemas(rules))) }));
  const isSound = (value: Compendium): boolean => isCoherent(value) && weightOf(value) <= limits.compendiumBytes;
  return (shapeWith(kept) as z.ZodMiniType<Compendium>).check(z.refine(isSound));
}

export function readEntry(rules: Ruleset, value: unknown, within: string[] = ['entry']): HouseEntry {
  const malformed = (field: string): never => refuse('malformed', { field: [...within, field].join('.') });
  const schemas = entrySchemas(rules);
  const { kind } = read(z.object({ kind: z.string() }), value, within);
  const schema = (Object.hasOwn(schemas, kind) && schemas[kind]) || malformed('kind');
  const entry = copyJson(read(schema, value, within));
  if (!showsSomething(entry.name)) malformed('name');
  return bytesOf(entry) > limits.entryBytes ? refuse('entry-too-big', { name: entry.name }) : entry;
}

function requireRoomFor(count: number): void {
  if (count > limits.compendiumEntries) refuse('too-many-entries', { limit: limits.compendiumEntries });
}

function checked(compendium: Compendium): Compendium {
  const kept = Object.values(compendium.entries);
  requireRoomFor(kept.length);
  if (weightOf(compendium) > limits.compendiumBytes)
    refuse('compendium-too-big', { limit: limits.compendiumBytes / 1024 });
  const keys = new Set<string>();
  for (const { entry } of kept) {
    if (keys.has(entryKey(entry))) refuse('entry-exists', { name: entry.name });
    keys.add(entryKey(entry));
  }
  return compendium;
}

/** A file lists its entries, without ids or revisions. */
function asStored({ version, entries, limits: given }: Record<string, unknown>): unknown {
  const all = read(z.array(z.unknown()), entries, ['entries']);
  return {
    version,
    revision: all.length,
    entries: Object.fromEntries(all.map((entry, index) => [`e${index + 1}`, { revision: index + 1, entry }])),
    limits: { ...read(optional(sheetLimits), given, ['limits']), revision: 0 },
  };
}

/** Reads a compendium as it is stored, or as its file holds it, or refuses. */
export function readCompendium(rules: Ruleset, value: unknown): Compendium {
  if (!isTree(value) || (value.format ?? fileKind) !== fileKind || !isTree(value.entries)) refuse('not-a-compendium');
  if (typeof value.version === 'number' && value.version > compendiumFormat.version) refuse('compendium-newer');
  if ((value.ruleset ?? rules.id) !== rules.id) refuse('compendium-other-ruleset');
  requireRoomFor(Object.keys(value.entries).length);

  const current = upgradeVersioned(compendiumFormat, value) ?? refuse('not-a-compendium');
  const shape = shapeWith(z.object({ revision, entry: z.unknown() })) as z.ZodMiniType<Compendium>;
  const stored = read(shape, Array.isArray(current.entries) ? asStored(current) : current);
  if (!isCoherent(stored)) refuse('malformed', { field: 'revision' });

  const entries = Object.entries(stored.entries).map(([id, kept], index) => [
    id,
    { revision: kept.revision, entry: readEntry(rules, kept.entry, ['entries', `${index}`]) },
  ]);
  return checked({ ...stored, limits: copyJson(stored.limits), entries: Object.fromEntries(entries) });
}

/** Makes all of an edit or refuses it. What it leaves alone is shared with the compendium that it was given. */
export function editCompendium(rules: Ruleset, compendium: Compendium, edit: CompendiumEdit): Compendium {
  const { put = [], remove = [], limits: wanted } = read(compendiumEdit, edit);
  const next = { ...compendium, entries: { ...compendium.entries } };
  const nextRevision = (): number => (next.revision += 1);

  for (const { id, revision: seen } of remove) {
    // One that is gone already is as its sender wants it.
    if (next.entries[id] && next.entries[id].revision !== seen) refuse('entry-changed');
    delete next.entries[id];
  }
  for (const [index, { id, revision: seen, entry }] of put.entries()) {
    if (id && (seen === undefined || next.entries[id]?.revision !== seen)) refuse('entry-changed');
    const kept = { revision: nextRevision(), entry: readEntry(rules, entry, ['put', `${index}`, 'entry']) };
    next.entries[id ?? `e${kept.revision}`] = kept;
  }
  if (wanted) {
    if (wanted.revision !== compendium.limits.revision) refuse('limits-changed');
    next.limits = copyJson({ ...wanted, revision: nextRevision() });
  }
  // A removal is a change too.
  if (remove.some(({ id }) => compendium.entries[id])) nextRevision();
  return checked(next);
}
