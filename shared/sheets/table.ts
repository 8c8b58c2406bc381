import Papa from 'papaparse';
import type { FieldValue } from '../reading/reading.ts';
import { leftOut, problem, type SheetProblem } from '../reading/report.ts';
import { fold, trimmed, wholeNumber } from '../reading/words.ts';
import type { Labels } from './labels.ts';
import { type Line, linesOf } from './lines.ts';

const delimiters = ['\t', ';', ',', '|'];

interface Row {
  line: number;
  cells: string[];
}

export interface Found {
  sheets: FieldValue[][];
  problems: SheetProblem[];
}

const filled = (cells: string[]): string[] => cells.filter((cell) => cell !== '' && fold(cell) !== '');

/** Two labels side by side and no number: `Nome;Kael;FOR;5` is not a header. */
function isHeader(cells: string[], labels: Labels): boolean {
  const known = filled(cells).map((cell) => labels.of(cell) !== undefined);
  return (
    known.some((each, index) => each && known[index + 1]) &&
    !cells.some((cell) => wholeNumber(cell.trim()) !== undefined)
  );
}

export function headerOf(
  text: string,
  labels: Labels,
  among = delimiters,
): { delimiter: string; cells: string[] } | undefined {
  const splits = among.map((delimiter) => ({ delimiter, cells: text.split(delimiter) }));
  // Spaces and slashes also part plain words, so with them every cell must be an attribute or the like.
  const fits = (delimiter: string, cells: string[]): boolean =>
    delimiters.includes(delimiter) || (cells.length > 2 && cells.every((cell) => labels.of(cell)?.kind === 'number'));
  return splits.find(({ delimiter, cells }) => cells.length > 1 && fits(delimiter, cells) && isHeader(cells, labels));
}

const cellText = (cell: string): string =>
  /^[a-z\d]*$/i.test(cell) ? cell : filled(linesOf(cell).map(({ text }) => trimmed(text))).join(', ');

function rowsOf(text: string, lines: Line[], delimiter: string): { rows: Row[]; problems: SheetProblem[] } {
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
    return { line, cells: cells.map(cellText) };
  });
  return { rows, problems: errors.slice(0, 1).map(({ row }) => problem('open-quote', {}, rows[row ?? 0]?.line)) };
}

const entryOf = (label: string, value: string, line: number, labels: Labels): FieldValue[] => {
  const known = labels.of(label);
  return value ? [{ field: known && known.kind !== 'heading' ? known.field : 'story', label, value, line }] : [];
};

const isName = (cell: string | undefined, labels: Labels): boolean => labels.of(cell ?? '')?.field === 'name';

/** A title or a footer is named as left out, unless it is one that every sheet has. */
function aside({ line, cells }: Row, labels: Labels): SheetProblem[] {
  const text = filled(cells).join(' ');
  return text === '' || labels.of(text)?.kind === 'heading' ? [] : [leftOut(line, text)];
}

function byRow(rows: Row[], labels: Labels): Found {
  const found: Found = { sheets: [], problems: [] };
  let header: string[] | undefined;
  for (const row of rows) {
    const { line, cells } = row;
    const values = filled(cells);
    if (cells.some((cell) => isName(cell, labels)) && isHeader(cells, labels)) header = cells;
    else if (!header || values.length < 2 || /^tota(l|is)$/.test(fold(values[0] ?? ''))) {
      found.problems.push(...aside(row, labels));
    } else if (filled(cells.slice(header.length)).length > 0) {
      found.problems.push(problem('extra-cells', { cells: cells.length, columns: header.length }, line));
    } else {
      const columns = header;
      const entries = cells.flatMap((cell, column) => entryOf(columns[column] ?? '', cell, line, labels));
      if (entries.some(({ field }) => field !== 'story')) found.sheets.push(entries);
      else found.problems.push(...aside(row, labels));
    }
  }
  return found;
}

function byColumn(rows: Row[], labels: Labels): Found {
  const names = rows.find(({ cells }) => isName(filled(cells)[0], labels))?.cells ?? [];
  const side = names.findIndex((cell) => isName(cell, labels));
  const sheets: FieldValue[][] = [];
  const problems: SheetProblem[] = [];
  for (const row of rows) {
    const [label = '', ...values] = row.cells.slice(side);
    if (filled(values).length === 0 || filled(row.cells.slice(0, side)).length > 0)
      problems.push(...aside(row, labels));
    for (const [column, value] of values.entries()) {
      if (value) (sheets[column] ??= []).push(...entryOf(label, value, row.line, labels));
    }
  }
  return { sheets: sheets.filter(Boolean), problems };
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

/**
 * Reads a spreadsheet with a character in each row or in each column. One that only has labels beside their values
 * comes back as lines of text, and so does anything that is no spreadsheet.
 */
export function readTable(text: string, lines: Line[], labels: Labels): Found | Line[] {
  for (const line of lines) {
    for (const delimiter of delimiters) {
      const cells = line.text.includes(delimiter) ? filled(line.text.split(delimiter)) : [];
      if (!cells.some((cell) => isName(cell, labels))) continue;
      const across = isHeader(cells, labels);
      if (!across && !isName(cells[0], labels)) continue;

      const { rows, problems } = rowsOf(text, lines, delimiter);
      if (across || (cells.length > 2 && !cells.slice(1).some((cell) => labels.of(cell))) || problems.length > 0) {
        const found = across ? byRow(rows, labels) : byColumn(rows, labels);
        return { sheets: found.sheets, problems: [...problems, ...found.problems] };
      }
      if (delimiter === '|') return lines;
      return rows.map(({ line, cells }) => ({ number: line, text: filled(cells).join('\t'), bulleted: false }));
    }
  }
  return lines;
}
