// What the stage tells of the log between fights: talk, tests and deeds, and of a fight only how it ended.
import type { TableEvent } from '#shared/table/events.ts';
import type { LogEntry } from '#shared/table/journal.ts';

export type Passage = { key: string; entry: LogEntry } & ({ event: TableEvent } | { group: number });

const always = new Set<TableEvent['type']>(['said', 'fightEnded']);
const outsideFights = new Set<TableEvent['type']>([
  'rolled',
  'rolledBlind',
  'tested',
  'revealed',
  'given',
  'acted',
  'healthChanged',
  'wentDown',
  'stoodUp',
]);

function groupOf(told: TableEvent): number | undefined {
  const event = told.type === 'revealed' ? told.event : told;
  return 'group' in event ? event.group : undefined;
}

export function storyIn(entries: LogEntry[]): Passage[] {
  const passages: Passage[] = [];
  const groups = new Set<number>();
  const phases = entries
    .flatMap(({ events }) => events)
    .filter(({ type }) => type === 'fightStarted' || type === 'fightEnded');
  let isFighting = phases[0]?.type === 'fightEnded';
  for (const entry of entries) {
    for (const [index, event] of entry.events.entries()) {
      const [key, group] = [`${entry.seq} ${index}`, groupOf(event)];
      if (event.type === 'fightStarted' || event.type === 'fightResumed') isFighting = true;
      if (event.type === 'fightEnded') isFighting = false;
      if (group !== undefined) {
        if (!isFighting && !groups.has(group)) passages.push({ key, entry, group });
        groups.add(group);
      } else if (always.has(event.type) || (!isFighting && outsideFights.has(event.type)))
        passages.push({ key, entry, event });
    }
  }
  return passages;
}
