import { forumSafe } from '../../base/forum-safe.ts';

/** One way of writing a post. All but `escape` are given text that is already escaped. */
export interface Markup {
  extension: string;
  /** Makes one line's worth of anybody's text mean nothing but itself. */
  escape(text: string): string;
  /** The same, for what means something only at the start of a line. */
  startLine(line: string): string;
  strong(text: string): string;
  struck(text: string): string;
  heading(text: string): string;
  quote(lines: string[]): string;
  /** An event: its title, then its narration, if any, then its sums. */
  block(title: string, quote: string | undefined, details: string[]): string;
}

const lines = (...parts: (string | undefined)[]): string => parts.filter(Boolean).join('\n');

/** Only tags that phpBB has out of the box, which leaves out striking through. */
const bbcode: Markup = {
  extension: 'txt',
  escape: forumSafe,
  startLine: (line) => line,
  strong: (text) => `[b]${text}[/b]`,
  struck: (text) => `[color=#888888]${text} ✗[/color]`,
  heading: (text) => `[b][u]${text}[/u][/b]`,
  quote: (quoted) => `[quote]${quoted.join('\n')}[/quote]`,
  block: (title, quote, details) => lines(title, quote, ...details),
};

/** WhatsApp has no escapes, so its marks give way to characters that look like them. */
const lookalikes: Record<string, string> = { '*': '∗', _: 'ˍ', '~': '∼', '`': 'ˋ' };

const whatsapp: Markup = {
  extension: 'txt',
  escape: (text) => text.replace(/[*_~`]/g, (mark) => lookalikes[mark] ?? ''),
  startLine: (line) => line.replace(/^(?=>|- |\d+\. )/, '\u200b'),
  strong: (text) => `*${text}*`,
  struck: (text) => `~${text}~`,
  heading: (text) => `*${text}*`,
  quote: (quoted) => lines(...quoted.map((line) => line && `> ${line}`)),
  block: (title, quote, details) => lines(title, quote, ...details),
};

const markdown: Markup = {
  extension: 'md',
  escape: (text) => text.replace(/[\\`*_[\]<>&~|#$^@]|:(?=\S)/g, '\\$&').replace(/(www)\./gi, '$1\\.'),
  startLine: (line) => line.replace(/^[-+=]/, '\\$&').replace(/^(\d+)([.)])/, '$1\\$2'),
  strong: (text) => `**${text}**`,
  struck: (text) => `~~${text}~~`,
  heading: (text) => `## ${text}`,
  // A paragraph for each line: the trailing spaces of a line break seldom survive pasting.
  quote: (quoted) => quoted.flatMap((line) => (line ? `> ${line}` : [])).join('\n>\n'),
  block: (title, quote, details) =>
    [title, quote, lines(...details.map((detail) => `- ${detail}`))].filter(Boolean).join('\n\n'),
};

export const markups = { bbcode, whatsapp, markdown };
export type MarkupId = keyof typeof markups;
