// A forum's form lists every option, and the player ticks some.
import { hasWords, trimmed } from '../reading/words.ts';

const tick = /[([{] ?[xX✓✔✅☑*•●❌✖✗✘]\ufe0f? ?[)\]}]|[☑☒✅✔✓🗹◉]/u;
const box = new RegExp(`(${tick.source}|[([{][ _]{0,3}[)\\]}]|[☐⬜◻□🔲❌✖✗✘❎])`, 'u');

export const hasTick = (text: string): boolean => tick.test(text);

export interface Ticked {
  /** The line with only what was chosen. */
  text: string;
  unticked: string[];
  /** `some` when options without a box stand beside those with one. */
  boxes?: 'all' | 'some';
}

export function withTicksApplied(line: string): Ticked {
  const [start = '', ...rest] = line.split(box);
  const marks = rest.filter((_piece, index) => index % 2 === 0);
  const texts = rest.filter((_piece, index) => index % 2 === 1);
  if (marks.length === 0 || !hasWords(start + texts.join(''))) return { text: line, unticked: [] };

  const label = /^.*[:|]/.exec(start)?.[0] ?? '';
  const before = start.slice(label.length);
  const boxesFollow = hasWords(before) && !hasWords(texts.at(-1) ?? '');
  const options = (boxesFollow ? [before, ...texts.slice(0, -1)] : texts).map(trimmed);
  const chosen = (on: boolean): string[] => options.filter((text, index) => text && hasTick(marks[index] ?? '') === on);
  // `Registro: (x)` ticks its own label.
  if (!options.some(hasWords)) {
    const on = marks.some(hasTick);
    return { text: on ? trimmed(label) : '', unticked: on ? [] : [trimmed(label)], boxes: 'all' };
  }
  const oneBullet = marks.length === 1 && !hasWords(start);
  const bare =
    !oneBullet && (options.some((text) => /^[^(:]*[,;/]/.test(text)) || (!boxesFollow && /[,;/]/.test(before)));
  const kept = `${boxesFollow ? label : start} ${chosen(true).join(', ')}`;
  return { text: oneBullet ? `• ${kept}` : kept, unticked: chosen(false), boxes: bare ? 'some' : 'all' };
}
