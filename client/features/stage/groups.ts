// Tests that were asked together are rolled in several entries, and shown as one.
import type { Tested } from '#shared/encounter/events.ts';
import type { Events } from '#shared/table/events.ts';
import type { LogEntry } from '#shared/table/journal.ts';

export type TestGroup = {
  /** The `seq` at which they were asked. */
  group: number;
  tests: (Tested & { private?: true })[];
  contest?: Events['contestDecided'];
};

export function testGroupIn(entries: LogEntry[], group: number): TestGroup {
  const found: TestGroup = { group, tests: [] };
  for (const { events } of entries.slice(entries.findLastIndex(({ seq }) => seq < group) + 1)) {
    for (const told of events) {
      const event = told.type === 'revealed' ? { ...told.event, private: undefined } : told;
      if (!('group' in event) || event.group !== group) continue;
      if (event.type === 'contestDecided') found.contest = event;
      if (event.type === 'tested') found.tests = [...found.tests.filter(({ who }) => who.id !== event.who.id), event];
    }
  }
  return found;
}
