import { lineFor } from '../lines.ts';
import { plain, type Span, type Translator } from '../translator.ts';
import type { Markup } from './markups.ts';
import { narrationLines, oneLine, styled } from './narration.ts';
import { packed } from './parts.ts';
import type { PostItem } from './select.ts';

/** Neighbours of one style are escaped together, since syntax could straddle them. */
function joined(spans: Span[]): Span[] {
  const runs: Span[] = [];
  for (const span of spans.filter(({ text }) => text)) {
    const last = runs.at(-1);
    if (last && last.strong === span.strong && last.struck === span.struck) last.text += span.text;
    else runs.push({ ...span });
  }
  return runs;
}

export function inline(markup: Markup, spans: Span[]): string {
  const marked = joined(spans).map(({ text, strong, struck }) => {
    const escaped = markup.escape(oneLine(text));
    const style = struck ? markup.struck : strong && markup.strong;
    return style ? styled(style, escaped) : escaped;
  });
  return markup.startLine(marked.join('').trim());
}

const heading = (markup: Markup, text: string): string => markup.heading(markup.escape(oneLine(text).trim()));

export function block(t: Translator, markup: Markup, { event, undone }: PostItem): string {
  const line = lineFor(t, event);
  const notes = [undone && t('detail.exportUndone'), event.private && t('detail.exportPrivate')].filter(Boolean);
  const title = [...notes.map((note) => ({ text: `(${note}) ` })), ...line.title];
  const quoted = narrationLines(markup, line.quote ?? '', line.formatted, line.emote);
  return markup.block(
    line.heading ? heading(markup, plain(title)) : inline(markup, title),
    quoted.some(Boolean) ? markup.quote(quoted) : undefined,
    line.details.map((spans) => inline(markup, spans)).filter(Boolean),
  );
}

function blocksOf(t: Translator, markup: Markup, items: PostItem[], footer?: string): string[] {
  return [...items.map((each) => block(t, markup, each)), ...(footer ? [inline(markup, [{ text: footer }])] : [])];
}

export const titled = (markup: Markup, title: string, blocks: string[]): string =>
  `${[heading(markup, title), ...blocks].join('\n\n')}\n`;

/** A post that tells these events, with their narration and sums, in the reader's language. */
export function writePost(t: Translator, markup: Markup, title: string, items: PostItem[], footer?: string): string {
  return titled(markup, title, blocksOf(t, markup, items, footer));
}

/** The same as numbered posts that each fit a forum. They part between events, so that no tag is left open. */
export function writeParts(t: Translator, markup: Markup, title: string, items: PostItem[], footer?: string): string[] {
  const parts = packed(blocksOf(t, markup, items, footer), titled(markup, `${title} (9999/9999)`, []));
  return parts.map((blocks, index) => titled(markup, `${title} (${index + 1}/${parts.length})`, blocks));
}
