import type { Fight, Fighter, Rules } from '#shared/encounter/model.ts';

/** A fresh fighter with this sheet, alone in a fight under way, so that the engine itself can say what they roll. */
export function standIn<R extends Rules>(
  sheet: R['sheet'],
  houseRules: R['houseRules'],
  memo: R['fightMemo'],
): { fight: Fight<R>; fighter: Fighter<R> } {
  const standing = { out: null, initiative: null, actedIn: 0, conditions: [], damage: 0, used: {}, turnsTaken: 0 };
  return {
    fighter: { id: '', name: '', side: '', sheet, ...standing },
    fight: {
      phase: 'fighting',
      houseRules,
      mode: null,
      fighters: {},
      order: [],
      round: 1,
      turn: null,
      marker: null,
      prompts: [],
      winner: null,
      memo,
      began: null,
      resumed: false,
    },
  };
}
