// A typed text as a small tree. It never becomes HTML: the page and each export write the tree in their own way.
import { type Mark, markNamed, type Token, tokensOf } from './marks.ts';

/** A link has no words of its own. It is shown as its address, so it cannot hide where it goes. */
export type Rich = string | { link: string } | { mark: Mark; children: Rich[] };

export const isQuote = (node: Rich | undefined): node is { mark: 'quote'; children: Rich[] } =>
  typeof node === 'object' && 'mark' in node && node.mark === 'quote';

function append(nodes: Rich[], node: Rich): void {
  const last = nodes.at(-1);
  if (typeof node === 'string' && typeof last === 'string') nodes[nodes.length - 1] = last + node;
  else nodes.push(node);
}

/** What a pair of marks makes of what is between them. */
function enclosed({ name = '', value = '' }: Token, children: Rich[]): Rich[] {
  const mark = markNamed[name];
  if (mark) return [{ mark, children }];
  return ['', value].includes(wordsOf(children)) ? [{ link: value }] : [...children, ' (', { link: value }, ')'];
}

const bordersQuote = (token: Token | undefined): boolean =>
  token?.role !== undefined && markNamed[token.name ?? ''] === 'quote';

/** Quoted lines that follow one another are one quote. */
function joinQuotedLines(tokens: Token[]): Token[] {
  const isLine = (at: number, role: Token['role']): boolean => tokens[at]?.name === '>' && tokens[at].role === role;
  const joins = (at: number): boolean => isLine(at - 1, 'close') && isLine(at + 1, 'open');
  return tokens.filter((_, at) => !joins(at - 1) && !joins(at + 1));
}

/** A text that is not `formatted` was stored before marks were read, and stays as it was typed. */
export function readRich(text: string, formatted = false): Rich[] {
  if (!formatted) return [text];
  const tokens = joinQuotedLines(tokensOf(text));
  const outer: { opener: Token; nodes: Rich[] }[] = [];
  let nodes: Rich[] = [];
  for (const [at, token] of tokens.entries()) {
    const { role, typed, name, value = '' } = token;
    const closed = role === 'close' && outer.pop();
    if (closed) {
      for (const node of enclosed(closed.opener, nodes)) append(closed.nodes, node);
      nodes = closed.nodes;
    } else if (role === 'open') {
      outer.push({ opener: token, nodes });
      nodes = name === 'quote' && value ? [`${value}:\n`] : [];
    } else if (role === 'link') nodes.push({ link: value });
    // A quote has lines of its own without the breaks around it.
    else if (typed !== '\n' || !(bordersQuote(tokens[at - 1]) || bordersQuote(tokens[at + 1]))) append(nodes, typed);
  }
  return nodes;
}

function wordsOf(nodes: Rich[]): string {
  const words = (node: Rich): string => {
    if (typeof node === 'string') return node;
    if ('link' in node) return node.link;
    return node.mark === 'quote' ? ` “${wordsOf(node.children)}” ` : wordsOf(node.children);
  };
  return nodes.map(words).join('');
}

/** The words without their marks, to be read aloud or to fit on one line. */
export const plainText = (text: string, formatted?: boolean): string =>
  formatted ? wordsOf(readRich(text, true)).trim() : text;

export const isFormatted = (event: object): boolean => 'formatted' in event && event.formatted === true;
