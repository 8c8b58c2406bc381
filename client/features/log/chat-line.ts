// What a line in the chat box means. The box shows this before anything is sent.
import { nameKey } from '#shared/base/names.ts';
import { type NotationFailure, parseExpression, startsWithDice } from '#shared/dice/notation.ts';
import type { SeatId } from '#shared/table/state.ts';

export interface Roll {
  kind: 'roll';
  /** What is sent, and the two parts that it is read as. */
  expression: string;
  formula: string;
  label?: string;
}

export interface Say {
  kind: 'say';
  text: string;
  /** Whom `/w` names. Empty for the GMs alone. */
  to?: SeatId[];
  /** After `/me`. It is false for a text that only starts like one. */
  emote?: boolean;
}

export type ChatLine =
  | Roll
  | Say
  /** It could be read in several ways, the likeliest first. */
  | { kind: 'unclear'; readings: (Roll | Say)[] }
  /** `otherwise` sends it as a message, if it did not ask for a roll in so many words. */
  | { kind: 'bad-roll'; failure: NotationFailure; otherwise?: Say }
  | { kind: 'problem'; problem: 'unknown-command' | 'late-command' | 'no-listener' | 'no-text' | 'no-deed' };

export interface Listener {
  /** Absent for the GMs as a whole. */
  seat?: SeatId;
  name: string;
}

function rollOf(expression: string): Roll | NotationFailure {
  const parsed = parseExpression(expression);
  return parsed.ok
    ? { kind: 'roll', expression, formula: parsed.expression.source, label: parsed.expression.label }
    : parsed;
}

const poolModifier = /(?:^|\s)(?:[kd][hl]\d*|[kd]\d+|ro?<\d+|ro|!\d*)(?=$|[\s+\-−])/giu;
const arithmetic = /\s*(?:[+\-−–*×/]|[<>]=?|[≥≤])\s*(?:\d*d)?\d+/giu;
const lastDice = /.*d[\d%f]+/iu;

/** The roll with the notation in its label put where it counts: `2d20+5 d1` as `2d20d1+5`. */
function mended({ formula, label = '' }: Roll): Roll[] {
  const modifiers = label.match(poolModifier)?.join('').replace(/\s/g, '') ?? '';
  const rest = label.replace(poolModifier, '');
  const sums = rest.match(arithmetic)?.join('').replace(/\s/g, '') ?? '';
  const words = rest.replace(arithmetic, '').replace(/\s+/g, ' ').trim();
  const roll = rollOf(`${formula.replace(lastDice, (dice) => dice + modifiers)}${sums} ${words}`.trim());
  return modifiers + sums && 'kind' in roll ? [roll] : [];
}

const looksLikeNotation = (label: string): boolean =>
  label.search(poolModifier) >= 0 || label.search(arithmetic) >= 0 || /(^|\s)\d*d\d/i.test(label);

/** A label is a few nouns. A longer one, a question or a verb makes it a sentence about dice. */
const looksLikeTalk = (label: string): boolean =>
  label.split(/\s+/).length > 3 || /[?]|^(é|e|eh|era|foi|são|não|nao|ou|que|is|are|was|or|and)(\s|$)/iu.test(label);

function readRoll(expression: string, otherwise?: Say): ChatLine {
  const roll = rollOf(expression);
  if (!('kind' in roll)) return { kind: 'bad-roll', failure: roll, otherwise };
  const { label } = roll;
  // After `#` or between brackets, a label is meant as one.
  const before = label && expression.slice(0, expression.lastIndexOf(label)).trimEnd();
  if (!label || /[#[]$/.test(before ?? '')) return roll;
  if (otherwise && looksLikeTalk(label)) return { kind: 'unclear', readings: [otherwise, ...mended(roll), roll] };
  return looksLikeNotation(label) ? { kind: 'unclear', readings: [...mended(roll), roll] } : roll;
}

function readEmote(text: string): ChatLine {
  return text ? { kind: 'say', text, emote: true } : { kind: 'problem', problem: 'no-deed' };
}

/** The longest run of first words that is one person's name, or else a first word that begins only one name. */
function readWhisper(rest: string, listeners: Listener[]): ChatLine {
  const words = [...rest.matchAll(/\S+/g)].slice(0, 10).map(({ 0: word, index }) => index + word.length);
  const named = (end: number, part: (name: string) => string | undefined): { end: number; found: Listener[] } => {
    const typed = nameKey(rest.slice(0, end).replace(/^@|[:,]$/g, ''));
    return { end, found: listeners.filter(({ name }) => part(nameKey(name)) === typed) };
  };
  const guesses = [
    ...words.map((end) => named(end, (name) => name)).reverse(),
    named(words[0] ?? 0, (name) => name.split(' ')[0]),
  ];
  const { end = 0, found = [] } = guesses.find((guess) => guess.found.length > 0) ?? {};
  const [listener] = found;
  if (!listener || found.length > 1) return { kind: 'problem', problem: 'no-listener' };
  const text = rest.slice(end).trim();
  if (!text) return { kind: 'problem', problem: 'no-text' };
  const to = listener.seat ? [listener.seat] : [];
  const [, deed] = /^\/me\s+(.*)/is.exec(text) ?? [];
  return deed ? { kind: 'say', text: deed, to, emote: true } : { kind: 'say', text, to };
}

const tags = /\[\/?[a-z]+(=[^[\]]*)?\]/gi;
const whisperStart = /^[\s*_~>]*(\/(me|eu)\s+)?\/\s*(w|whisper|sussurro|sussurrar)[\s*_~]/i;

/**
 * A `/w` that would go to everyone as text: a mark or a `/me` stands before it, or it is on a
 * later row, as when withdrawn lines come back one under the other.
 */
function hidesWhisper(line: string): boolean {
  const isRead = /^\/\s*(w|whisper|sussurro|sussurrar)(\s|$)/i.test(line);
  const rows = line.split('\n').slice(isRead ? 1 : 0);
  return rows.some((row) => whisperStart.test(`${row.replace(tags, '')} `));
}

export function readChatLine(typed: string, listeners: Listener[]): ChatLine {
  const line = typed.trim();
  if (hidesWhisper(line)) return { kind: 'problem', problem: 'late-command' };
  if (line.startsWith('//'))
    return { kind: 'say', text: line.slice(1), ...(/^..me\s/i.test(line) && { emote: false }) };
  if (!line.startsWith('/')) {
    const said: Say = { kind: 'say', text: line };
    return startsWithDice(line) ? readRoll(line, said) : said;
  }
  if (startsWithDice(line.slice(1))) return readRoll(line.slice(1));
  const [, command = '', rest = ''] = /^\/\s*(\p{L}+)\s*(.*)/su.exec(line) ?? [];
  if (/^(r|roll|rolar)$/i.test(command)) return readRoll(rest);
  if (/^(me|eu)$/i.test(command)) return readEmote(rest);
  if (/^(w|whisper|sussurro|sussurrar)$/i.test(command)) return readWhisper(rest, listeners);
  return { kind: 'problem', problem: 'unknown-command' };
}
