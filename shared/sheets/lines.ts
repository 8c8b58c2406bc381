import { hideQuoted } from '../reading/quoting.ts';

/** A line without its markup and decoration, and with its quoted text hidden. */
export interface Line {
  number: number;
  text: string;
  bulleted: boolean;
}

/** Markup can break a line where the source does not, and join lines that the source breaks. */
const softBreak = '\v';
const joinedBreak = '\f';

const tagNames =
  'b|i|u|s|strike|strong|em|sub|sup|colou?r|size|font|center|centre|left|right|justify|align|indent|url|a|quote|code|' +
  'spoiler|hide|list|ul|ol|li|table|tbody|thead|tr|td|th|hr|h[1-6]|div|span|p|glow|shadow|highlight|bg|bgcolor|scroll';
const tag = new RegExp(
  `\\[/?(?:${tagNames})(?:[=: ][^\\][\\n]{0,500})?\\]|</?(?:${tagNames})(?: [^<>\\n]{0,500})?>`,
  'gi',
);
const nextCell = /[[<]\/t[dh][\]>](\s{0,200})[[<]t[dh](?:[= ][^\]>\n]{0,300})?[\]>]/gi;
const picture = /\[img[^\]\n]{0,50}\][^[\n]{0,2000}\[\/img\]|<img [^<>\n]{0,2000}>/gi;
/** Discord colours its code blocks with these. */
const terminalColour = /(?![\t\n])\p{Cc}\[[\d;]{0,20}m/gu;
const listItem = /\[\*\]|[[<]li[\]>]/gi;
const blockEnd = /[[<](?:br ?\/?|\/(?:tr|p|div|list|ul|ol|h[1-6]))[\]>]/gi;
const entities: Record<string, string> = { nbsp: ' ', amp: '&', quot: '"', lt: '<', gt: '>', '#39': "'" };

const withoutMarkup = (text: string): string =>
  text
    .replace(/[\v\f]/g, ' ')
    .replace(nextCell, (_cell, gap: string) => `|${gap.replace(/[^\n]/g, '').replaceAll('\n', joinedBreak)}`)
    .replace(picture, ' ')
    .replace(terminalColour, '')
    .replace(listItem, `${softBreak}• `)
    .replace(blockEnd, softBreak)
    .replace(tag, '')
    .replace(/&(nbsp|amp|quot|lt|gt|#39);/g, (_entity, name: string) => entities[name] ?? '');

const withoutDecoration = (text: string): string =>
  text
    .replace(/\p{Cf}|[\ufe0e\ufe0f\u20e3]/gu, '')
    .normalize('NFKC')
    .replace(/\p{M}/gu, (mark, index: number, whole: string) => (/\p{L}/u.test(whole.charAt(index - 1)) ? mark : ''))
    .replace(/[‐-‒−]/g, '-')
    .replace(/[–—―](?=\d)(?<!\p{L}.)/gu, '-')
    .replace(/[–—―]/g, ' - ')
    .replace(/[【「『〔]/g, '[')
    .replace(/[】」』〕]/g, ']')
    .replace(/\*{2,}|`|~~|\p{Emoji_Presentation}/gu, ' ')
    .replace(/(?<![\d)])\*|\*(?![\d(])|[\p{So}·‣⁃«»‹›→⇒►▸†]|[-=]>/gu, '•')
    .replace(/[^\S\t]+/g, ' ')
    .replace(/ ?• ?(?=[(:])| (?=:)/g, (found) => (found === ' ' ? '' : ' '));

const bullet = /^(?:[\s•>#~=_]|[-+](?!\d)|\d{1,2}(?:[.)]| -) (?=\D))+/;

function lineOf(source: string, number: number): Line {
  // A spreadsheet of one column puts quotes around each line that holds a comma.
  const unwrapped = /^"([^"]*[:,][^"]*)"$/.exec(source)?.[1] ?? source;
  const text = withoutDecoration(hideQuoted(unwrapped)).trim();
  const marks = bullet.exec(text)?.[0] ?? '';
  return { number, text: text.slice(marks.length), bulleted: /[-+•\d]/.test(marks) };
}

export function linesOf(text: string): Line[] {
  let number = 0;
  return withoutMarkup(text)
    .split('\n')
    .flatMap((source) => {
      const first = number + 1;
      number += source.split(joinedBreak).length;
      const parts = source.split(softBreak).filter((part, index) => index === 0 || part.trim() !== '');
      return parts.map((part) => lineOf(part, first));
    });
}
