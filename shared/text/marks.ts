// Finds the marks in a typed text, as BBCode or as WhatsApp writes them, and pairs them in one pass.
import { addressPattern, isLink, withoutEnding } from './links.ts';

export type Mark = 'bold' | 'italic' | 'underline' | 'strike' | 'quote';

/** A piece of the text. Without a `role` it is only what was typed. */
export interface Token {
  typed: string;
  role?: 'open' | 'close' | 'link';
  /** A tag's name, or WhatsApp's sign. */
  name?: string;
  /** An address, or whom a quote is from. */
  value?: string;
}

export const markNamed: Record<string, Mark | undefined> = {
  b: 'bold',
  i: 'italic',
  u: 'underline',
  s: 'strike',
  quote: 'quote',
  '*': 'bold',
  _: 'italic',
  '~': 'strike',
  '>': 'quote',
};

export const deepest = 8;

// A part that can fail stops at the next bracket, so no character is read more than a few times.
const syntax = [
  String.raw`\[url\]([^\s[\]]+)\[/url\]`,
  String.raw`\[(/?)([bius]|quote|url)(?:=([^\n[\]]+))?\]`,
  `(${addressPattern})`,
  String.raw`\*+|_+|~+|\r?\n|^> `,
].join('|');

const isSign = (name = ''): boolean => ['*', '_', '~'].includes(name);
const hasWords = /[\p{L}\p{N}\p{Extended_Pictographic}]/u;
/** A sign after or before one of these is inside a word, a sum, a path or a face such as >_<. */
const [joinsBefore, joinsAfter] = [/[\p{L}\p{N}\p{M})/\\>]/u, /[\p{L}\p{N}(/\\<]/u];

class Pairing {
  readonly tokens: Token[] = [];
  open: { token: Token; words: number }[] = [];
  #words = 0;

  add(token: Token): void {
    if (!token.name && hasWords.test(token.typed)) this.#words += 1;
    if (token.typed) this.tokens.push(token);
  }

  begin(token: Token): void {
    this.tokens.push(token);
    this.open.push({ token, words: this.#words });
    if (this.open.length > deepest) this.open.shift();
  }

  /** Whatever was opened since its partner stays as typed. Returns false if it has none. */
  end(name: string, typed: string): boolean {
    const at = this.open.findLastIndex(({ token }) => token.name === name);
    const [partner] = at < 0 ? [] : this.open.splice(at);
    if (!partner) return false;
    // Signs with no word between them are a face, such as *-*.
    const isPair = !isSign(name) || partner.words < this.#words;
    if (isPair) partner.token.role = 'open';
    this.tokens.push({ typed, name, role: isPair ? 'close' : undefined });
    return true;
  }

  /** WhatsApp's marks hold for one line. */
  endLine(): void {
    this.end('>', '');
    this.open = this.open.filter(({ token }) => !isSign(token.name));
  }

  sign(name: string, before = ' ', after = ' '): void {
    const isFace = before === after;
    if (!isFace && before.trim() && !joinsAfter.test(after) && this.end(name, name)) return;
    if (!isFace && after.trim() && !joinsBefore.test(before)) this.begin({ typed: name, name });
    else this.add({ typed: name });
  }

  tag(typed: string, name: string, closes: boolean, given?: string): void {
    const value = given?.replace(/^"(.*)"$/, '$1');
    const takesIt = name === 'url' ? isLink(value ?? '') : name === 'quote' || value === undefined;
    if (!closes && takesIt) this.begin({ typed, name, value });
    else if (!closes || given || !this.end(name, typed)) this.add({ typed });
  }

  link(typed: string, value: string): void {
    this.add(isLink(value) ? { typed, role: 'link', value } : { typed });
  }
}

export function tokensOf(text: string): Token[] {
  const pairing = new Pairing();
  const pattern = new RegExp(syntax, 'gimu');
  let at = 0;
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
    const { 0: typed, 1: tagged, 2: slash, 3: tag, 4: value, 5: bare, index } = match;
    pairing.add({ typed: text.slice(at, index) });
    at = index + typed.length;
    if (tagged) pairing.link(typed, tagged);
    else if (tag) pairing.tag(typed, tag.toLowerCase(), slash === '/', value);
    else if (bare) {
      const address = withoutEnding(
        bare,
        pairing.open.flatMap(({ token }) => (isSign(token.name) ? token.typed : [])),
      );
      pairing.link(address, address);
      at = pattern.lastIndex = index + address.length;
    } else if (isSign(typed)) pairing.sign(typed, text[index - 1], text[at]);
    else if (typed === '> ') pairing.begin({ typed, name: '>' });
    else if (typed.endsWith('\n')) {
      pairing.endLine();
      pairing.add({ typed: '\n' });
    } else pairing.add({ typed });
  }
  pairing.add({ typed: text.slice(at) });
  pairing.endLine();
  return pairing.tokens;
}
