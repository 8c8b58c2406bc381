// BBCode and HTML, reduced to what a reader needs: lines, emphasis, struck-out text, and spoilers and quotes.
import { fromForumSafe } from '../base/forum-safe.ts';
import { hasWords } from '../reading/words.ts';

export interface Run {
  text: string;
  /** The emphasis that began on this line and covers the run. */
  tags: string[];
  struck: boolean;
}

export interface MarkedLine {
  number: number;
  runs: Run[];
  /** A spoiler or a quote opens here, with the line as its title, or closes. */
  edge?: 'open' | 'close';
}

const names = (list: string): Set<string> => new Set(list.split(' '));
const emphases = names(
  'b u strong big size color colour font center centre glow shadow highlight th h1 h2 h3 h4 h5 h6 summary legend',
);
const strikes = names('s strike del');
const blocks = names('spoiler quote hide blockquote details fieldset box tab');
const breaks = names('hr tr p div list ul ol table h1 h2 h3 h4 h5 h6 summary legend dt dd');
const others = names(
  'br li i em sub sup left right justify align indent url a code tbody thead td span bg bgcolor scroll img',
);
const isKnown = (name: string): boolean => [emphases, strikes, blocks, breaks, others].some((set) => set.has(name));

/** A table's cells stay on one line, where the source has them on several. */
const joinedBreak = '\f';
const nextCell = /[[<]\/t[dh][\]>](\s{0,200})[[<]t[dh](?:[= ][^\]>\n]{0,300})?[\]>]/gi;
const notText =
  /\[(img|youtube|video)[^\]\n]{0,50}\][^[]{0,2000}\[\/\1\]|<(style|script)\b[^<]{0,20000}<\/\2>|<!--[^<]{0,2000}-->/gi;
const dressedTitle = /(\[(?:spoiler|quote|hide)="?)((?:[^[\]\n]{0,100}\[[^[\]\n]{1,50}\]){1,8})(?=[^[\]\n]{0,100}\])/gi;
/** Discord colours its code blocks with these. */
const terminalColour = /(?![\t\n])\p{Cc}\[[\d;]{0,20}m/gu;
const tokens =
  /(\n|\[\*\]|\[\/?[a-z][a-z\d]{0,14}(?:(?:[=:]| [a-z_]{1,20}=)[^\][\n]{0,500})?\]|<\/?[a-z][a-z\d]{0,14}(?:\s[^<>]{0,2000})?\/?>)/i;

const entities: Record<string, string> = {
  nbsp: ' ',
  amp: '&',
  quot: '"',
  apos: "'",
  lt: '<',
  gt: '>',
  bull: '•',
  raquo: '»',
  laquo: '«',
  ndash: '–',
  mdash: '—',
};
const accents: Record<string, string> = {
  acute: '\u0301',
  grave: '\u0300',
  circ: '\u0302',
  tilde: '\u0303',
  uml: '\u0308',
  cedil: '\u0327',
};

function entityText(whole: string, name: string): string {
  const code = Number(name.replace('#x', '0x').replace('#', ''));
  if (name.startsWith('#')) return code >= 32 && code < 0x20000 ? String.fromCodePoint(code) : ' ';
  if (Object.hasOwn(accents, name.slice(1))) return `${name.charAt(0)}${accents[name.slice(1)]}`.normalize();
  return Object.hasOwn(entities, name) ? (entities[name] ?? '') : whole;
}

const breaksOf = (text: string): string => text.replace(/[^\n]/g, '');

const prepared = (text: string): string =>
  text
    .replace(/[\v\f]/g, ' ')
    .replace(terminalColour, '')
    // Amino's marks, which have no closing tag.
    .replace(/^\[(?:C|[BCIU]{2,4})\]/gim, '')
    .replace(notText, (found) => ` ${breaksOf(found)}`)
    .replace(dressedTitle, (_tag, start: string, title: string) => start + title.replace(/\[[^\]]*\]/g, ''))
    .replace(/<\/span><span (?=class)/gi, '</span> <span ')
    .replace(nextCell, (_cell, gap: string) => `|${joinedBreak.repeat(breaksOf(gap).length)}`);

interface Tag {
  name: string;
  closes: boolean;
  title: string;
  strikes: boolean;
}

function tagOf(token: string): Tag {
  const [, slash, given = '', rest = ''] = /^.(\/?)([a-z\d*]+)([^]*).$/i.exec(token) ?? [];
  const name = given === '*' ? 'li' : given.toLowerCase();
  const [, quoted, bare] = /^(?: title)?=(?:["“']([^"”]*)["”']|(.*))/.exec(rest) ?? [];
  return {
    name,
    closes: slash === '/',
    title: quoted ?? bare ?? '',
    strikes: strikes.has(name) || rest.includes('line-through'),
  };
}

class Lines {
  readonly all: MarkedLine[] = [];
  #runs: Run[] = [];
  #number = 1;
  #first = 1;
  #tags: string[] = [];
  #struckBy: string | undefined;
  /** A line of nothing but tags is not a blank line. */
  #tagged = false;
  readonly #blocks: { name: string; line: MarkedLine }[] = [];

  write(text: string): void {
    if (this.#runs.length === 0) this.#first = this.#number;
    this.#number += text.split(joinedBreak).length - 1;
    const plain = text.replaceAll(joinedBreak, '').replace(/&(#?\w{1,8});/g, entityText);
    if (plain) this.#runs.push({ text: plain, tags: this.#tags, struck: this.#struckBy !== undefined });
  }

  #end(evenIfBlank = false): void {
    const runs = this.#runs;
    if (evenIfBlank || runs.some(({ text }) => text.trim() !== '')) this.all.push({ number: this.#first, runs });
    this.#runs = [];
  }

  newLine(): void {
    this.#end(!this.#tagged);
    this.#number += 1;
    this.#tags = [];
    this.#tagged = false;
  }

  #block({ name, closes, title }: Tag): void {
    this.#end();
    const line: MarkedLine = { number: this.#number, runs: [{ text: title, tags: ['block'], struck: false }] };
    this.all.push(line);
    if (!closes) return void this.#blocks.push({ name, line });
    // A block that never closes is no more than its title.
    const [opened] = this.#blocks.at(-1)?.name === name ? this.#blocks.splice(-1) : [];
    if (opened) [opened.line.edge, line.edge] = ['open', 'close'];
  }

  tag(tag: Tag, source: string): void {
    const { name, closes } = tag;
    if (name === 'br' || name === 'hr') this.#end(true);
    else if (breaks.has(name) || name === 'li') this.#end();
    if (name === 'li' && !closes) this.write('• ');
    if (blocks.has(name)) this.#block(tag);
    if (emphases.has(name)) this.#tags = [...this.#tags.filter((open) => open !== name), ...(closes ? [] : [name])];
    if (closes ? this.#struckBy === name : tag.strikes) this.#struckBy = closes ? undefined : name;
    this.#number += breaksOf(source).length;
    this.#tagged = true;
  }
}

/** Forums have tags of their own, so whatever has a closing tag is one. If it is named like a label, it is a section. */
export function markedLines(text: string, isLabel: (text: string) => boolean): MarkedLine[] {
  const pieces = `${prepared(text)}\n`.split(tokens);
  const closed = new Set(
    pieces.flatMap((piece, index) => (index % 2 === 1 && piece[1] === '/' ? tagOf(piece).name : [])),
  );
  const lines = new Lines();
  for (const [index, piece] of pieces.entries()) {
    const tag = index % 2 === 1 && piece !== '\n' ? tagOf(piece) : undefined;
    if (piece === '\n') lines.newLine();
    else if (!tag || !(isKnown(tag.name) || closed.has(tag.name))) lines.write(piece);
    else if (isKnown(tag.name) || !(isLabel(tag.title) || isLabel(tag.name))) lines.tag(tag, piece);
    else lines.tag({ ...tag, name: 'box', title: tag.closes ? '' : tag.title || tag.name }, piece);
  }
  return lines.all;
}

export const plainText = ({ runs }: MarkedLine): string => fromForumSafe(runs.map(({ text }) => text).join(''));

/** The tags around all of a line's words, or else the emphasised words with which it begins. */
export function emphasisOf({ runs }: MarkedLine): { style: string; lead: string } {
  const worded = runs.filter(({ text }) => hasWords(text));
  const common = worded[0]?.tags.filter((tag) => worded.every(({ tags }) => tags.includes(tag))) ?? [];
  const plainFrom = worded.findIndex(({ tags }) => tags.length === common.length);
  const lead = worded.slice(0, Math.max(0, plainFrom)).map(({ text }) => text);
  return { style: lead.length > 0 ? '' : common.join(' '), lead: lead.join(' ') };
}
