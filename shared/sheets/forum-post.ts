import { type Locale, sayIn } from '../base/words.ts';
import type { Character } from '../encounter/model.ts';
import type { Ruleset } from '../encounter/ruleset.ts';
import { quote } from '../reading/quoting.ts';
import type { PostPart, Quote } from '../reading/reading.ts';
import { schemasOf } from '../rulesets/schemas.ts';
import { sheetsJson } from './json.ts';
import { readSheets } from './read.ts';

const plainWords = /^\p{L}[\p{L}\d]*(?:[ '-][\p{L}\d]+)*$/u;
const quoteIfOdd: Quote = (text, spell) =>
  plainWords.test(text) && (spell?.(text) ?? text) === text ? text : quote(text);

function partText([label, value]: PostPart): string {
  if (!Array.isArray(value)) return `[b]${label}:[/b] ${value}`;
  return ['', `[b]${label}[/b]`, '[list]', ...value.map((item) => `[*]${item}`), '[/list]'].join('\n');
}

/** The sheet in stock phpBB BBCode. */
export async function forumPost(rules: Ruleset, character: Character, locale: Locale): Promise<string> {
  const reading = await rules.reading();
  const say = sayIn(locale);

  function write(quoted: Quote): string {
    const parts: PostPart[] = [
      [say('Nome', 'Name'), quoted(character.name)],
      [say('Cor', 'Colour'), character.colour ?? ''],
      ...reading.write(character.sheet, say, quoted),
    ];
    const title = `[b][u]${say('Ficha de personagem', 'Character sheet')}[/u][/b]`;
    return [title, '', ...parts.filter(([, value]) => value.length > 0).map(partText), ''].join('\n');
  }

  // Plain words can still pass for a label or a count, as with a skill called "Nível". Reading the post back tells.
  const post = write(quoteIfOdd);
  const { sheets } = await readSheets(rules, post);
  const read = sheets.flatMap((sheet) => (sheet.problems.length === 0 && sheet.character) || []);
  const meant = { ...character, sheet: schemasOf(rules).sheet.parse(character.sheet) };
  return sheetsJson(rules, read) === sheetsJson(rules, [meant]) ? post : write(quote);
}
