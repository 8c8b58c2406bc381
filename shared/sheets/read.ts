import { limits } from '../base/limits.ts';
import type { Ruleset } from '../encounter/ruleset.ts';
import type { House } from '../house/house.ts';
import type { Field, Reading } from '../reading/reading.ts';
import type { Answers, SheetProblem } from '../reading/report.ts';
import { withAmountSettled } from './amounts.ts';
import { byCharacter, withSurroundings } from './characters.ts';
import { columnFields, commonFields } from './common-fields.ts';
import { type Entry, entryMaker, type Vocabulary } from './entry.ts';
import { readJson, type ReadSheets, refused } from './json.ts';
import { labelsFor } from './labels.ts';
import { type Line, linesOf } from './lines.ts';
import { asAnswered, type Part } from './parts.ts';
import { postEntries } from './post.ts';
import { byLine, sheetOf } from './sheet.ts';
import { sourceText } from './source.ts';
import { readTable, withTabs } from './table.ts';
import type { Compendium } from '../compendium/compendium.ts';
import { houseOf } from '../compendium/house.ts';
import { withHouse } from './house.ts';
import { withNamesWhole } from './whole-names.ts';

export type { ReadSheet, ReadSheets } from './json.ts';

/** Far beyond any sheet, and what keeps the cost of a pattern on one line small. */
const longestLine = 20_000;
const mostLines = 20_000;
const mostItems = 20_000;

const vocabularies = new WeakMap<Reading, { post: Vocabulary; table: Vocabulary }>();

const withColumnLabels = (fields: Record<string, Field>): Record<string, Field> =>
  Object.fromEntries(
    Object.entries(fields).map(([id, field]) => [
      id,
      field.columns ? { ...field, labels: `${field.labels}, ${field.columns}` } : field,
    ]),
  );

function vocabulariesOf(reading: Reading): { post: Vocabulary; table: Vocabulary } {
  const of = (fields: Record<string, Field>): Vocabulary => ({
    fields,
    labels: labelsFor(fields),
    things: reading.things,
  });
  const both = vocabularies.get(reading) ?? {
    post: of({ ...commonFields, ...reading.fields }),
    table: of({ ...commonFields, ...columnFields, ...withColumnLabels(reading.fields) }),
  };
  vocabularies.set(reading, both);
  return both;
}

function unreadable(text: string): ReadSheets | undefined {
  const lines = text.split('\n');
  if (lines.length > mostLines) return refused('too-many-lines', { limit: mostLines });
  if ((text.match(/[^,;|/•\t\n][,;|/•\t]/g)?.length ?? 0) > mostItems) return refused('too-much');
  const long = lines.findIndex(({ length }) => length > longestLine);
  if (long >= 0) return refused('long-line', { limit: longestLine }, long + 1);
  const garbled = lines.findIndex((line) => line.includes('\ufffd'));
  return garbled < 0 ? undefined : refused('garbled', { text: lines[garbled] ?? '' }, garbled + 1);
}

function readText(rules: Ruleset, book: Reading, house: House, given: string, answers: Answers): ReadSheets {
  const reading = withHouse(book, house);
  const { post, table: words } = vocabulariesOf(reading);
  const make = entryMaker();
  const text = withTabs(given.replace(/^"?sep=.*/i, ''), words.labels);
  const table = readTable(text, linesOf(text, post.labels), words, make);
  const entriesOf = (lines: Line[]): Entry[] =>
    postEntries(
      lines.map((line) => ({ ...line, text: withNamesWhole(house, line.text) })),
      post,
      make,
    );
  const settled = (entries: Entry[]): Entry[] => entries.map((entry) => withAmountSettled(entry, words));
  const answered = (entries: Entry[]): Part[] => settled(entries).map((entry) => asAnswered(entry, answers, words));

  const isPost = Array.isArray(table);
  const problems = isPost
    ? []
    : [...table.problems, ...withSurroundings(table.sheets, settled(entriesOf(table.rest)), words)];
  const sheets = isPost ? byCharacter(answered(entriesOf(table)), post) : table.sheets.map(answered);
  if (sheets.length > limits.fighters) return refused('too-many', { limit: limits.fighters });
  return {
    sheets: sheets.map((entries, index) => sheetOf(rules, { reading, words, answers }, entries, index)),
    problems,
  };
}

/** Reads pasted text or a file's bytes: a post, a spreadsheet or exported JSON. It never throws for what they hold. */
export async function readSheets(
  rules: Ruleset,
  input: string | Uint8Array,
  answers: Answers = {},
  compendium?: Compendium,
): Promise<ReadSheets> {
  const text = await sourceText(input);
  if (typeof text !== 'string') return { sheets: [], problems: [text] };
  const read = /^\s*(\[\s*)?\{\s*["}]/.test(text)
    ? readJson(rules, text, limits.fighters)
    : (unreadable(text) ?? readText(rules, await rules.reading(), houseOf(compendium), text, answers));
  const unexplained = read.sheets.length === 0 && !read.problems.some(({ blocking }) => blocking);
  return unexplained ? refused('no-sheet') : read;
}

export const allProblems = ({ sheets, problems }: ReadSheets): SheetProblem[] =>
  [...problems, ...sheets.flatMap((sheet) => sheet.problems)].sort(byLine);
