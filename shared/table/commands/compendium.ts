import { editCompendium, emptyCompendium } from '../../compendium/compendium.ts';
import type { Handlers } from '../context.ts';

export const compendiumHandlers: Handlers<'editCompendium'> = {
  editCompendium({ state, rules }, edit) {
    state.compendium = editCompendium(rules, state.compendium ?? emptyCompendium, edit);
  },
};
