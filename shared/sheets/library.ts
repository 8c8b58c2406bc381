import * as z from 'zod/mini';
import { name } from '../base/fields.ts';
import { formatWith, upgradeVersioned } from '../base/format.ts';
import { limits } from '../base/limits.ts';
import { recruit } from '../encounter/model.ts';
import { battleMap, picture as laid } from '../map/model.ts';
import { findRuleset } from '../rulesets/registry.ts';
import { schemasOf } from '../rulesets/schemas.ts';

export const shelves = ['characters', 'npcs', 'encounters', 'maps'] as const;
export type Shelf = (typeof shelves)[number];

/** Base64 comes in fours. A pattern that counted them would run out of stack on a large picture. */
const isPictureUrl = (url: string): boolean =>
  /^data:image\/(?:png|jpeg|webp);base64,[a-z\d+/]*={0,2}$/i.test(url) && (url.length - url.indexOf(',') - 1) % 4 === 0;
const pictureUpTo = (bytes: number): z.ZodMiniString<string> =>
  z.string().check(z.refine((url) => url.length < 2 * bytes && isPictureUrl(url)));

/** Away from a table, a portrait is the picture itself. A damaged one does not cost the sheet. */
const keptFighter = z.extend(recruit, { portrait: z.catch(z.optional(pictureUpTo(limits.portraitBytes)), undefined) });

/** The same goes for a map's. */
const keptMap = z.extend(battleMap, {
  picture: z.catch(z.optional(z.extend(laid, { id: pictureUpTo(limits.mapPictureBytes) })), undefined),
});

/** The version of an entry. A file of entries has its own. */
export const entryFormat = formatWith();

const entrySchema = z
  .object({
    version: z.literal(entryFormat.version),
    ruleset: z.string(),
    shelf: z.enum(shelves),
    name,
    /** One, unless this is an encounter or a map. */
    fighters: z.array(keptFighter).check(z.maxLength(limits.fighters)),
    map: z.optional(keptMap),
  })
  .check(z.refine(({ shelf, fighters, map }) => (shelf === 'maps' ? map : fighters.length > 0)));
export type LibraryEntry = z.output<typeof entrySchema>;

/** Nothing comes back for an entry that is damaged, newer, or for a rule set that this version lacks. */
export function readEntry(value: unknown): LibraryEntry | undefined {
  const entry = entrySchema.safeParse(upgradeVersioned(entryFormat, value)).data;
  const rules = entry && findRuleset(entry.ruleset);
  const schema = rules && schemasOf(rules).sheet;
  if (!entry || !schema) return undefined;
  const fighters = entry.fighters.flatMap((fighter) => {
    const sheet = schema.safeParse(fighter.sheet).data;
    return sheet ? [{ ...fighter, sheet: { ...sheet } }] : [];
  });
  return fighters.length === entry.fighters.length ? { ...entry, fighters } : undefined;
}

/** Text that is not JSON stands for itself, so that it can still be carried into a file. */
export function parseOrKeep(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

const format = 'rodada-library';
const fileFormat = formatWith();
const { version } = fileFormat;
const fileHead = z.object({ format: z.literal(format), version: z.int() });
const fileBody = z.object({ entries: z.array(z.unknown()) });

export const libraryFile = (entries: unknown[]): string => `${JSON.stringify({ format, version, entries }, null, 2)}\n`;

export type LibraryContents =
  { ok: true; entries: LibraryEntry[]; unreadable: number } | { ok: false; problem: 'foreign' | 'newer' };

export function readLibraryFile(text: string): LibraryContents {
  const value = parseOrKeep(text);
  const head = fileHead.safeParse(value).data;
  if (head && head.version > version) return { ok: false, problem: 'newer' };
  const body = head && fileBody.safeParse(upgradeVersioned(fileFormat, value)).data;
  if (!body) return { ok: false, problem: 'foreign' };
  const entries = body.entries.flatMap((entry) => readEntry(entry) ?? []);
  return { ok: true, entries, unreadable: body.entries.length - entries.length };
}
