// Several labels together, and then their values: over one another, or on one line.
import { fold, hasWords, trimmed, wholeNumber } from '../reading/words.ts';
import type { Unnamed } from './entry.ts';
import type { Labels } from './labels.ts';
import type { Line } from './lines.ts';

export interface Grid {
  entries: Unnamed[];
  /** The first line after it. */
  end: number;
}

export const filled = (cells: string[]): string[] => cells.filter((cell) => cell !== '' && fold(cell) !== '');

/** Two labels side by side and no number: `Nome;Kael;FOR;5` is not a header. */
export function isHeader(cells: string[], labels: Labels): boolean {
  if (cells.some((cell) => /\d/.test(cell) && wholeNumber(cell.trim()) !== undefined)) return false;
  const known = filled(cells).map((cell) => labels.of(cell) !== undefined);
  return known.some((each, index) => each && known[index + 1]);
}

export const cellEntry = (label: string, value: string, line: number, labels: Labels): Unnamed => {
  const known = labels.of(label) ?? labels.hintOf(label);
  const sure = known && (labels.of(label) ? known.kind !== 'heading' : known.kind === 'player');
  return sure ? { field: known.field, label, value, line } : { field: 'unknown', label, value, line };
};

function headerOf(text: string, labels: Labels): { delimiter: string; cells: string[] } | undefined {
  // Commas, spaces and slashes also part plain words, so with them every cell must be an attribute or the like.
  const fits = (delimiter: string, cells: string[]): boolean =>
    '|\t;'.includes(delimiter) || (cells.length > 2 && cells.every((cell) => labels.of(cell)?.kind === 'number'));
  return ['|', '\t', ';', ',', '/', '•', ' ']
    .map((delimiter) => ({ delimiter, cells: text.split(delimiter) }))
    .find(({ delimiter, cells }) => cells.length > 1 && fits(delimiter, cells) && isHeader(cells, labels));
}

/** A row of labels over rows of values, in the middle of a post. */
export function gridAt(lines: Line[], at: number, labels: Labels): Grid | undefined {
  const header = headerOf(lines[at]?.text.replace(/:$/, '') ?? '', labels);
  if (!header) return undefined;
  const entries: Unnamed[] = [];
  let end = at + 1;
  for (let line = lines[end]; line && !line.edge; line = lines[++end]) {
    if (!hasWords(line.text)) continue;
    const cells = line.text.split(header.delimiter);
    // Rows that each begin with a label are lines like any other.
    if (labels.of(filled(cells)[0] ?? '')?.kind === 'number' && entries.length === 0) {
      return {
        entries: [
          {
            field: 'title',
            label: filled(header.cells).join(' '),
            value: '',
            line: lines[at]?.number ?? 0,
            heading: 'empty',
          },
        ],
        end: at + 1,
      };
    }
    if (cells.length !== header.cells.length || line.text.includes(':') || isHeader(cells, labels)) break;
    for (const [column, label] of header.cells.entries()) {
      const value = trimmed(cells[column] ?? '');
      if (value) entries.push(cellEntry(trimmed(label), value, line.number, labels));
    }
  }
  return entries.length > 0 ? { entries, end } : undefined;
}

const joinsLabels = /^ ?(?:[/,|&-]| e | and ) ?$/i;

/** `FOR/RES/AGI: 5/6/4`, or `Classe e nível: Místico (3)`. The values may be on the line below. */
export function pairsAt(lines: Line[], at: number, next: number, labels: Labels): Grid | undefined {
  const { text: whole = '', number: line = 0 } = lines[at] ?? {};
  const text = whole.replace(/^[^(:]*\((?=[^)]*[/,][^)]*\):)|^\[/, '');
  const found = labels.within(text.slice(0, 100));
  const apart = found.findIndex(({ start }, index) =>
    index === 0 ? start > 0 : !joinsLabels.test(text.slice(found[index - 1]?.end, start)),
  );
  const names = found.slice(0, apart < 0 ? undefined : apart);
  const single = names.every(({ kind, alsoDetail }) => kind === 'text' || kind === 'number' || alsoDetail);
  const fewest = text.slice(names[0]?.end, names[1]?.start).includes('-') ? 3 : 2;
  if (names.length < fewest || !single || new Set(names.map(({ field }) => field)).size < names.length)
    return undefined;

  const label = text.slice(0, names.at(-1)?.end);
  const beside = trimmed(text.slice(label.length));
  const value = beside || trimmed(lines[next]?.text ?? '');
  if (!/\d|[/,|]/.test(value) && !/^[^:]*:/.test(text)) return undefined;
  const slashed = value.replace(/(\d)-(?=\d)/g, '$1/');
  const values = filled(slashed.split(/[/,|;()]| - | e | (?=[+-]?\d)/).map(trimmed));
  const entries = names.map(({ field, start, end }, index) => ({
    field,
    label: text.slice(start, end),
    value: values[index] ?? '',
    line,
  }));
  const fits = values.length === names.length && !value.includes(':');
  if (fits) return { entries, end: (beside ? at : next) + 1 };
  return beside
    ? { entries: [{ field: 'unknown', label, value, line, likely: names[0]?.field }], end: at + 1 }
    : undefined;
}
