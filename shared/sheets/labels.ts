import { literal } from '../reading/quoting.ts';
import type { Field } from '../reading/reading.ts';
import { flat, fold, phrasesOf, vocabulary } from '../reading/words.ts';

const commonFields: Record<string, Field> = {
  name: {
    kind: 'text',
    labels:
      'nome, nome completo, nome do personagem, nome da personagem, personagem, combatente, ' +
      'name, full name, character, character name, fighter',
  },
  colour: { kind: 'text', labels: 'cor, colour, color' },
  title: {
    kind: 'heading',
    labels:
      'ficha, fichas, ficha de personagem, ficha do personagem, ficha da personagem, fichas de personagem, ' +
      'fichas de personagens, personagens, dados, dados pessoais, dados básicos, informações, informações básicas, ' +
      'character sheet, character sheets, sheet, characters',
  },
  story: {
    kind: 'story',
    labels:
      'idade, altura, peso, sexo, gênero, aparência, personalidade, história, histórico, biografia, descrição, ' +
      'jogador, jogadora, nome do jogador, apelido, codinome, origem, nacionalidade, facção, cor dos olhos, cabelo, ' +
      'cabelos, observações, obs, notas, total, dinheiro, experiência, xp, age, height, weight, gender, appearance, ' +
      'personality, history, background, backstory, bio, description, player, player name, nickname, notes',
  },
};

export interface Label {
  field: string;
  kind: Field['kind'];
}

export interface Labels {
  /** The label that the whole of this text is. */
  of(text: string): Label | undefined;
  /** Everything in the line that could be a label. */
  within(line: string): (Label & { start: number; end: number })[];
}

export function labelsFor(own: Record<string, Field>): Labels {
  const fields = Object.entries({ ...commonFields, ...own });
  const kinds = new Map(fields.map(([field, { kind }]) => [field, kind]));
  const fieldOf = vocabulary(Object.fromEntries(fields.map(([field, { labels }]) => [field, labels])));
  const phrases = fields.flatMap(([, { labels }]) => phrasesOf(labels).map(fold)).sort((a, b) => b.length - a.length);
  const any = `(?:${phrases.map((phrase) => phrase.replaceAll(' ', '[ ./(_-]{1,3}')).join('|')})(?!\\p{L})`;
  // `Força (FOR)`, `Arma(s)`, `Deslocamento (m)`, `Atributos (20 pontos)` and `Arma 2:` each name one field.
  const gloss = `(?: ?[(/] ?(?:${any}|[sm](?=\\))|\\d+(?: p[a-z]+|/\\d+)(?=\\))))?[)\\]]?(?: \\d(?=:))?`;
  const pattern = new RegExp(`(?<![\\p{L}\\d])(${any})${gloss}`, 'gu');

  function within(line: string): ReturnType<Labels['within']> {
    const text = flat(line);
    const matches: RegExpExecArray[] = [];
    // `matchAll` would copy this very long pattern for each cell.
    for (let match = pattern.exec(text); match; match = pattern.exec(text)) matches.push(match);
    return matches.flatMap(({ 0: whole, 1: phrase = '', index: start }) => {
      const field = fieldOf(phrase) ?? '';
      const kind = kinds.get(field);
      const glossed = fieldOf(whole.slice(phrase.length)) ?? field;
      return kind ? [{ field, kind, start, end: start + (glossed === field ? whole : phrase).length }] : [];
    });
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

  return { of, within };
}
