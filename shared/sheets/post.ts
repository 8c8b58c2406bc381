import type { FieldValue } from '../reading/reading.ts';
import { hasWords, isNothing, trimmed } from '../reading/words.ts';
import type { Labels } from './labels.ts';
import type { Line } from './lines.ts';
import { type Segment, segmentsOf } from './segments.ts';
import { headerOf } from './table.ts';

/** The label that a following line without one may belong to. */
interface Open extends Segment {
  bulleted: boolean;
  /** It has had a value, on its own line or below. */
  filled: boolean;
  /** A blank line has come since its last value. */
  lapsed: boolean;
}

function continues(open: Open, line: Line): boolean {
  if (open.kind !== 'list') return !open.filled && open.kind !== 'heading' && !line.text.includes(':');
  if (!open.filled || (line.bulleted && !open.bulleted)) return true;
  if (open.lapsed) return false;
  return open.value === '' || (!line.text.includes(':') && line.text.split(' ').length <= 5);
}

/** A row of labels over rows of values, in the middle of a post. Returns how many lines it took. */
function readGrid(lines: Line[], at: number, labels: Labels, entries: FieldValue[]): number {
  const header = headerOf(lines[at]?.text ?? '', labels, ['|', '\t', ';', ',', '/', ' ']);
  if (!header) return 0;
  let next = at + 1;
  for (let line = lines[next]; line; line = lines[++next]) {
    if (!hasWords(line.text)) continue;
    const cells = line.text.split(header.delimiter);
    if (cells.length !== header.cells.length || line.text.includes(':')) break;
    for (const [column, label] of header.cells.entries()) {
      const value = trimmed(cells[column] ?? '');
      if (value) entries.push({ field: labels.of(label)?.field ?? 'story', label, value, line: line.number });
    }
  }
  return next - at;
}

/** Reads running text. Whatever belongs to no field comes out as a `story` entry, so that it can be named. */
export function postEntries(lines: Line[], labels: Labels): FieldValue[] {
  const entries: FieldValue[] = [];
  let open: Open | undefined;
  let resume = 0;
  for (const [index, line] of lines.entries()) {
    if (index < resume) continue;
    if (!hasWords(line.text)) {
      if (open?.filled) open.lapsed = true;
      continue;
    }
    resume = index + readGrid(lines, index, labels, entries);
    if (resume > index) {
      open = undefined;
      continue;
    }

    const { lead, segments } = segmentsOf(line.text, labels, open);
    const add = (field: string, label: string, value: string): void => {
      entries.push({ field, label, value, line: line.number });
    };
    if (hasWords(lead) && open && continues(open, line)) {
      add(open.field, open.label, lead);
      open = { ...open, filled: true, lapsed: false };
    } else if (hasWords(lead)) {
      add('story', '', lead);
      if (open?.kind !== 'story') open = undefined;
    }

    for (const segment of segments) {
      const { field, kind, label, value } = segment;
      if (kind === 'heading' ? !isNothing(value) : value !== '' || kind === 'list') {
        add(kind === 'heading' ? 'story' : field, label, value);
      }
      // A labelled item leaves its list open: a bullet under a heading, or an attribute among others.
      const nested =
        kind === 'number' ? open?.field === 'attributes' : kind === 'list' && line.bulleted && !open?.bulleted;
      if (open?.kind === 'list' && value && nested) open = { ...open, filled: true, lapsed: false };
      else open = { ...segment, bulleted: line.bulleted, filled: value !== '', lapsed: false };
    }
  }
  return entries;
}
