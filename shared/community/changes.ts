// What an edit changes in a character, for the referee who reviews it.
import type { Say } from '../base/words.ts';
import type { Ruleset } from '../encounter/ruleset.ts';
import { withKit } from '../reading/kit.ts';
import type { Version } from './records.ts';

/** Under one of a sheet's labels, the lines that go and those that come. */
export interface SheetChange {
  label: string;
  before: string[];
  after: string[];
}

/** Two of a kind count as two. */
function without(lines: string[], others: string[]): string[] {
  const left = [...others];
  return lines.filter((line) => {
    const twin = left.indexOf(line);
    if (twin >= 0) left.splice(twin, 1);
    return twin < 0;
  });
}

/** It compares the lines of a forum post, which hold all of a sheet. A summary would hide a weapon's new bonus. */
export async function changesBetween(
  rules: Ruleset,
  say: Say,
  before: Version | undefined,
  after: Version,
): Promise<SheetChange[]> {
  const reading = await rules.reading();
  const asIs = (text: string): string => text;

  function linesOf({ name, colour = '', sheet }: Version): Map<string, string[]> {
    const lines = new Map<string, string[]>();
    for (const [label, value] of [
      [say('Nome', 'Name'), name] as const,
      [say('Cor', 'Colour'), colour] as const,
      ...withKit(reading.write(sheet, say, asIs), sheet, say, asIs),
      [say('História', 'Story'), String(sheet.notes ?? '').split('\n')] as const,
    ])
      lines.set(label, [lines.get(label) ?? [], value].flat().filter(Boolean));
    return lines;
  }

  const [was, is] = [before ? linesOf(before) : new Map<string, string[]>(), linesOf(after)];
  return [...new Set([...is.keys(), ...was.keys()])]
    .map((label) => {
      const [old = [], fresh = []] = [was.get(label), is.get(label)];
      return { label, before: without(old, fresh), after: without(fresh, old) };
    })
    .filter((change) => change.before.length + change.after.length > 0);
}
