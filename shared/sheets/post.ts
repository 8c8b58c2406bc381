// Reads running text: finds its sections, and then the entries inside each.
import { hasWords } from '../reading/words.ts';
import { doubted, type Entry, type Unnamed, type Vocabulary } from './entry.ts';
import { gridAt, pairsAt } from './grids.ts';
import type { Line } from './lines.ts';
import { Outline } from './outline.ts';

/** In a list where some lines are ticked, one with no box may or may not be owned. */
function withUntickedDoubted(entries: Entry[], { fields }: Vocabulary): Entry[] {
  const ticked = new Set(entries.flatMap((entry) => (entry.ticked && !entry.label && entry.under) || []));
  const unsure = (entry: Entry): boolean =>
    !entry.ticked &&
    !entry.label &&
    entry.under !== undefined &&
    ticked.has(entry.under) &&
    fields[entry.field]?.kind === 'list';
  return entries.map((entry) => (unsure(entry) ? doubted(entry) : entry));
}

/** Some people leave a blank line after every line. Then it takes two to set anything apart. */
function blanksInGap(lines: Line[]): number {
  const worded = lines.map(({ text }) => hasWords(text));
  const spaced = worded.filter((words, index) => words && worded[index - 1] === false).length;
  return spaced > 0.7 * worded.filter(Boolean).length ? 2 : 1;
}

export function postEntries(lines: Line[], words: Vocabulary, make: (entry: Unnamed) => Entry): Entry[] {
  const post = new Outline(words, make);
  const says = (line: Line): boolean => hasWords(line.text) || line.edge !== undefined || line.disowned.length > 0;
  const apart = blanksInGap(lines);
  let blanks = 0;
  let ahead = 0;
  for (let index = 0, line = lines[0]; line; line = lines[++index]) {
    if (!says(line) && !(post.sealed && line.plain !== '')) {
      post.blank(line);
      blanks += 1;
      continue;
    }
    for (ahead = Math.max(ahead, index + 1); lines[ahead] && !hasWords(lines[ahead]?.text ?? '');) ahead++;
    const grid = line.edge
      ? undefined
      : (gridAt(lines, index, words.labels) ?? pairsAt(lines, index, ahead, words.labels));
    if (grid && post.takes(grid.entries)) index = grid.end - 1;
    else post.line({ line, next: lines[ahead], gap: blanks >= apart, bulleted: line.bulleted, style: line.style });
    blanks = 0;
  }
  return withUntickedDoubted(post.entries, words);
}
