import { forumSafe } from '../base/forum-safe.ts';
import { sameJson } from '../base/json.ts';
import { type Locale, sayIn } from '../base/words.ts';
import type { Character } from '../encounter/model.ts';
import type { Ruleset } from '../encounter/ruleset.ts';
import { withKit } from '../reading/kit.ts';
import { quote } from '../reading/quoting.ts';
import type { PostPart, Quote } from '../reading/reading.ts';
import { schemasOf } from '../rulesets/schemas.ts';
import { portable } from './json.ts';
import { readSheets } from './read.ts';

function partText([label, value]: PostPart): string {
  if (!Array.isArray(value)) return `[b]${label}:[/b] ${value}`;
  return ['', `[b]${label}[/b]`, '[list]', ...value.map((item) => `[*]${item}`), '[/list]'].join('\n');
}

/** A story needs no quotes, since nothing in it is read as a rule. It loses what no post could carry. */
const storyText = (heading: string, notes: string): string =>
  `\n[b]${heading}[/b]\n[quote]${forumSafe(notes.replace(/(?![\t\n])[\p{Cc}\ufffd]/gu, ' '))}[/quote]\n`;

/** The sheet in stock phpBB BBCode. */
export async function forumPost(rules: Ruleset, character: Character, locale: Locale): Promise<string> {
  const reading = await rules.reading();
  const say = sayIn(locale);
  const { notes, belongings, ...rest } = schemasOf(rules).sheet.parse(character.sheet);
  // An empty list reads back as none.
  const sheet = { ...rest, ...(belongings?.length && { belongings }) };
  const meant = portable({ ...character, sheet });

  function write(quoted: Quote): string {
    const parts: PostPart[] = [
      [say('Nome', 'Name'), quoted(character.name)],
      [say('Cor', 'Colour'), character.colour ?? ''],
      ...withKit(reading.write(sheet, say, quoted), sheet, say, quoted),
    ];
    const title = `[b][u]${say('Ficha de personagem', 'Character sheet')}[/u][/b]`;
    return [title, '', ...parts.filter(([, value]) => value.length > 0).map(partText), ''].join('\n');
  }

  const withBare = (bare: string[]): string => write((text) => (bare.includes(text) ? text : quote(text)));

  async function readsBack(bare: string[]): Promise<boolean> {
    const { sheets } = await readSheets(rules, withBare(bare));
    return sheets.length === 1 && sheets[0]?.problems.length === 0 && sameJson(sheets[0].character, meant);
  }

  /** Plain words can pass for a label or a count, as with a skill called "Nível". Reading the post back tells which. */
  async function leftBare(settled: string[], tried: string[]): Promise<string[]> {
    if (await readsBack([...settled, ...tried])) return [...settled, ...tried];
    if (tried.length < 2) return settled;
    const half = Math.ceil(tried.length / 2);
    return leftBare(await leftBare(settled, tried.slice(0, half)), tried.slice(half));
  }

  const texts = new Set<string>();
  write((text) => (texts.add(text), text));
  const harmless = [...texts].filter((text) => forumSafe(text) === text);
  return withBare(await leftBare([], harmless)) + (notes ? storyText(say('História', 'Story'), notes) : '');
}
