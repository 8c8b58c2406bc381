import { hideQuoted, reveal } from '../reading/quoting.ts';
import { instruction } from '../reading/signs.ts';
import { hasWords, trimmed } from '../reading/words.ts';
import type { Labels } from './labels.ts';
import { emphasisOf, type MarkedLine, markedLines, plainText } from './markup.ts';
import { hasTick, withTicksApplied } from './ticks.ts';

export interface Line extends Pick<MarkedLine, 'number' | 'edge'> {
  /** Without its markup and decoration, and with its quoted text hidden. */
  text: string;
  /** As it was typed, but for tags. */
  plain: string;
  bulleted: boolean;
  /** How the whole line stands out, if it does. Headings of one rank have the same. */
  style: string;
  /** The emphasised words with which it begins, as a label would. */
  lead: string;
  /** What is struck out or left unticked, and so is not in `text`. */
  disowned: string[];
  ticked: boolean;
  /** It has boxes, but they do not tell what was chosen. */
  unsure: boolean;
}

const bracketedInstruction = new RegExp(` ?[([]${instruction}[^()[\\]]{0,200}[)\\]]`, 'gi');

/** Replaces what a pattern finds, unless it is found by the pattern's one group, which holds the exceptions. */
const unlessKept =
  (replacement: string) =>
  (_found: string, kept?: string): string =>
    kept ?? replacement;

/** Links, and emojis by name. The colon of `Nome:kael:` begins none. */
const linkOrEmoji = /https?:\/\/\S+|<a?:\w{1,40}:\d{1,30}>|([\p{L}\d]:)|(?::[a-z][\w+-]{0,40}:)+/gu;
/** The star of `2*3` multiplies. */
const symbol = /([\d)]\*(?=[\d(]))|[*\p{So}·‣⁃«»‹›←-⇿∙⊱⊰≫≪⋆◊►▸†\u2e00-\u2e7f]|[-=]>/gu;
const spacedCapitals = /(^|\P{L})(\p{Lu}(?: \p{Lu}){3,})(?!\p{L})/gu;

