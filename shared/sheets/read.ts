import { limits } from '../base/limits.ts';
import type { Ruleset } from '../encounter/ruleset.ts';
import { literal } from '../reading/quoting.ts';
import type { FieldValue, Reading } from '../reading/reading.ts';
import { type Answers, type Choice, leftOut, problem, Report, type SheetProblem } from '../reading/report.ts';
import { single, textIn } from '../reading/values.ts';
import type { Translator } from '../text/translator.ts';
import { byteLength, decode } from './decode.ts';
import { checkCharacter, readJson, type ReadSheet, type ReadSheets, refused } from './json.ts';
import { labelsFor } from './labels.ts';
import { linesOf } from './lines.ts';
import { postEntries } from './post.ts';
import { type Found, readTable, withTabs } from './table.ts';

export type { ReadSheet, ReadSheets } from './json.ts';

/** Far beyond any sheet, and what keeps the cost of a pattern on one line small. */
const longestLine = 20_000;
const mostLines = 20_000;
const mostItems = 20_000;
const mostEntries = 2_000;

const isStory = ({ field }: FieldValue): boolean => field === 'story';
const storyNote = ({ line, label, value }: FieldValue): SheetProblem =>
  leftOut(line, label ? `${label}: ${value}` : value);
const byLine = (a: SheetProblem, b: SheetProblem): number => (a.line ?? 0) - (b.line ?? 0);

/** A new character begins at a second name, or where the field that opened the last one comes round again. */
function byCharacter(entries: FieldValue[], { fields }: Reading): Found {
  const sheets: FieldValue[][] = [];
  let stories: FieldValue[] = [];
  let openers = new Set<string>();
  for (const entry of entries) {
    if (isStory(entry)) {
      stories.push(entry);
      continue;
    }
    if (sheets.length === 0 || openers.has(entry.field)) {
      // A bare line just above a sheet is its title, and perhaps its name.
      const title = stories.at(-1)?.label === '' ? stories.splice(-1) : [];
      for (const story of sheets.length > 0 ? stories.splice(0) : []) sheets.at(-1)?.push(story);
      sheets.push([...stories.splice(0), ...title]);
      openers = new Set();
    }
    if (entry.field === 'name' || (openers.size === 0 && fields[entry.field]?.kind !== 'list'))
      openers.add(entry.field);
    for (const each of [...stories, entry]) sheets.at(-1)?.push(each);
    stories = [];
  }
  const last = sheets.pop();
  return last ? { sheets: [...sheets, [...last, ...stories]], problems: [] } : { sheets, problems: [] };
}

function nameOf(entries: FieldValue[], report: Report): string | undefined {
  const named = single(entries, 'name', report);
  if (named) return textIn(named, report);
  const titles = entries.filter((entry) => isStory(entry) && entry.line <= report.line).slice(-2);
  const choices = titles.map(({ value }) => ({ value: literal(value).replace(/^d[aeo] /i, '') }));
  return report.ask(
    report.line,
    'no-name',
    {},
    choices.filter(({ value }) => value.length <= limits.nameLength),
  );
}

function sheetOf(rules: Ruleset, reading: Reading, entries: FieldValue[], index: number, answers: Answers): ReadSheet {
  const report = new Report(index, (entries.find((entry) => !isStory(entry)) ?? entries[0])?.line ?? 1, answers);
  if (entries.length > mostEntries) return { problems: [problem('too-much', {}, report.line)] };
  const name = nameOf(entries, report);
  const isColour = ({ field, value }: FieldValue): boolean => field === 'colour' && /^#[\da-f]{6}$/i.test(value);
  const colour = single(entries.filter(isColour), 'colour', report)?.value;
  const checked = checkCharacter(
    rules,
    { name: name || '?', colour, sheet: reading.read(entries, report) },
    report.line,
  );
  const unused = entries.filter((entry) => isStory(entry) || (entry.field === 'colour' && !isColour(entry)));
  const problems = [...report.problems, ...checked.problems, ...unused.map(storyNote)].sort(byLine);
  return { ...(problems.some(({ blocking }) => blocking) ? { draft: checked.draft } : checked), problems };
}

function readText(rules: Ruleset, reading: Reading, text: string, answers: Answers): ReadSheets {
  const sources = text.split('\n');
  if (sources.length > mostLines) return refused('too-many-lines', { limit: mostLines });
  if ((text.match(/[^,;|/•\t\n][,;|/•\t]/g)?.length ?? 0) > mostItems) return refused('too-much');
  const long = sources.findIndex(({ length }) => length > longestLine);
  if (long >= 0) return refused('long-line', { limit: longestLine }, long + 1);
  const garbled = sources.findIndex((line) => line.includes('\ufffd'));
  if (garbled >= 0) return refused('garbled', { text: sources[garbled] ?? '' }, garbled + 1);

  const labels = labelsFor(reading.fields);
  const tabbed = withTabs(text, labels);
  const table = readTable(tabbed, linesOf(tabbed), labels);
  const { sheets, problems } = Array.isArray(table) ? byCharacter(postEntries(table, labels), reading) : table;
  if (sheets.length > limits.fighters) return refused('too-many', { limit: limits.fighters });
  return { sheets: sheets.map((entries, index) => sheetOf(rules, reading, entries, index, answers)), problems };
}

/** Reads pasted text or a file's bytes: a post, a spreadsheet or exported JSON. It never throws for what they hold. */
export async function readSheets(
  rules: Ruleset,
  input: string | Uint8Array,
  answers: Answers = {},
): Promise<ReadSheets> {
  const tooBig =
    input.length > limits.sheetImportBytes ||
    (typeof input === 'string' && byteLength(input) > limits.sheetImportBytes);
  if (tooBig) return refused('too-big', { megabytes: limits.sheetImportBytes / 2 ** 20 });
  const text = (typeof input === 'string' ? input : decode(input))
    .replace(/^\ufeff+/, '')
    .replace(/\r\n?/g, '\n')
    .replace(/^"?sep=.*/i, '');
  if (text.includes('\0') || /^(%PDF|\{\\rtf)/.test(text)) return refused('not-text');

  const read = /^\s*(\[\s*)?\{\s*["}]/.test(text)
    ? readJson(rules, text, limits.fighters)
    : readText(rules, await rules.reading(), text, answers);
  const unexplained = read.sheets.length === 0 && !read.problems.some(({ blocking }) => blocking);
  return unexplained ? refused('no-sheet') : read;
}

export const allProblems = ({ sheets, problems }: ReadSheets): SheetProblem[] =>
  [...problems, ...sheets.flatMap((sheet) => sheet.problems)].sort(byLine);

export function problemText(t: Translator, { line, key, facts }: SheetProblem): string {
  const text = t(`sheets.${key}`, facts);
  return line === undefined ? text : t('sheets.on-line', { line: String(line), text });
}

export const choiceText = (t: Translator, { value, key, facts }: Choice): string => (key ? t(key, facts) : value);
