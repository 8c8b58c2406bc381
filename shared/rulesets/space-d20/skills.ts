import { refuse } from '../../base/refusal.ts';
import type { Tested } from '../../encounter/events.ts';
import type { Label, Modifier } from '../../encounter/model.ts';
import { cancelIf, sum } from '../../encounter/rolls.ts';
import { bonusPerRank } from './constants.ts';
import type { Check } from './moves.ts';
import { attributes, attributeTerms, type Sheet } from './sheet.ts';

const collator = new Intl.Collator('pt-BR', { sensitivity: 'base' });
export const sameName = (a: string, b: string): boolean => collator.compare(a, b) === 0;

function attributeOf(sheet: Sheet, name: string): Modifier {
  const id = attributes.find((each) => each === name);
  if (id) return { kind: attributeTerms[id], value: sheet.attributes[id] };
  const extra =
    sheet.extraAttributes.find((each) => sameName(each.name, name)) ?? refuse('unknown-attribute', { name });
  return { kind: 'attribute', ...extra };
}

/** Trained: half the level, the ranks, the attribute and advantages. Untrained: the attribute alone. */
export function skillTest(sheet: Sheet, check: Check): { labels: Label[]; modifiers: Modifier[] } {
  const scores = check.attributes.map((name) => attributeOf(sheet, name));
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

export function judgeTest(total: number, difficulty: number): Pick<Tested, 'outcome'> {
  if (total === difficulty) return { outcome: 'twist' };
  return { outcome: total > difficulty ? 'success' : 'failure' };
}
