import { signed } from '#shared/base/words.ts';
import { armourValues } from '#shared/rulesets/space-d20/constants.ts';
import type { Origin } from '#shared/rulesets/space-d20/house.ts';
import type { Entry } from '#shared/rulesets/space-d20/schemas.ts';
import { attributes, attributeTerms } from '#shared/rulesets/space-d20/sheet.ts';
import { capitalised } from '#shared/text/phrases.ts';
import type { PageTranslator } from '#client/text/keys.ts';
import { abilityText, reachText } from './ability-text.ts';

export function attributeText(t: PageTranslator, name: string): string {
  const id = attributes.find((each) => each === name);
  return id ? t(`term.${attributeTerms[id]}`) : name;
}

function advantageText({ name, bonus, tests, speed }: Origin['advantages'][number]): string {
  const effects = [bonus && `${signed(bonus)} ${tests.join(', ')}`.trim(), speed && `${signed(speed)} m`].filter(
    Boolean,
  );
  return effects.length > 0 ? `${name} (${effects.join('; ')})` : name;
}

function partsOf(t: PageTranslator, entry: Entry): (string | 0 | undefined)[] {
  switch (entry.kind) {
    case 'species':
    case 'class':
      return [
        ...entry.attributes.map(({ name, value }) => `${attributeText(t, name)} ${signed(value)}`),
        entry.hp && `${t('term.hit-points')} ${signed(entry.hp)}`,
        ...entry.skills.map(({ name, rank }) => `${name} ${rank}`),
        ...entry.advantages.map(advantageText),
      ];
    case 'attribute':
      return [];
    case 'skill':
      return [entry.attribute && attributeText(t, entry.attribute)];
    case 'weapon':
      return [`${t('term.damage')} ${entry.damage}`, reachText(t, entry)];
    case 'armour':
      return [`${t(`term.armour-${entry.weight}`)} ${signed(-(entry.value ?? armourValues[entry.weight]))}`];
    default:
      return [entry.attack ? t('term.attack') : undefined, abilityText(t, entry)];
  }
}

export const entryText = (t: PageTranslator, entry: Entry): string =>
  capitalised(partsOf(t, entry).filter(Boolean).join(' · '));