const withoutDecoration = (text: string): string =>
  text
    .replace(/\p{Cf}|[\ufe0e\ufe0f\u20e3]/gu, '')
    .normalize('NFKC')
    .replace(/\p{M}/gu, (mark, index: number, whole: string) =>
      /[^\P{L}\u1d00-\u1d2b]/u.test(whole.charAt(index - 1)) ? mark : '',
    )
    .replace(linkOrEmoji, unlessKept(' '))
    .replace(bracketedInstruction, '')
    .replace(/([\p{L}:]) ?\((?:máx|max|mín|até|nome e)[^()]{0,200}\)/giu, '$1')
    .replace(/(?!\d)\p{Nd}/gu, '•')
    .replace(/^\s*(?:(?:spoiler|código|citação)\s*:\s*$|R: )/i, '')
    .replace(spacedCapitals, (_found, before: string, spaced: string) => before + spaced.replaceAll(' ', ''))
    .replace(/[‐-‒−]/g, '-')
    .replace(/(^|\P{L})[–—―](?=\d)/gu, '$1-')
    .replace(/[–—―]/g, ' - ')
    .replace(/[【「『〔《〈⟦{]/g, '[')
    .replace(/[】」』〕》〉⟧}]/g, ']')
    .replace(/\*{2,}|`|~~|\|\||\p{Emoji_Presentation}/gu, ' ')
    .replace(symbol, unlessKept('•'))
    .replace(/[^\S\t]+/g, ' ')
    .replace(/ ?• ?(?=[(:])| (?=:)/g, (found) => (found === ' ' ? '' : ' '));

const bullet = /^(?:[\s•>#~=_]|[-+](?!\d)|\d{1,2}(?:\.\d\d?|[.)]| -|º) (?=\D))+/;

/** The last group passes over tildes that open nothing: those that end a word, and the rest of a longer run. */
const typedStrike = /(~~?)([^\s~](?:[^~]{0,200}[^\s~])?)\1(?![~\p{L}\d])|(?:.\u0336)+|([\p{L}\d]?~+(?!\u0336))/gu;
const typedEmphasis = /^[\s•>-]*(\*{1,3}|_{1,2})([^\s*_][^*_]{0,100})\1/;
/** A heading's marks, or an ornament at each end. */
const ornament = /^\s*(#+ |([^\p{L}\d\s"(])(?=.*[^\p{L}\d\s.,;!?")]\s*$))/u;

const emptyPip = /[○◯◌☆◇□▢▯▱░▒◻⬜⚪♡🤍]/u;
const meter =
  /([\p{L}\p{M}]{2,20})([^\p{L}\d\p{So}]{0,6})((\p{So})(?: ?\4){0,19})((?: ?\p{So}){0,20})(?![^\p{L}\d|]{0,25}\d)/gu;

/** `Agilidade: ●●●●○` is 4. An ornament, such as that of `★★ Força ★★`, is not. */
function withMetersCounted(text: string, labels: Labels): string {
  return text.replace(
    meter,
    (found, word: string, gap: string, full: string, pip: string, rest: string, at: number) => {
      const count = emptyPip.test(pip) ? 0 : full.split(pip).length - 1;
      const counts =
        emptyPip.test(pip + rest) || (!rest && (gap.includes(':') || (count > 1 && !text.slice(0, at).includes(pip))));
      // Light pips may be the full ones.
      const reversed = emptyPip.test(pip) && rest !== '';
      return counts && !reversed && labels.of(word.replace(/\p{M}/gu, ''))?.kind === 'number'
        ? `${word}${gap || ' '}${count} `
        : found;
    },
  );
}

/** A line of nothing but pips, under the label of a number. */
function countBelow(text: string): string | undefined {
  const [, full = '', pip = ''] = /^\s*(([●◆★■⬤▰█♥⭐○☆])(?: ?\2){0,9})(?: ?[○◇☆□▱░♡]){0,10}\s*$/u.exec(text) ?? [];
  return pip ? `${emptyPip.test(pip) ? 0 : full.split(pip).length - 1}` : undefined;
}

function withoutStruck({ runs }: MarkedLine, labels: Labels): { text: string; struck: string[] } {
  const struck = runs.flatMap((run) => (run.struck ? run.text : []));
  const source = runs
    .map((run) => (run.struck ? '\v' : run.text))
    .join('')
    .replace(/\v+(?: ?\([^()]*\))?/g, ' ');
  // A spreadsheet of one column puts quotes around each line that holds a comma.
  const unwrapped = /^"([^"]*[:,][^"]*)"$/.exec(source)?.[1] ?? source;
  const text = hideQuoted(unwrapped).replace(typedStrike, (found, _tildes, inside?: string, passed?: string) => {
    if (passed || (inside && labels.of(inside))) return found;
    struck.push(reveal(inside ?? found.replaceAll('\u0336', '')));
    return ' ';
  });
  return { text, struck };
}

const cleaned = (text: string): string => trimmed(withoutDecoration(text));

function emphasisIn(marked: MarkedLine, typed: string): Pick<Line, 'style' | 'lead'> {
  const { style, lead } = emphasisOf(marked);
  const [found = '', mark = '', inside = ''] = typedEmphasis.exec(typed) ?? [];
  if (lead || hasWords(found && typed.slice(found.length))) return { style: '', lead: cleaned(lead || inside) };
  return { style: [style, mark || ornament.exec(typed)?.[1]].filter(Boolean).join(' '), lead: '' };
}

function lineOf(marked: MarkedLine, labels: Labels, anyTick: boolean, above: string): Line {
  const { text: typed, struck } = withoutStruck(marked, labels);
  const bare = typed.replaceAll('\ufe0f', '');
  const counted = (labels.of(above)?.kind === 'number' && countBelow(bare)) || withMetersCounted(bare, labels);
  const ticks = withTicksApplied(counted);
  // In a post with no tick at all, an empty box may be only a bullet.
  const unsure = ticks.boxes === 'some' || (ticks.boxes !== undefined && !anyTick);
  const text = withoutDecoration(unsure ? counted.replace(/[([][ _x]{0,3}[)\]]/gi, '•') : ticks.text).trim();
  const marks = bullet.exec(text)?.[0] ?? '';
  return {
    number: marked.number,
    edge: marked.edge,
    text: text.slice(marks.length),
    plain: plainText(marked),
    bulleted: /[-+•\d]/.test(marks) && !/•\s*$/.test(text),
    ...emphasisIn(marked, typed),
    disowned: [...struck, ...(unsure ? [] : ticks.unticked)].map(cleaned).filter(hasWords),
    ticked: ticks.boxes !== undefined,
    unsure,
  };
}

const shouts = ({ text }: Line): boolean => /\p{Lu}{4}/u.test(text) && !/\p{Ll}/u.test(text);

export function linesOf(text: string, labels: Labels): Line[] {
  const anyTick = hasTick(text);
  let above = '';
  const lines = markedLines(text, (name) => labels.of(name) !== undefined).map((marked) => {
    const line = lineOf(marked, labels, anyTick, above);
    if (hasWords(line.text)) above = line.text;
    return line;
  });
  // Capitals mark a heading only in a post that also has small letters.
  const mixed = lines.filter((line) => /\p{Ll}{3}/u.test(line.text)).length > 1;
  return lines.map((line) => (mixed && shouts(line) ? { ...line, style: `${line.style} capitals` } : line));
}
