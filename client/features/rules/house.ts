// A compendium in words, for the rules page and the compendium's own.
import type { ConditionEntry } from '#shared/compendium/compendium.ts';
import type { Label } from '#shared/encounter/model.ts';
import type { Ruleset } from '#shared/encounter/ruleset.ts';
import { entryKey, type House, type HouseEntry, limitNames, type SheetLimits } from '#shared/house/house.ts';
import { checksOf } from '#shared/rulesets/warnings.ts';
import { capitalised, conditionEffects } from '#shared/text/phrases.ts';
import type { Chapter, Guide, Statement, Topic } from '#client/ruleset-ui/guide.ts';
import type { PageTranslator } from '#client/text/keys.ts';

const isCondition = (entry: HouseEntry): entry is ConditionEntry => entry.kind === 'condition';

export function entryText(t: PageTranslator, guide: Guide, entry: HouseEntry): string {
  if (!isCondition(entry)) return guide.entryText(t, entry);
  const lasts = entry.turns ? t('condition.forTurns', { turns: entry.turns }) : t('rules.house.untilRemoved');
  return capitalised([...conditionEffects(t, { ...entry, kind: 'custom' }), lasts].join(' · '));
}

export const limitStatements = (t: PageTranslator, rules: Ruleset, guide: Guide, limits: SheetLimits): Statement[] =>
  limitNames.map((limit) => ({
    mark: limits[limit] !== undefined ? 'house' : guide.bookLimits.includes(limit) ? 'book' : 'ours',
    text: guide.limitText(t, limit, limits[limit] ?? checksOf(rules).usualLimits[limit]),
  }));

function topicOf(t: PageTranslator, guide: Guide, entry: HouseEntry): Topic {
  const text = [entryText(t, guide, entry), entry.note].filter(Boolean).join(' — ');
  return { title: entry.name, terms: [], statements: [{ mark: 'house', text }] };
}

/** The limits of a starting sheet, and a chapter for each kind of entry that the house has. */
export function houseChapters(t: PageTranslator, rules: Ruleset, guide: Guide, house: House): Chapter[] {
  const statements = limitStatements(t, rules, guide, house.limits);
  const kinds = [...new Set(house.entries.map(({ kind }) => kind))];
  const chapters = kinds.map((kind) => ({
    title: t('rules.house.chapter', { kinds: t('rules.house.kinds', { kind }) }),
    topics: house.entries.filter((entry) => entry.kind === kind).map((entry) => topicOf(t, guide, entry)),
  }));
  return [
    { title: t('rules.limits'), topics: [{ title: t('rules.limits.flagged'), terms: [], statements }] },
    ...chapters.sort((a, b) => a.title.localeCompare(b.title, t.locale)),
  ];
}

/** What the house says of a modifier, a condition or a line of a sheet. An occupation's or a species' name is its `value`. */
export function houseTopics(t: PageTranslator, guide: Guide, house: House, term: Label & { value?: unknown }): Topic[] {
  const name = term.name ?? (typeof term.value === 'string' ? term.value : '');
  const kinds = term.kind === 'custom' ? ['weapon', 'condition'] : [term.kind.replace(/^armour-.*/, 'armour')];
  const keys = kinds.map((kind) => entryKey({ kind, name }));
  return house.entries.filter((entry) => keys.includes(entryKey(entry))).map((entry) => topicOf(t, guide, entry));
}
