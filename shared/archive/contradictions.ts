// Whether an archive's story holds together. Its dice are checked apart.
import { StoryReader } from '../audit/story/follow.ts';
import { Contradicted, type Contradiction } from '../audit/story/model.ts';
import { checkChanges, checkTable } from '../audit/story/tables.ts';
import { checkTellings } from '../audit/story/tellings.ts';
import { Timeline } from '../audit/story/timeline.ts';
import type { Fight } from '../encounter/model.ts';
import type { Ruleset } from '../encounter/ruleset.ts';
import { applyEntries, type StoredState, upgraded } from '../table/formats.ts';
import { type Entry, entryFor, type LogEntry } from '../table/journal.ts';
import type { TableView } from '../table/views.ts';
import { damaged } from './format.ts';

export interface Found {
  /** 0 is the table as the file says that it ended up. */
  seq: number;
  contradiction: Contradiction;
}

function attempt(seq: number, field: string, check: () => void): Found | undefined {
  try {
    return void check();
  } catch (error) {
    return error instanceof Contradicted ? { seq, contradiction: error.contradiction } : damaged(seq, field);
  }
}

function firstIn<E extends { seq: number }>(entries: E[], check: (entry: E) => void): Found | undefined {
  for (const entry of entries) {
    const found = attempt(entry.seq, 'entry', () => check(entry));
    if (found) return found;
  }
  return undefined;
}

/** The first contradiction in a player's or a spectator's whole log, or between it and their last view. */
export function contradictionInLog(rules: Ruleset, log: LogEntry[], view: TableView): Found | undefined {
  const reader = new StoryReader(rules, false);
  return (
    firstIn(log, (entry) => reader.read(entry)) ??
    attempt(0, 'archive.view', () => checkTable(reader.story, view.fight))
  );
}

/** The first in a whole journal: within either telling, between the two, or between them and the patches. */
export function contradictionInJournal(rules: Ruleset, journal: Entry[]): Found | undefined {
  const [gms, others] = [new StoryReader(rules, true), new StoryReader(rules, false)];
  const fights = new Timeline<Fight | null>(null);
  let stored: StoredState | undefined;
  return firstIn(journal, (entry) => {
    const full = entryFor({ role: 'gm' }, entry);
    gms.read(full);
    others.read(entryFor({ role: 'spectator' }, entry));
    entry.events.forEach(checkTellings);

    stored = applyEntries(stored, [entry]);
    const before = fights.restoredBy(full) ?? fights.now;
    const fight = (entry.patch.length === 0 && fights.now) || upgraded(stored).fight;
    if (before) checkChanges(rules, before, full.events, fight);
    for (const { story } of [gms, others]) checkTable(story, fight);
    fights.set(entry.seq, fight);
  });
}
