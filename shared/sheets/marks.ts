// A post as its reader saw it: what each part became, and the story that is kept.
import type { TextKey } from '../base/keys.ts';
import { reveal } from '../reading/quoting.ts';
import type { Report, Result } from '../reading/report.ts';
import { isProse } from '../reading/signs.ts';
import { type Entry, holdsRules, type Vocabulary, wholeText } from './entry.ts';
import type { Part } from './parts.ts';

export type Fate = 'heading' | 'read' | 'story' | 'unread' | 'left-out' | 'disowned' | 'player' | 'nothing';

export interface Mark {
  id: string;
  line: number;
  label: string;
  value: string;
  fate: Fate;
  /** The field that it was read as. */
  title?: TextKey;
  results?: Result[];
}

const plainFates: Record<string, Fate> = {
  story: 'story',
  detail: 'story',
  remark: 'story',
  'leave-out': 'left-out',
  disowned: 'disowned',
  player: 'player',
  nothing: 'nothing',
};

export function fateOf(part: Part, report: Report, { fields }: Vocabulary): Fate {
  const field = report.setAside.get(part.id) ?? part.field;
  if (part.heading) return field === 'unknown' && part.heading === 'empty' ? 'unread' : 'heading';
  if (holdsRules(fields[field])) return 'read';
  return plainFates[field] ?? (isProse(part.source?.trim() ?? part.value) ? 'story' : 'unread');
}

export function marksOf(parts: Part[], report: Report, words: Vocabulary): Mark[] {
  return parts.map((part, index) => {
    const { id, line, from, found } = part;
    const fate = fateOf(part, report, words);
    // A label is shown once, before the first of its items.
    const label = from ? (parts[index - 1]?.from === from || from.heading ? '' : from.label) : (found ?? part).label;
    const value = fate === 'story' && part.source && !label ? part.source.trim() : (found ?? part).value;
    const title = fate === 'read' || (fate === 'heading' && found) ? words.fields[part.field]?.title : undefined;
    const results = fate === 'read' ? report.results.get(id) : undefined;
    return { id, line, label: reveal(label), value: reveal(value), fate, title, results };
  });
}

/** The story in the player's own words, under its headings. A lone heading over all of it says nothing, and goes. */
export function notesOf(parts: Part[], report: Report, words: Vocabulary): string {
  const kept = parts.filter((part) => fateOf(part, report, words) === 'story' || report.described.has(part.id));
  const heads = new Set(kept.map(({ under }) => under));
  const lines: string[] = [];
  let head: Entry | undefined = heads.size === 1 && kept[0]?.under?.field === 'story' ? kept[0].under : undefined;
  for (const [index, part] of kept.entries()) {
    const { under, from, source, value } = part;
    const opens = under !== undefined && under !== head;
    const above = words.fields[under?.field ?? ''];
    const single = above?.kind === 'detail' || above?.alsoDetail;
    head = under;
    if (from && kept[index - 1]?.from === from) lines.push(`${lines.pop()}, ${reveal(value)}`);
    else if (opens && single) lines.push(reveal(`${under.label}: ${value}`));
    else {
      if (opens) lines.push(`${index === 0 || lines.at(-1)?.endsWith('\n') ? '' : '\n'}${reveal(under.label)}`);
      lines.push(source ?? reveal(wholeText({ label: (from ?? part).label, value })));
    }
  }
  return lines.join('\n').trim();
}
