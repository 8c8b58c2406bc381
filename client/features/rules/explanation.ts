import { inOrder } from '#shared/encounter/fighters.ts';
import type { FighterView, Label } from '#shared/encounter/model.ts';
import { sheetLineText } from '#shared/text/phrases.ts';
import type { Table } from '#client/connection/table.svelte.ts';
import { type Guide, type Topic, topicsOn } from '#client/ruleset-ui/guide.ts';
import { loadRulesetUi } from '#client/rulesets/registry.ts';
import { loadTexts, t } from '#client/text/locale.svelte.ts';
import { conditionSummary } from '../fighters/status.ts';
import { commonChapter, texts } from './common.ts';

/** What the term means for one fighter at the table. */
interface Instance {
  who: string;
  text: string;
}

const mostInstances = 4;

const sameAs =
  (term: Label) =>
  ({ kind, name }: Label): boolean =>
    kind === term.kind && (name || '') === (term.name || '');

function instances({ fight }: Table, textFor: (fighter: FighterView) => string | undefined): Instance[] {
  const found = inOrder(fight).flatMap((fighter) => {
    const text = textFor(fighter);
    return text ? [{ who: fighter.name, text }] : [];
  });
  // Copies of an NPC would all say the same.
  return found.filter(({ text }, index) => found.findIndex((each) => each.text === text) === index);
}

const borne = (table: Table, term: Label): Instance[] =>
  instances(table, ({ conditions }) => {
    const condition = conditions.find(sameAs(term));
    return condition && conditionSummary(table.fight, condition).detail;
  });

const carried = (table: Table, guide: Guide, term: Label): Instance[] =>
  instances(table, ({ sheet }) => {
    if (!sheet) return undefined;
    const line = term.name ? table.rules.describe(sheet).find(sameAs(term)) : undefined;
    return guide.effectsOf?.(t, term, sheet) ?? (line?.value === undefined ? undefined : sheetLineText(t, line));
  });

export function explanation(guide: Guide, term: Label, table?: Table): { topics: Topic[]; instances: Instance[] } {
  const [conditions, things] = table ? [borne(table, term), carried(table, guide, term)] : [[], []];
  const [own, common] = [topicsOn(guide.chapters(t), term), topicsOn([commonChapter(t)], term)];
  // A home-made weapon and a GM's condition share a kind; the table may tell which this is.
  const isCondition = common.length > 0 && ('id' in term || (conditions.length > 0 && things.length === 0));
  const isThing = own.length > 0 && !isCondition && ('group' in term || things.length > 0);
  return {
    topics: [...(isCondition ? [] : own), ...(isThing ? [] : common)],
    instances: [...conditions, ...things].slice(0, mostInstances),
  };
}

export async function loadGuide(ruleset: string): Promise<Guide> {
  const { guide } = await (await loadRulesetUi(ruleset)).loadGuide();
  await Promise.all([texts, guide.texts].map(loadTexts));
  return guide;
}
