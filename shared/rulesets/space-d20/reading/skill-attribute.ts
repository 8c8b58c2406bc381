// The attribute in `Investigação (Inteligência) 2`.
import type { Say } from '../../../base/words.ts';
import { isQuoted, literal } from '../../../reading/quoting.ts';
import type { FieldValue, Quote } from '../../../reading/reading.ts';
import { type Choice, type Report, wordChoice } from '../../../reading/report.ts';
import { valueChoices } from '../../../reading/values.ts';
import { fold, trimmed, vocabulary } from '../../../reading/words.ts';
import { attributes, attributeTerms, type Sheet } from '../sheet.ts';
import { addedAttributes, fields } from './fields.ts';

type Extras = Sheet['extraAttributes'];

const bookAttribute = vocabulary(Object.fromEntries(attributes.map((id) => [id, fields[id]?.labels ?? id])));
const usualAttribute = vocabulary(addedAttributes);

/** One of the sheet's, in full or by its first three letters, or one that tables often add. */
function attributeCalled(text: string, extras: Extras): string | undefined {
  if (isQuoted(text)) return literal(text);
  const word = fold(text);
  const names = extras.map(({ name }) => name);
  const [short, ...rivals] = word.length === 3 ? names.filter((name) => fold(name).startsWith(word)) : [];
  return (
    bookAttribute(text) ??
    names.find((name) => word !== '' && fold(name) === word) ??
    (rivals.length === 0 ? short : undefined) ??
    usualAttribute(text)
  );
}

const aside = / ?[([]([^()[\]]+)[)\]]| - (\p{L}+)(?=[ :-]+\d|$)/gu;

/** Takes the attribute out of a skill's brackets. Other words there, as in `Pilotagem (naves)`, stay in its name. */
export function withoutAttribute(text: string, extras: Extras): { value: string; attribute?: string; exact?: boolean } {
  for (const { 0: whole, 1: bracketed, 2: dashed = '', index } of text.matchAll(aside)) {
    const clauses = (bracketed ?? dashed).split(/[,;]/).map(trimmed);
    const [said, ...others] = clauses.filter((clause) => attributeCalled(clause, extras));
    if (index === 0 || said === undefined || others.length > 0) continue;
    const rest = clauses.filter((clause) => clause !== said).join(', ');
    const value = `${text.slice(0, index)}${rest && ` (${rest})`}${text.slice(index + whole.length)}`;
    return { value, attribute: attributeCalled(said, extras), exact: isQuoted(said) };
  }
  return { value: text };
}

/** Asks about an attribute that the sheet lacks, and adds it to `extras` if the person says so. */
export function onSheet(attribute: string, skill: FieldValue, extras: Extras, report: Report): string | undefined {
  const known = [...attributes, ...extras.map(({ name }) => name)];
  if (known.includes(attribute)) return attribute;
  const choices: Choice[] = [
    { value: attribute, key: 'sheets.choice.add-attribute', facts: { attribute } },
    ...attributes.map((value): Choice => ({ value, key: `term.${attributeTerms[value]}` })),
    ...valueChoices(extras.map(({ name }) => name)),
    wordChoice('without-it'),
  ];
  const answer = report.ask(skill, 'which-attribute', { text: skill.value, attribute }, choices);
  if (answer === attribute) extras.push({ name: attribute, value: 0 });
  return answer === 'without-it' ? undefined : answer;
}

export function skillText({ name, rank, attribute }: Sheet['skills'][number], say: Say, quote: Quote): string {
  if (attribute === undefined) return `${quote(name)} ${rank}`;
  const id = attributes.find((each) => each === attribute);
  const short = { FOR: say('FOR', 'STR'), DES: say('DES', 'DEX'), CON: 'CON' };
  return `${quote(name)} (${id ? short[id] : quote(attribute)}) ${rank}`;
}
