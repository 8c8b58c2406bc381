import { produce } from 'immer';
import { updateStanding } from '../encounter/health.ts';
import { orRefusal, type Refusal, refuse } from '../encounter/refusal.ts';
import { newTable } from '../protocol/commands.ts';
import { read } from '../protocol/parse.ts';
import { findRuleset } from '../rulesets/registry.ts';
import { enlist } from './commands/recruits.ts';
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

/** Reads a request for a new table, and returns its first state and the journal entry that holds it. */
export function createTable(request: unknown, now: number): { ok: true; state: TableState; entry: Entry } | Refusal {
  return orRefusal(() => {
    const { name, ruleset, options = {}, fighters = [] } = read(newTable, request);
    const rules = findRuleset(ruleset) ?? refuse('unknown-ruleset');
    const defaults = Object.entries(rules.houseRules).map(([option, [value]]) => [option, value]);
    const empty = emptyTable(name, ruleset, chooseHouseRules(rules, Object.fromEntries(defaults), options));
    const state = produce(empty, (draft: TableState) => {
      const table = createContext(empty, draft, founderSeat, { seq: 1, now, dice: noDice });
      enlist(table, fighters);
      updateStanding(table);
    });
    const entry: Entry = {
      format: journalFormat,
      seq: 1,
      at: now,
      seat: null,
      id: 'create',
      events: [{ event: { type: 'tableCreated' } }],
      patch: [{ op: 'replace', path: [], value: state }],
    };
    return { ok: true as const, state, entry };
  });
}
