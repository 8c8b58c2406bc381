import { isKnown } from '#shared/encounter/fighters.ts';
import type { FighterId, Label, Modifier } from '#shared/encounter/model.ts';
import { orRefusal, type Refusal, refuse } from '#shared/encounter/refusal.ts';
import { withConditions } from '#shared/encounter/rolls.ts';
import type { Table } from '#client/connection/table.svelte.ts';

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
