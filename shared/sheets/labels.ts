import { literal, unquoted } from '../reading/quoting.ts';
import type { Field } from '../reading/reading.ts';
import { flat, fold, phrasesOf, vocabulary } from '../reading/words.ts';
import { qualifiers } from './common-fields.ts';

export interface Label extends Field {
  field: string;
}

export interface Labels {
  /** The label that the whole of this text is. */
  of(text: string): Label | undefined;
  /** Everything in the line that could be a label. */
  within(line: string): (Label & { start: number; end: number })[];
  /** What an unknown label is about, going by a known one among its words: `Breve história`, `Arma favorita`. */
  hintOf(text: string): Label | undefined;
}

const anyOf = (phrases: string[]): string =>
  `(?:${phrases
    .map(fold)
    .sort((a, b) => b.length - a.length)
    .map((phrase) => phrase.replaceAll(' ', '[ ./(_&-]{1,3}'))
    .join('|')})(?!\\p{L})`;

const owner = '(?:(?:meus?|minhas?|seus|suas?|lista de|my|list of|\\d ?[ao]|primeir[ao]|segund[ao]) )?';
const qualifier = anyOf(phrasesOf(qualifiers));
const lonePlace = new RegExp(`^(?:${qualifier}|slot|espaco|mao (?:direita|esquerda)|brancas|de fogo)?(?: ?\\d)?$`, 'u');

/** `Principal` or `Slot 2` only says where in a list an item stands. */
export const isPlaceInList = (text: string): boolean => /\p{L}/u.test(text) && lonePlace.test(fold(unquoted(text)));

/** Shorter labels are too often parts of other phrases. */
const shortestHint = 4;

export function labelsFor(fields: Record<string, Field>): Labels {
  const entries = Object.entries(fields);
  const fieldOf = vocabulary(Object.fromEntries(entries.map(([field, { labels }]) => [field, labels])));
  const any = anyOf(entries.flatMap(([, { labels }]) => phrasesOf(labels)));
  // `Força (FOR)`, `Arma(s)`, `Deslocamento (m)`, `Atributos (20 pontos)` and `Arma 2:` each name one field.
  const gloss = `(?:\\.? ?[(/] ?(?:(${any})|${qualifier}\\.?|[sm](?=\\))|(?:max\\.? )?\\d+(?: p[a-z]+|/\\d+)(?=\\))))?`;
  const rest = `(?: ${qualifier}){0,2}${gloss}[)\\]]?(?: #?(?:\\d\\d?|i{1,3})(?=:))?`;
  const pattern = new RegExp(`(?:^|[^\\p{L}\\d])(${owner}(${any})${rest})`, 'gu');

  function within(line: string): ReturnType<Labels['within']> {
    const text = flat(line);
    const found: ReturnType<Labels['within']> = [];
    // `matchAll` would copy this very long pattern for each cell.
    for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
      const [, whole = '', phrase = '', glossed = phrase] = match;
      const start = pattern.lastIndex - whole.length;
      const field = fieldOf(phrase) ?? '';
      const known = fields[field];
      const kind = !known || known.alsoDetail ? 'detail' : known.kind;
      // In `Força (5/10)` the brackets hold the value, and in `FOR/RES` another label follows.
      const isValue = known?.kind === 'number' && /\(\d/.test(whole);
      const end =
        start + (isValue || fieldOf(glossed) !== field ? whole.indexOf(phrase) + phrase.length : whole.length);
      if (known) found.push({ ...known, kind, field, start, end });
      // Its closing bracket may be all that parts it from the next label.
      pattern.lastIndex = end - 1;
    }
    return found;
  }

  function of(cell: string): Label | undefined {
    if (cell.length > 200) return undefined;
    const text = literal(cell.trim());
    const [label] = within(text);
    if (!label || fold(text.slice(0, label.start)) !== '') return undefined;
    const rest = fold(text.slice(label.end));
    const numbered = label.kind === 'list' && /^ ?\d$/.test(text.slice(label.end));
    return rest === '' || numbered ? label : undefined;
  }

  function hintOf(text: string): Label | undefined {
    const found = within(text).filter(
      ({ kind, start, end }) => kind !== 'heading' && (end - start >= shortestHint || kind === 'player'),
    );
    const first = (...kinds: Field['kind'][]): Label | undefined => found.find(({ kind }) => kinds.includes(kind));
    const ofCharacter = /personagem|character/.test(flat(text));
    const list = found.find(({ kind, alsoLooks }) => kind === 'list' && !alsoLooks);
    return (ofCharacter ? undefined : first('player')) ?? list ?? first('story', 'detail') ?? first('number', 'text');
  }

  return { of, within, hintOf };
}
