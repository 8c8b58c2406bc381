// Spreadsheets, with a character in each row or in each column.
import Papa from 'papaparse';
import { problem, type SheetProblem } from '../reading/report.ts';
import { fold, trimmed, wholeNumber } from '../reading/words.ts';
import { doubted, type Entry, holdsRules, type Unnamed, type Vocabulary } from './entry.ts';
import { cellEntry, filled, isHeader } from './grids.ts';
import type { Labels } from './labels.ts';
import { type Line, linesOf } from './lines.ts';

const delimiters = ['\t', ';', ',', '|'];

interface Row {
  line: number;
  cells: string[];
}

export interface Table {
  sheets: Entry[][];
  /** Titles, footers and whatever else is not in the table. With no `sheets`, it is the whole text. */
  rest: Line[];
  problems: SheetProblem[];
}

type Make = (entry: Unnamed) => Entry;

function cellText(cell: string, labels: Labels): string {
  if (/^(?:[\p{L}\d]+(?:[ ,+]+[\p{L}\d]+)*)?$/u.test(cell) && cell === cell.normalize('NFKC')) return cell;
  return filled(linesOf(cell, labels).map(({ text }) => trimmed(text))).join(', ');
}

function rowsOf(
  text: string,
  lines: Line[],
  delimiter: string,
  labels: Labels,
): { rows: Row[]; problems: SheetProblem[] } {
  if (delimiter === '|') {
    return {
      rows: lines.map(({ number, text }) => ({ line: number, cells: text.split('|').map(trimmed) })),
      problems: [],
    };
  }
  const unpadded = text.replace(new RegExp(`(^|${delimiter}) {1,40}"`, 'gm'), '$1"');
  const { data, errors } = Papa.parse<string[]>(unpadded, { delimiter, newline: '\n' });
  let next = 1;
  const rows = data.map((cells) => {
    const line = next;
    next += cells.join('').split('\n').length;
    return { line, cells: cells.map((cell) => cellText(cell, labels)) };
  });
  return { rows, problems: errors.slice(0, 1).map(({ row }) => problem('open-quote', {}, rows[row ?? 0]?.line)) };
}

function asLine({ line, cells }: Row): Line {
  const text = filled(cells).join('\t');
  return {
    number: line,
    text,
    plain: text,
    bulleted: false,
    style: '',
    lead: '',
    disowned: [],
    ticked: false,
    unsure: false,
  };
}

const isName = (cell: string | undefined, labels: Labels): boolean => labels.of(cell ?? '')?.field === 'name';
const neededIn = (cells: string[], labels: Labels): number => cells.filter((cell) => labels.of(cell)?.needed).length;

/** What is said of one cell of an unknown column is said of them all. */
const inColumn = (entry: Unnamed, column: number): Entry => ({ ...entry, id: `column ${column} ${entry.label}` });

/** Where no column is called a name, those that could be: they hold words, and none of a rule book's. */
function nameColumns(header: string[], rows: Row[], { labels, things }: Vocabulary): number[] {
  if (header.some((cell) => isName(cell, labels))) return [];
  const couldName = (cell = ''): boolean => /\p{L}/u.test(cell) && !cell.includes(',');
  const mostly = (column: number, test: (cell?: string) => boolean): boolean =>
    rows.filter(({ cells }) => test(cells[column])).length > rows.length / 2;
  const worded = [...header.keys()].filter((column) => mostly(column, couldName));
  const unknown = worded.filter((column) => !holdsRules(labels.of(header[column] ?? '')));
  const plain = unknown.filter((column) => !mostly(column, (cell = '') => things.exactly(cell) !== undefined));
  const unlabelled = plain.filter((column) => !labels.of(header[column] ?? ''));
  return unlabelled.length > 0 ? unlabelled : unknown;
}

