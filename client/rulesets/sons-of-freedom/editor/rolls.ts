import { sum } from '#shared/encounter/rolls.ts';
import { arsenal, attackModifiers } from '#shared/rulesets/sons-of-freedom/attack.ts';
import type { DefenceKind } from '#shared/rulesets/sons-of-freedom/constants.ts';
import { defenceModifiers } from '#shared/rulesets/sons-of-freedom/defence.ts';
import { sonsOfFreedom } from '#shared/rulesets/sons-of-freedom/index.ts';
import type { Blow } from '#shared/rulesets/sons-of-freedom/schemas.ts';
import type { Sheet } from '#shared/rulesets/sons-of-freedom/sheet.ts';
import type { SonsOfFreedom } from '#shared/rulesets/sons-of-freedom/types.ts';
import { labelText } from '#shared/text/phrases.ts';
import { standIn } from '#client/features/editor/stand-in.ts';
import type { SheetRoll } from '#client/ruleset-ui/parts.ts';
import type { PageTranslator } from '#client/text/keys.ts';

const punch: Blow = { total: 0, weapon: { kind: 'fist' }, near: true };

export function sheetRolls(t: PageTranslator, sheet: Sheet): SheetRoll[] {
  const { fight, fighter } = standIn<SonsOfFreedom>(
    sheet,
    { pace: 'live', wounds: 'persist', blasts: 'single' },
    { attackResolved: true },
  );
  const attack = { type: 'attack', target: '', range: 'near', thrown: false } as const;
  const defence = (kind: DefenceKind): SheetRoll => ({
    label: t(`term.${kind}`),
    modifiers: defenceModifiers(fight, fighter, punch, { with: kind }),
  });
  const [absorb, withArms] = [defence('absorb'), defence('absorb-arms')];
  return [
    ...arsenal(fight, fighter).map((weapon) => ({
      label: labelText(t, weapon),
      modifiers: attackModifiers(fight, fighter, { ...attack, with: weapon.key }),
    })),
    defence('dodge'),
    absorb,
    ...(sum(withArms.modifiers) === sum(absorb.modifiers) ? [] : [withArms]),
    { label: t('term.initiative'), modifiers: sonsOfFreedom.initiative(fight, fighter) },
  ];
}
