import { read } from '../base/fields.ts';
import { refuse } from '../base/refusal.ts';
import { readCompendium } from '../compendium/compendium.ts';
import { updateStanding } from '../encounter/health.ts';
import type { Ruleset } from '../encounter/ruleset.ts';
import { findRuleset } from '../rulesets/registry.ts';
import { beforeFight } from './commands/fight.ts';
import { soundMap } from './commands/map.ts';
import { type CheckedRecruit, enlist, readSheet } from './commands/recruits.ts';
import { newTable } from './commands/schemas.ts';
import { chooseHouseRules, defaultHouseRules } from './commands/settings.ts';
import { createContext } from './context.ts';
import { journalFormat } from './formats.ts';
import type { Entry } from './journal.ts';
import { founderSeat, settings, type TableState } from './state.ts';

function emptyTable(name: string, rules: Ruleset, houseRules: Record<string, string>): TableState {
  return {
    name,
    ruleset: rules.id,
    settings: settings.parse({}),
    paused: false,
    notes: '',
    seats: { [founderSeat]: { name: '', role: 'gm' } },
    owners: {},
    asks: [],
    clock: null,
    lastNumber: 0,
    redo: null,
    fight: { houseRules, fighters: {}, order: [], action: null, ...beforeFight(rules) },
  };
}

function noDice(): never {
  throw new Error('Creating a table rolls no dice');
}

/**
 * Reads a request for a new table, and returns the journal entry that holds its first state, or refuses.
 * It yields before each sheet, as all of them together can take a second to read.
 */
export function* tableCreation(
  request: unknown,
  now: number,
  given?: Pick<TableState, 'home' | 'duel'>,
): Generator<void, Entry> {
  const { name, ruleset, options = {}, fighters = [], map, compendium, settings: chosen } = read(newTable, request);
  const rules = findRuleset(ruleset) ?? refuse('unknown-ruleset');
  const empty = emptyTable(name, rules, chooseHouseRules(rules, defaultHouseRules(rules), options));
  const recruits: CheckedRecruit[] = [];
  for (const [index, recruit] of fighters.entries()) {
    yield;
    recruits.push(readSheet(rules, recruit, index));
  }
  if (compendium !== undefined) {
    yield;
    empty.compendium = readCompendium(rules, compendium);
  }

  const table = createContext(empty, { role: 'gm', seat: founderSeat }, { seq: 1, now, dice: noDice });
  table.state.settings = settings.parse(chosen ?? {});
  Object.assign(table.state, given);
  // Nobody has this seat's key. It keeps the table from ever being without a GM.
  if (given?.home) table.state.seats[founderSeat] = { name: given.home.name, role: 'gm' };
  if (map) table.fight.map = soundMap(map);
  enlist(table, recruits);
  updateStanding(table);
  return {
    format: journalFormat,
    seq: 1,
    at: now,
    seat: null,
    id: 'create',
    events: [{ event: { type: 'tableCreated' } }],
    patch: [{ op: 'replace', path: [], value: table.state }],
  };
}
