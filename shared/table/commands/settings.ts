import { refuse } from '../../base/refusal.ts';
import type { Ruleset } from '../../encounter/ruleset.ts';
import type { Handlers } from '../context.ts';
import type { Settings } from '../state.ts';

type HouseRules = Record<string, string>;

export const defaultHouseRules = ({ houseRules }: Ruleset): HouseRules =>
  Object.fromEntries(Object.entries(houseRules).map(([option, [value]]) => [option, value]));

export function chooseHouseRules(rules: Ruleset, current: HouseRules, chosen: HouseRules): HouseRules {
  for (const [option, value] of Object.entries(chosen)) {
    const known = Object.hasOwn(rules.houseRules, option) && rules.houseRules[option]?.includes(value);
    if (!known) refuse('malformed', { field: `options.${option}`.slice(0, 100) });
  }
  return { ...current, ...chosen };
}

const changesTo = <T>(current: Record<string, T>, wanted: Record<string, T | undefined>): [string, T][] =>
  Object.entries(wanted).flatMap(([key, value]) =>
    value === undefined || value === current[key] ? [] : [[key, value]],
  );

export const settingsHandlers: Handlers<'configure' | 'pause' | 'setNotes'> = {
  configure(table, { name, options = {}, settings = {} }) {
    const { state, fight, rules, tell } = table;
    // Settings are not undone. A defence that a new setting answers belongs to its attack.
    table.step = 'continues';
    if (name && name !== state.name) {
      state.name = name;
      tell({ type: 'tableRenamed', facts: { name } });
    }
    for (const [option, value] of changesTo(fight.houseRules, chooseHouseRules(rules, fight.houseRules, options))) {
      fight.houseRules[option] = value;
      tell({ type: 'optionChanged', facts: { option, value } });
    }
    for (const [setting, value] of changesTo<Settings[keyof Settings]>(state.settings, settings)) {
      Object.assign(state.settings, { [setting]: value });
      tell({ type: 'settingChanged', facts: { setting, value } });
    }
  },

  pause({ state, tell }, { paused }) {
    if (state.paused === paused) refuse('stale');
    state.paused = paused;
    tell({ type: paused ? 'paused' : 'unpaused' });
  },

  setNotes({ state }, { notes, was = state.notes }) {
    if (state.notes !== was && state.notes !== notes) refuse('notes-changed');
    state.notes = notes;
  },
};
