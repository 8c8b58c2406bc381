import { orRefusal, type Refusal, refuse } from '#shared/base/refusal.ts';
import { isKnown } from '#shared/encounter/fighters.ts';
import type { FighterId, Label, Modifier, Prompt } from '#shared/encounter/model.ts';
import { withConditions } from '#shared/encounter/rolls.ts';
import type { Payloads } from '#shared/table/commands/schemas.ts';
import type { Table } from '#client/connection/table.svelte.ts';

/** The fighter's open turn, in a rule set where a test made in it costs an action. */
export const turnPromptFor = ({ rules, fight }: Table, id: FighterId): Prompt | undefined =>
  fight.prompts.find(({ kind, fighter }) => rules.testsTakeAction && kind === 'turn' && fighter === id);

export function rollOwnTest(
  table: Table,
  fighter: FighterId,
  test: Omit<Payloads['test'], 'fighter'>,
): Promise<boolean> {
  const prompt = turnPromptFor(table, fighter);
  return prompt ? table.answer(prompt, { type: 'skill', ...test }) : table.send({ type: 'test', fighter, ...test });
}

interface TestPreview {
  ok: true;
  labels: Label[];
  sides: number;
  modifiers: Modifier[];
}

export const previewTest = ({ rules, fight }: Table, id: FighterId, check: object): TestPreview | Refusal =>
  orRefusal((): TestPreview => {
    const fighter = [fight.fighters[id]].find(isKnown) ?? refuse('unknown-fighter');
    const { labels, modifiers } = rules.test(fight, fighter, check);
    return { ok: true, labels, sides: rules.sides, modifiers: withConditions(fighter, 'test', modifiers) };
  });
