import { produce } from 'immer';
import { updateStanding } from '../encounter/health.ts';
import { refuse } from '../encounter/refusal.ts';
import { newTable } from '../protocol/commands.ts';
import { read } from '../protocol/parse.ts';
import { findRuleset } from '../rulesets/registry.ts';
import { enlist, type Enlisting, readSheet } from './commands/recruits.ts';
import { chooseHouseRules } from './commands/settings.ts';
import { createContext } from './context.ts';
import { beforeFight } from './fresh.ts';
import { type Entry, journalFormat } from './journal.ts';
import { founderSeat, type TableState } from './state.ts';

function emptyTable(name: string, ruleset: string, houseRules: Record<string, string>): TableState {
  return {
    name,
    ruleset,
    settings: { sheetsLocked: false, closed: false, npcsDefend: false, estimate: true, timer: 0 },
    paused: false,
    notes: '',
    seats: { [founderSeat]: { name: '', role: 'gm' } },
    owners: {},
    asks: [],
    clock: null,
    lastNumber: 0,
    redo: null,
    fight: { houseRules, fighters: {}, order: [], action: null, ...beforeFight() },
  };
}

function noDice(): never {
  throw new Error('Creating a table rolls no dice');
}

/**
 * Reads a request for a new table, and returns the journal entry that holds its first state, or refuses.
 * It yields before each sheet, as all of them together can take a second to read.
 */
export function* tableCreation(request: unknown, now: number): Generator<void, Entry> {
  const { name, ruleset, options = {}, fighters = [] } = read(newTable, request);
  const rules = findRuleset(ruleset) ?? refuse('unknown-ruleset');
  const defaults = Object.entries(rules.houseRules).map(([option, [value]]) => [option, value]);
  const empty = emptyTable(name, ruleset, chooseHouseRules(rules, Object.fromEntries(defaults), options));
  const recruits: Enlisting[] = [];
  for (const [index, recruit] of fighters.entries()) {
    yield;
    recruits.push(readSheet(rules, recruit, index));
  }
  const state = produce(empty, (draft: TableState) => {
    const table = createContext(empty, draft, founderSeat, { seq: 1, now, dice: noDice });
    enlist(table, recruits);
    updateStanding(table);
  });
  return {
    format: journalFormat,
    seq: 1,
    at: now,
    seat: null,
    id: 'create',
    events: [{ event: { type: 'tableCreated' } }],
    patch: [{ op: 'replace', path: [], value: state }],
  };
}
