import type { Label } from '../encounter/model.ts';
import { plainText } from './rich-text.ts';
import type { Span } from './translator.ts';

/** An event in words, for the log, the live region and the exports. */
export interface Line {
  title: Span[];
  /** A user's own words: chat, narration or a GM's reason. */
  quote?: string;
  /** The quote is to be read for bold, links and the like. */
  formatted?: true;
  /** The quote tells what the title's subject does, and reads on from it. */
  emote?: true;
  details: Span[][];
  /** The side of the fighter whom the line is about. */
  side?: string;
  /** Marks a stretch of the log, such as a round. */
  heading?: true;
}

export const plainQuote = ({ quote = '', formatted }: Line): string => plainText(quote, formatted);

/** One row of detail out of short texts, leaving out those that do not apply. */
export function row(...parts: (string | false | undefined)[]): Span[][] {
  const text = parts.filter(Boolean).join(' · ');
  return text ? [[{ text }]] : [];
}

/** Sets apart the words that name a term, so that a screen can explain it. */
export function naming(spans: Span[], words: string, term: Label): Span[] {
  const found = spans.findLast((span) => !span.term && span.text.includes(words));
  return spans.flatMap((span) => {
    if (span !== found) return span;
    const at = span.text.indexOf(words);
    const [before, after] = [span.text.slice(0, at), span.text.slice(at + words.length)];
    return [
      { ...span, text: before },
      { ...span, text: words, term },
      { ...span, text: after },
    ].filter(({ text }) => text);
  });
}
