import { orRefusal, type Refusal, refuse } from '#shared/base/refusal.ts';
import { isKnown } from '#shared/encounter/fighters.ts';
import type { FighterId, Label, Modifier, Prompt } from '#shared/encounter/model.ts';
import { withConditions } from '#shared/encounter/rolls.ts';
import type { Payloads } from '#shared/table/commands/schemas.ts';
import { lineFor } from '#shared/text/lines.ts';
import { plain } from '#shared/text/translator.ts';
import type { Table } from '#client/connection/table.svelte.ts';
import { t } from '#client/text/locale.svelte.ts';
import { toast } from '#client/ui/toasts.svelte.ts';

/** The fighter's open turn, in a rule set where a test made in it costs an action. */
export const turnPromptFor = ({ rules, fight }: Table, id: FighterId): Prompt | undefined =>
  fight.prompts.find(({ kind, fighter }) => rules.testsTakeAction && kind === 'turn' && fighter === id);

/** Says the result, since on a phone the sheet or the dialog hides both the stage and the log. */
export async function rollOwnTest(
  table: Table,
  fighter: FighterId,
  test: Omit<Payloads['test'], 'fighter'>,
  turn?: Prompt,
): Promise<boolean> {
  const { log } = table.connection;
  const since = log.entries.at(-1)?.seq ?? 0;
  const { check, difficulty } = test;
  const sent = turn
    ? table.answer(turn, { type: 'skill', check, difficulty })
    : table.send({ type: 'test', fighter, ...test });
  if (!(await sent)) return false;
  const events = log.entries.flatMap((entry) => (entry.seq > since ? entry.events : []));
  const result = events.findLast(
    (event) => event.type === 'rolledBlind' || (event.type === 'tested' && event.who.id === fighter),
  );
  if (result) {
    const { title, details } = lineFor(t, result);
    toast([title, ...('outcome' in result ? details.slice(0, 1) : [])].map(plain).join(' · '));
  }
  return true;
}

export interface TestPreview {
  ok: true;
  labels: Label[];
  sides: number;
  modifiers: Modifier[];
}

export const previewTest = ({ rules, fight }: Table, id: FighterId, check: object): TestPreview | Refusal =>
  orRefusal((): TestPreview => {
    const fighter = [fight.fighters[id]].find(isKnown) ?? refuse('unknown-fighter');
    const { labels, modifiers, on = 'test' } = rules.test(fight, fighter, check);
    return { ok: true, labels, sides: rules.sides, modifiers: withConditions(fighter, on, modifiers) };
  });
