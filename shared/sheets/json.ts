import * as z from 'zod/mini';
import { formatWith, upgradeVersioned } from '../base/format.ts';
import { type Character, recruit, type Recruit } from '../encounter/model.ts';
import type { Ruleset } from '../encounter/ruleset.ts';
import { leftOut, problem, type SheetProblem } from '../reading/report.ts';
import { schemasOf } from '../rulesets/schemas.ts';
import type { Mark } from './marks.ts';

const format = 'rodada-sheets';
const fileFormat = formatWith();
const { version } = fileFormat;

const envelope = z.object({ format: z.literal(format), version: z.int().check(z.gte(1)) });
const contents = z.object({ ruleset: z.string(), characters: z.array(z.unknown()) });

/** What a GM's spreadsheet may say of a fighter besides the sheet. */
export type Placing = Pick<Recruit, 'side' | 'copies'>;
export type Imported = Character & Placing;

export interface ReadSheet {
  /** Absent while the sheet has a blocking problem. */
  character?: Imported;
  /** What could be read in spite of the problems. */
  draft?: Imported;
  problems: SheetProblem[];
  /** The text, part by part. JSON has none. */
  marks?: Mark[];
}

export interface ReadSheets {
  sheets: ReadSheet[];
  /** Those that belong to no one sheet. */
  problems: SheetProblem[];
}

export const refused = (...reason: Parameters<typeof problem>): ReadSheets => ({
  sheets: [],
  problems: [problem(...reason)],
});

/** A portrait's id means nothing outside its table. */
export const portable = ({ name, colour, sheet }: Character): Character => ({ name, ...(colour && { colour }), sheet });

export const sheetsJson = (rules: Ruleset, characters: Imported[]): string =>
  `${JSON.stringify({ format, version, ruleset: rules.id, characters }, null, 2)}\n`;

export function checkCharacter(rules: Ruleset, value: unknown, line: number): ReadSheet {
  const { name, colour, side, copies } = recruit.shape;
  const parsed = z.object({ name, colour, side, copies, sheet: schemasOf(rules).sheet }).safeParse(value);
  if (parsed.success) {
    // Through JSON, so that what is absent is not there as `undefined`.
    const character: Imported = JSON.parse(JSON.stringify(parsed.data));
    return { character, draft: character, problems: [] };
  }
  return {
    problems: parsed.error.issues
      .slice(0, 10)
      .map(({ path }) => problem('bad-field', { field: path.join('.') || 'sheet' }, line)),
  };
}

const fieldsOf = (value: unknown): [string, unknown][] =>
  value && typeof value === 'object' ? Object.entries(value) : [];

/** The paths that a schema passed over. */
function dropped(given: unknown, kept: unknown, path = ''): string[] {
  const known = new Map(fieldsOf(kept));
  return fieldsOf(given).flatMap(([key, value]) =>
    known.has(key) ? dropped(value, known.get(key), `${path}${key}.`) : [path + key],
  );
}

const lineAt = (text: string, index: number): number => text.slice(0, index).split('\n').length;

export function readJson(rules: Ruleset, text: string, most: number): ReadSheets {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (error) {
    const position = /position (\d+)/.exec(String(error))?.[1];
    return refused('bad-json', {}, position === undefined ? undefined : lineAt(text, Number(position)));
  }
  const head = envelope.safeParse(value).data;
  if (head && head.version > version) return refused('newer', { version: head.version });
  const body = head && contents.safeParse(upgradeVersioned(fileFormat, value)).data;
  if (!body) return refused('foreign-json');
  if (body.ruleset !== rules.id) return refused('other-ruleset');
  if (body.characters.length > most) return refused('too-many', { limit: most });

  const starts = [...text.matchAll(/"sheet"\s*:/g)];
  const sheets = body.characters.map((given, index) => {
    const line = lineAt(text, starts[index]?.index ?? 0);
    const sheet = checkCharacter(rules, given, line);
    return sheet.character
      ? { ...sheet, problems: dropped(given, sheet.character).map((path) => leftOut(line, path)) }
      : sheet;
  });
  return { sheets, problems: [] };
}