function byRow(rows: Row[], words: Vocabulary, make: Make): Table {
  const { labels } = words;
  const table: Table = { sheets: [], rest: [], problems: [] };
  const blocks: { header: string[]; rows: Row[] }[] = [];
  for (const row of rows) {
    const { line, cells } = row;
    const block = blocks.at(-1);
    const values = filled(cells);
    const ruled = (cell: string, column: number): boolean =>
      cell !== '' && !isName(block?.header[column], labels) && holdsRules(labels.of(block?.header[column] ?? ''));
    if (isHeader(cells, labels) && (cells.some((cell) => isName(cell, labels)) || neededIn(cells, labels) > 1)) {
      blocks.push({ header: cells, rows: [] });
    } else if (
      !block ||
      values.length < 2 ||
      !cells.some(ruled) ||
      /^tota(l|is)$/.test(fold(values[0] ?? '')) ||
      (values[0]?.includes(':') && values.length < block.header.length / 2)
    ) {
      table.rest.push(asLine(row));
    } else if (filled(cells.slice(block.header.length)).length > 0) {
      table.problems.push(problem('extra-cells', { cells: cells.length, columns: block.header.length }, line));
    } else block.rows.push(row);
  }
  for (const { header, rows } of blocks) {
    const [name, ...rivals] = nameColumns(header, rows, words);
    const entryOf = (value: string, column: number, line: number): Entry => {
      const entry = cellEntry(header[column] ?? '', value, line, labels);
      if (column !== name)
        return entry.field === 'unknown'
          ? inColumn({ ...entry, likely: listHint(entry.label, labels) }, column)
          : make(entry);
      const named = { ...entry, field: 'name' };
      return inColumn(rivals.length > 0 || entry.field !== 'unknown' ? doubted(named) : named, column);
    };
    for (const { line, cells } of rows)
      table.sheets.push(cells.flatMap((cell, column) => (cell ? entryOf(cell, column, line) : [])));
  }
  return table;
}

function listHint(label: string, labels: Labels): string | undefined {
  const hint = labels.hintOf(label);
  return hint?.kind === 'list' ? hint.field : undefined;
}

function byColumn(rows: Row[], names: Row, labels: Labels, make: Make): Table {
  const side = Math.max(
    0,
    names.cells.findIndex((cell) => isName(cell, labels)),
  );
  const table: Table = { sheets: [], rest: [], problems: [] };
  for (const [index, row] of rows.entries()) {
    const [label = '', ...values] = row.cells.slice(side);
    if (filled(values).length === 0 || filled(row.cells.slice(0, side)).length > 0) table.rest.push(asLine(row));
    for (const [column, value] of values.entries()) {
      const entry = cellEntry(label || (row === names ? 'Nome' : ''), value, row.line, labels);
      const likely = row === names ? 'name' : listHint(label, labels);
      if (value)
        (table.sheets[column] ??= []).push(
          entry.field === 'unknown' ? inColumn({ ...entry, likely }, index) : make(entry),
        );
    }
  }
  return { ...table, sheets: table.sheets.filter(Boolean) };
}

/** Columns lined up with spaces become tabs. A row with a gap stays as it is: there is no telling which cell is empty. */
export function withTabs(text: string, labels: Labels): string {
  const lines = text.split('\n');
  const cellsOf = (line: string): string[] => line.trim().split(/ {2,}/);
  const header = lines
    .map(cellsOf)
    .find(
      (cells) =>
        cells.length > 2 &&
        isName(cells[0], labels) &&
        cells.slice(0, 3).every((cell) => labels.of(cell) && !/[,;|\t]/.test(cell)),
    );
  return header
    ? lines.map((line) => (cellsOf(line).length === header.length ? cellsOf(line).join('\t') : line)).join('\n')
    : text;
}

/** A spreadsheet that only has labels beside their values comes back as lines, and so does any other text. */
export function readTable(text: string, lines: Line[], words: Vocabulary, make: Make): Table | Line[] {
  const { labels } = words;
  const startsWithName = ({ text }: Line): boolean => isName(/^[^:=•-]*/.exec(text)?.[0], labels);
  // A post that names its character may hold grids, but is no spreadsheet.
  const isPost = lines.some(startsWithName);
  for (const [index, line] of lines.entries()) {
    for (const delimiter of delimiters.filter((each) => line.text.includes(each))) {
      const cells = filled(line.text.split(delimiter));
      const named = cells.some((cell) => isName(cell, labels));
      const needed = neededIn(cells, labels);
      const across = (named ? !isPost || needed > 0 : !isPost && needed > 1) && isHeader(cells, labels);
      const below = (): string[][] => lines.slice(index + 1, index + 6).map(({ text }) => text.split(delimiter));
      const overNumbers = (): boolean =>
        below().filter(([label = '', value = '']) => labels.of(label)?.needed && wholeNumber(value) !== undefined)
          .length > 2;
      const down = !across && !isPost && (isName(cells[0], labels) || (!labels.of(cells[0] ?? '') && overNumbers()));
      if (!across && !down) continue;

      const { rows, problems } = rowsOf(text, lines, delimiter, labels);
      const names = rows.find((row) => row.line === line.number);
      const several =
        !named || (cells.length > 2 && !cells.slice(1).some((cell) => labels.of(cell))) || problems.length > 0;
      const table = across
        ? byRow(rows, words, make)
        : names && several
          ? byColumn(rows, names, labels, make)
          : undefined;
      if (table) return { ...table, problems: [...problems, ...table.problems] };
      return delimiter === '|' ? lines : rows.map(asLine);
    }
  }
  return lines;
}
