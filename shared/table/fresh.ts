// How things stand before a fight, at a new table and between one fight and the next.
import type { Fight, Fighter } from '../encounter/model.ts';

export const beforeActing = { initiative: null, actedIn: 0, turnsTaken: 0 } satisfies Partial<Fighter>;

export const beforeFight = (): Omit<Fight, 'houseRules' | 'fighters' | 'order'> => ({
  phase: 'setup',
  mode: null,
  round: 0,
  turn: null,
  marker: null,
  prompts: [],
  winner: null,
  attackResolved: false,
  began: null,
  resumed: false,
});
