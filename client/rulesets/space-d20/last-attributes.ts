// What a skill was last rolled on at a table, for the sheets that do not say.
import type { Label } from '#shared/encounter/model.ts';
import { attributes, attributeTerms } from '#shared/rulesets/space-d20/sheet.ts';
import { sameName } from '#shared/rulesets/space-d20/skills.ts';
import type { Remembered } from '#client/browser/remembered.svelte.ts';
import type { Table } from '#client/connection/table.svelte.ts';

const mostKept = 100;

/** What a check calls the attribute that a label stands for. */
export const attributeIn = ({ kind, name }: Label): string | undefined =>
  kind === 'attribute' ? name : attributes.find((id) => attributeTerms[id] === kind);

const choicesAt = (table: Table): Remembered<{ skill: string; attributes: string[] }[]> =>
  table.remember('skill-attributes', []);

/** The last choice made in this browser, or else the last test of that skill in the log. */
export function lastAttributes(table: Table, skill: string): string[] {
  const chosen = choicesAt(table).value.find((each) => sameName(each.skill, skill));
  if (chosen) return chosen.attributes;
  const labels = table.connection.log.entries
    .flatMap(({ events }) => events.flatMap((event) => (event.type === 'tested' ? [event.check] : [])))
    .findLast(([first]) => first?.kind === 'skill' && sameName(first.name ?? '', skill));
  return labels?.flatMap((label) => attributeIn(label) ?? []) ?? [];
}

export function rememberAttributes(table: Table, skill: string, chosen: string[]): void {
  const kept = choicesAt(table);
  const others = kept.value.filter((each) => !sameName(each.skill, skill));
  kept.value = [{ skill, attributes: chosen }, ...others].slice(0, mostKept);
}
