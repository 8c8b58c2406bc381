import { refuse } from '../../base/refusal.ts';
import type { Tested } from '../../encounter/events.ts';
import type { Label, Modifier } from '../../encounter/model.ts';
import { cancelIf, sum } from '../../encounter/rolls.ts';
import type { TestTerms } from '../../encounter/ruleset.ts';
import { bonusPerRank } from './constants.ts';
import { fortitudeModifiers, reflexModifiers } from './defence.ts';
import type { Check } from './moves.ts';
import { attributes, attributeTerms, type Sheet } from './sheet.ts';
import type { Fighter } from './types.ts';

const collator = new Intl.Collator('pt-BR', { sensitivity: 'base' });
export const sameName = (a: string, b: string): boolean => collator.compare(a, b) === 0;

export function attributeOf(sheet: Sheet, name: string): Modifier | undefined {
  const id = attributes.find((each) => each === name);
  if (id) return { kind: attributeTerms[id], value: sheet.attributes[id] };
  const extra = sheet.extraAttributes.find((each) => sameName(each.name, name));
  return extra && { kind: 'attribute', ...extra };
}

/** The attribute that the sheet gives this skill, unless it has since lost that attribute. */
export function ownAttribute(sheet: Sheet, skill: string): Modifier | undefined {
  const usual = sheet.skills.find(({ name }) => sameName(name, skill))?.attribute;
  return usual ? attributeOf(sheet, usual) : undefined;
}

/** Those that a player may tick. The ones that name the skill apply by themselves. */
export const optionalAdvantages = ({ advantages }: Sheet, skill: string): Sheet['advantages'] =>
  advantages.filter(({ bonus, tests }) => bonus && !tests.some((test) => sameName(test, skill)));

/** Its refusals name the fighter, who may be one of many. */
function scoresFor(sheet: Sheet, { skill, attributes: named, fallback }: Check, fighter: string): Modifier[] {
  const own = (fallback || named.length === 0) && ownAttribute(sheet, skill);
  if (own) return [own];
  if (named.length === 0) refuse('attribute-needed', { fighter, skill });
  return named.map((name) => attributeOf(sheet, name) ?? refuse('unknown-attribute', { fighter, name }));
}

/** Trained: half the level, the ranks, the attribute and advantages. Untrained: the attribute alone. */
export function skillTest(sheet: Sheet, check: Check, fighter = ''): TestTerms {
  const scores = scoresFor(sheet, check, fighter);
  const attribute: Modifier[] =
    scores.length > 1 ? [{ kind: 'attribute-mean', value: Math.floor(sum(scores) / 2) }] : scores;
  const rank = sheet.skills.find(({ name }) => sameName(name, check.skill))?.rank ?? 0;
  const training: Modifier[] = [
    { kind: 'half-level', value: Math.floor(sheet.level / 2) },
    { kind: 'ranks', value: rank * bonusPerRank },
  ];
  const advantages = sheet.advantages
    .filter(
      ({ name, tests }) =>
        tests.some((test) => sameName(test, check.skill)) || check.advantages.some((each) => sameName(each, name)),
    )
    .map(({ name, bonus }) => cancelIf({ kind: 'advantage', name, value: bonus }, rank === 0 && 'untrained'));
  const skill: Label[] = check.skill ? [{ kind: 'skill', name: check.skill }] : [];
  return {
    labels: [...skill, ...scores.map(({ kind, name }) => ({ kind, name }))],
    modifiers: [...(rank > 0 ? training : []), ...attribute, ...advantages],
  };
}

/** Reflex and Fortitude take what they take in a fight, conditions included. */
export function testTerms(fighter: Fighter, check: Check): TestTerms {
  if (!check.save) return skillTest(fighter.sheet, check, fighter.name);
  const labels = [{ kind: check.save }];
  return check.save === 'reflex'
    ? { labels, modifiers: reflexModifiers(fighter), on: 'defence' }
    : { labels, modifiers: fortitudeModifiers(fighter) };
}

export function judgeTest(total: number, difficulty: number): Pick<Tested, 'outcome'> {
  if (total === difficulty) return { outcome: 'twist' };
  return { outcome: total > difficulty ? 'success' : 'failure' };
}
