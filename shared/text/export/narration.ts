// Writes a user's words, with their marks, in the markup of a post.
import { readRich, type Rich } from '../rich-text.ts';
import type { Markup } from './markups.ts';

type Style = (text: string) => string;

interface Run {
  text: string;
  isLink: boolean;
  styles: Style[];
}

interface Row {
  runs: Run[];
  quoted: boolean;
}

const lineBreak = /\r\n|[\n\v\f\r\x85\u2028\u2029]/;

export const oneLine = (text: string): string => text.replace(/[\p{Cc}\u2028\u2029]/gu, ' ');

/** A mark next to a space is not read as a mark. */
export function styled(style: Style, text: string): string {
  const core = text.trim();
  return core ? text.replace(core, () => style(core)) : text;
}

/** Most markups end a mark at the end of its line, and few can put a quote in a quote, so the tree is laid flat. */
function rowsOf(markup: Markup, tree: Rich[], outermost: Style[]): Row[] {
  const { strong: bold, italic, underline, struck: strike } = markup;
  const rows: Row[] = [];
  let row: Row | undefined;
  const newRow = (quoted: boolean): Row => (rows[rows.length] = { runs: [], quoted });

  function add(run: Run, quoted: boolean): void {
    const { runs } = (row ??= newRow(quoted));
    const last = runs.at(-1);
    const isAlike = last?.styles.length === run.styles.length && run.styles.every((each) => last.styles.includes(each));
    // Neighbours of one style are escaped together, since syntax could straddle them.
    if (isAlike && !last.isLink && !run.isLink) last.text += run.text;
    else if (run.text) runs.push(run);
  }

  function walk(nodes: Rich[], styles: Style[], quoted: boolean): void {
    for (const node of nodes) {
      if (typeof node === 'string') {
        for (const [index, text] of node.split(lineBreak).entries()) {
          if (index > 0) row = undefined;
          add({ text, isLink: false, styles }, quoted);
        }
      } else if ('link' in node) add({ text: node.link, isLink: true, styles }, quoted);
      else if (node.mark === 'quote') {
        row = undefined;
        walk(node.children, styles, true);
        row = undefined;
      } else walk(node.children, [...new Set([...styles, { bold, italic, underline, strike }[node.mark]])], quoted);
    }
  }

  walk(tree, outermost, false);
  return rows;
}

/** Each style is opened once for all the neighbours that share it. */
function written(markup: Markup, runs: Run[]): string {
  let text = '';
  for (let at = 0, run = runs[0]; run; run = runs[at]) {
    const [from, style] = [at, run.styles[0]];
    at += 1;
    if (style) {
      while (runs[at]?.styles.includes(style)) at += 1;
      const inner = runs.slice(from, at).map((each) => ({ ...each, styles: each.styles.filter((it) => it !== style) }));
      text += styled(style, written(markup, inner));
    } else text += run.isLink ? markup.link(run.text) : markup.escape(oneLine(run.text));
  }
  return text;
}

/** The lines of a text, ready to be quoted. An emote is in italics. */
export function narrationLines(markup: Markup, text: string, formatted?: boolean, emote?: boolean): string[] {
  const groups: { quoted: boolean; lines: string[] }[] = [];
  for (const { runs, quoted } of rowsOf(markup, readRich(text, formatted), emote ? [markup.italic] : [])) {
    if (groups.at(-1)?.quoted !== quoted) groups.push({ quoted, lines: [] });
    groups.at(-1)?.lines.push(markup.startLine(written(markup, runs).trim()));
  }
  return groups.flatMap(({ quoted, lines }) => (quoted && lines.some(Boolean) ? markup.innerQuote(lines) : lines));
}
