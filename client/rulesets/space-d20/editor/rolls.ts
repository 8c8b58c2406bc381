import { signed } from '#shared/base/words.ts';
import { sum } from '#shared/encounter/rolls.ts';
import { hitModifiers } from '#shared/rulesets/space-d20/attack.ts';
import { sides } from '#shared/rulesets/space-d20/constants.ts';
import { fortitudeModifiers, reflexModifiers, wearsArmour } from '#shared/rulesets/space-d20/defence.ts';
import { spaceD20 } from '#shared/rulesets/space-d20/index.ts';
import { attributes, attributeTerms, type Sheet, weaponsOf } from '#shared/rulesets/space-d20/sheet.ts';
import { skillTest } from '#shared/rulesets/space-d20/skills.ts';
import type { SpaceD20 } from '#shared/rulesets/space-d20/types.ts';
import { standIn } from '#client/features/editor/stand-in.ts';
import type { SheetRoll } from '#client/ruleset-ui/parts.ts';
import type { PageTranslator } from '#client/text/keys.ts';

export function sheetRolls(t: PageTranslator, sheet: Sheet): SheetRoll[] {
  const { fight, fighter } = standIn<SpaceD20>(sheet, { fortitude: 'difficulty', reflex: 'free' }, {});
  return [
    ...weaponsOf(sheet).map((weapon) => ({
      label: weapon.name || t(weapon.kind === 'unarmed' ? 'term.unarmed' : 'd20.editor.weapon'),
      modifiers: hitModifiers(fighter, weapon),
    })),
    { label: t('term.reflex'), modifiers: reflexModifiers(fighter) },
    ...(wearsArmour(fighter) ? [{ label: t('term.fortitude'), modifiers: fortitudeModifiers(fighter) }] : []),
    { label: t('term.initiative'), modifiers: spaceD20.initiative(fight, fighter) },
  ];
}

/** A skill's roll with its own attribute or, where the scene decides, with each. */
export function skillRolls(
  t: PageTranslator,
  sheet: Sheet,
  { name: skill, attribute }: Sheet['skills'][number],
): string[] {
  const scores = [
    ...attributes.map((id) => ({ id, label: t(`term.${attributeTerms[id]}`) })),
    ...sheet.extraAttributes.flatMap(({ name }) => (name ? [{ id: name, label: name }] : [])),
  ];
  const own = scores.filter(({ id }) => id.trim() === attribute);
  return (own.length > 0 ? own : scores).map(({ id, label }) => {
    const { modifiers } = skillTest(sheet, { skill, attributes: [id], advantages: [] });
    return `${label}: d${sides}${signed(sum(modifiers))}`;
  });
}
