// `Experiência` and `Créditos` may head a number or plain words. They are found as a detail is, and settled here.
import { amountIn } from '../reading/amounts.ts';
import { isProse } from '../reading/signs.ts';
import { fold, trimmed } from '../reading/words.ts';
import { doubted, type Entry, type Vocabulary } from './entry.ts';

/** `10 anos de exército` is a life, and `@ana_92` made the post's template. */
const isWords = (value: string): boolean =>
  !/(?:^|[^\p{L}\d_#@])\p{L}{0,2}\d/u.test(value) ||
  isProse(value) ||
  /\b(?:anos?|mes|meses|years?|months?)\b/.test(fold(value));

/** `XP 120`, where it came after another value with no colon to show it. */
function parted(entry: Entry, { labels }: Vocabulary): Entry {
  const [first] = entry.field === 'unknown' && !entry.label && !entry.likely ? labels.within(entry.value) : [];
  if (first?.start !== 0) return entry;
  return { ...entry, label: entry.value.slice(0, first.end), value: trimmed(entry.value.slice(first.end)) };
}

export function withAmountSettled(entry: Entry, words: Vocabulary): Entry {
  if (entry.heading) return entry;
  const { fields, labels } = words;
  const { under } = entry;
  if (fields[entry.field]?.alsoDetail) {
    const label = entry.label || (under?.label ?? '');
    // `Dinheiro gasto` and `XP máx` are other numbers.
    if (!labels.of(label) || /\bmax/.test(fold(label)) || isWords(entry.value)) return { ...entry, field: 'detail' };
    return under?.field === 'unknown' ? doubted(entry) : entry;
  }
  if (!['story', 'player', 'remark', 'unknown'].includes(entry.field)) return entry;

  // The section above took it, though a plain number leaves little doubt.
  const apart = parted(entry, words);
  const label = apart.label && !/\bmax/.test(fold(apart.label)) ? labels.of(apart.label) : undefined;
  if (!label?.alsoDetail || !amountIn(label.field, apart.value)) return entry;
  const found = { ...apart, field: label.field };
  return under && under.field !== 'story' ? doubted(found) : found;
}
