import { signed } from '#shared/base/words.ts';
import { mostSituation } from '#shared/encounter/rolls.ts';
import * as numbers from '#shared/rulesets/space-d20/constants.ts';
import { spaceD20 } from '#shared/rulesets/space-d20/index.ts';
import { armourKinds, attributeTerms } from '#shared/rulesets/space-d20/sheet.ts';
import type { SpaceD20 } from '#shared/rulesets/space-d20/types.ts';
import { type Chapter, type Guide, writer } from '#client/ruleset-ui/guide.ts';
import type { PageTranslator } from '#client/text/keys.ts';
import type { Texts } from '#client/text/locale.svelte.ts';
import { abilityText, reachText } from '../ability-text.ts';
import { entryText } from '../entry-text.ts';

const { armourValues, opportunityPenalty, saves, ...plain } = numbers;
const facts = { ...plain, ...armourValues, mostSituation, opportunityPenalty: signed(opportunityPenalty) };
const armours = armourKinds.map((kind) => `armour-${kind}` as const);

function chapters(t: PageTranslator): Chapter[] {
  const { book, ruling, ours, option, topic, chapter } = writer(t, 'd20.rules', facts);
  const { fortitude, reflex } = spaceD20.houseRules;
  return [
    chapter(
      'turn',
      topic('initiative', ['initiative', 'initiative-bonus'], book('initiative.order'), ours('initiative.roll')),
      topic('surprise', ['surprised'], book('surprise.what'), ruling('surprise.how')),
      topic(
        'actions',
        ['standard'],
        book('actions.budget'),
        book('actions.kinds'),
        ruling('actions.full'),
        ruling('actions.test'),
        ours('actions.tested'),
      ),
      topic('movement', ['speed', 'metres'], book('movement.speed'), ruling('movement.split')),
      topic(
        'opportunity',
        ['opportunity', 'opportunity-used'],
        book('opportunity.what'),
        ruling('opportunity.once'),
        ruling('opportunity.back'),
        ours('opportunity.facing'),
      ),
    ),
    chapter(
      'attack',
      topic('hit', ['hit', 'attack', 'proficiency', 'weapon'], book('hit.roll'), ruling('hit.natural')),
      topic('situation', ['circumstance'], ours('situation.what')),
      topic('reflex', ['reflex', 'reflex-spent', 'no-defence'], book('reflex.roll'), option('reflex', reflex)),
      topic('range', ['range', 'melee', 'blast'], ours('range.what'), ours('range.ability')),
      topic('cover', ['cover'], ours('cover.what')),
      topic('damage', ['damage', 'hit-points', 'unarmed'], ours('damage.dice'), ours('damage.down')),
      topic(
        'armour',
        ['fortitude', 'armour-proficiency', ...armours],
        book('armour.roll'),
        ours('armour.values'),
        ruling('armour.last'),
        option('fortitude', fortitude),
      ),
    ),
    chapter(
      'tests',
      topic(
        'skill',
        ['test', 'skill', 'ranks', 'half-level', 'level'],
        book('skill.trained'),
        book('skill.untrained'),
        ruling('skill.halves'),
        ours('skill.attribute'),
      ),
      topic('saves', ['reflex', 'fortitude'], ours('saves.what')),
      topic('difficulty', [], book('difficulty.usual'), ruling('difficulty.exact')),
      topic('advantage', ['advantage'], book('advantage.what'), ruling('advantage.untrained')),
    ),
    chapter(
      'sheet',
      topic('identity', ['species', 'class'], ruling('identity.free')),
      ...Object.values(attributeTerms).map((term) => ({
        title: t(`term.${term}`),
        terms: [term],
        statements: [book(term)],
      })),
      topic('attribute', ['attribute', 'attribute-mean'], book('attribute.mean'), ours('attribute.extra')),
      topic('ability', ['ability', 'item', 'healing'], book('ability.mystic'), ours('ability.custom')),
    ),
  ];
}

const texts: Texts = { 'pt-BR': () => import('./text/pt-BR.ts'), en: () => import('./text/en.ts') };

export const guide: Guide<SpaceD20> = {
  texts,
  chapters,
  entryText,
  limitText: (t, limit, value) => (value === undefined ? t('d20.limit.none') : t(`d20.limit.${limit}`, { value })),
  bookLimits: [],
  effectsOf(t, { kind, name }, { abilities, weapons }) {
    const weapon = kind === 'weapon' ? weapons.find((each) => each.name === name) : undefined;
    if (weapon?.range || weapon?.blast)
      return `${signed(weapon.proficiency)} · ${weapon.damage} · ${reachText(t, weapon)}`;
    const ability = abilities.find((each) => each.kind === kind && each.name === name);
    return ability && abilityText(t, ability);
  },
};
