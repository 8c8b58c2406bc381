import { forumSafe } from '../../base/forum-safe.ts';

/** One way of writing a post. All but `escape` are given text that is already escaped. */
export interface Markup {
  extension: string;
  /** Makes one line's worth of anybody's text mean nothing but itself. */
  escape(text: string): string;
  /** The same, for what means something only at the start of a line. */
  startLine(line: string): string;
  strong(text: string): string;
  italic(text: string): string;
  underline(text: string): string;
  struck(text: string): string;
  /** It is given an address that `isLink`, unescaped, and shows all of it. */
  link(address: string): string;
  heading(text: string): string;
  quote(lines: string[]): string;
  /** The lines of a quote inside a quote. */
  innerQuote(lines: string[]): string[];
  /** An event: its title, then its narration, if any, then its sums. */
  block(title: string, quote: string | undefined, details: string[]): string;
}

const lines = (...parts: (string | undefined)[]): string => parts.filter(Boolean).join('\n');

const quotedLines = (quoted: string[]): string[] => quoted.flatMap((line) => (line ? `> ${line}` : []));

/** Only tags that phpBB has out of the box, which leaves out striking through. */
const bbcode: Markup = {
  extension: 'txt',
  escape: forumSafe,
  startLine: (line) => line,
  strong: (text) => `[b]${text}[/b]`,
  italic: (text) => `[i]${text}[/i]`,
  underline: (text) => `[u]${text}[/u]`,
  link: (address) => `[url]${address}[/url]`,
  struck: (text) => `[color=#888888]${text} ✗[/color]`,
  heading: (text) => `[b][u]${text}[/u][/b]`,
  quote: (quoted) => `[quote]${quoted.join('\n')}[/quote]`,
  innerQuote: (quoted) => [bbcode.quote(quoted)],
  block: (title, quote, details) => lines(title, quote, ...details),
};

/** WhatsApp has no escapes, so its marks give way to characters that look like them. */
const lookalikes: Record<string, string> = { '*': '∗', _: 'ˍ', '~': '∼', '`': 'ˋ' };

// Neither WhatsApp nor Markdown can underline, so italics stand in.
const underscored = (text: string): string => `_${text}_`;
const starred = (text: string): string => `*${text}*`;

const whatsapp: Markup = {
  extension: 'txt',
  escape: (text) => text.replace(/[*_~`]/g, (mark) => lookalikes[mark] ?? ''),
  startLine: (line) => line.replace(/^(?=>|- |\d+\. )/, '\u200b'),
  strong: (text) => `*${text}*`,
  italic: underscored,
  underline: underscored,
  link: (address) => address.replace(/[*_~]/g, (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`),
  struck: (text) => `~${text}~`,
  heading: (text) => `*${text}*`,
  quote: (quoted) => quotedLines(quoted).join('\n'),
  innerQuote: quotedLines,
  block: (title, quote, details) => lines(title, quote, ...details),
};

const markdown: Markup = {
  extension: 'md',
  escape: (text) => text.replace(/[\\`*_[\]<>&~|#$^@]|:(?=\S)/g, '\\$&').replace(/(www)\./gi, '$1\\.'),
  startLine: (line) => line.replace(/^[-+=]/, '\\$&').replace(/^(\d+)([.)])/, '$1\\$2'),
  strong: (text) => `**${text}**`,
  italic: starred,
  underline: starred,
  link: (address) => `<${address}>`,
  struck: (text) => `~~${text}~~`,
  heading: (text) => `## ${text}`,
  // A paragraph for each line: the trailing spaces of a line break seldom survive pasting.
  quote: (quoted) => quotedLines(quoted).join('\n>\n'),
  innerQuote: quotedLines,
  block: (title, quote, details) =>
    [title, quote, lines(...details.map((detail) => `- ${detail}`))].filter(Boolean).join('\n\n'),
};

export const markups = { bbcode, whatsapp, markdown };
export type MarkupId = keyof typeof markups;
