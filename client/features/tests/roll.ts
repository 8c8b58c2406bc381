import type { FighterId, Prompt } from '#shared/encounter/model.ts';
import type { Payloads } from '#shared/protocol/commands.ts';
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
