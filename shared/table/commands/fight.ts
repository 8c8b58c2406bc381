import { refuse } from '../../base/refusal.ts';
import { removeConditions } from '../../encounter/conditions.ts';
import { everyoneAt, inOrder, standing, standingSides } from '../../encounter/fighters.ts';
import { finishFight, openFight } from '../../encounter/flow.ts';
import { rollInitiative } from '../../encounter/initiative.ts';
import type { Fight, Fighter } from '../../encounter/model.ts';
import { makeRoom } from '../../encounter/placing.ts';
import { ask } from '../../encounter/prompts.ts';
import type { Ruleset } from '../../encounter/ruleset.ts';
import { isUnderWay } from '../../encounter/turns.ts';
import type { Handlers, TableContext } from '../context.ts';
import { fallenNpcs } from '../control.ts';
import { distinctFighters } from './lookup.ts';
import { setOrder } from './order.ts';
import { takeOut } from './roster.ts';

export const beforeActing = { initiative: null, actedIn: 0, turnsTaken: 0 } satisfies Partial<Fighter>;

/** How things stand at a new table, and between one fight and the next. */
export const beforeFight = (rules: Ruleset): Omit<Fight, 'houseRules' | 'fighters' | 'order'> => ({
  phase: 'setup',
  mode: null,
  upNext: undefined,
  round: 0,
  turn: null,
  marker: null,
  prompts: [],
  winner: null,
  memo: rules.blankMemo(),
  began: null,
  resumed: false,
});

function askForInitiative(table: TableContext): void {
  const players = standing(table.fight).filter(({ id, hidden }) => table.state.owners[id] && !hidden);
  const others = inOrder(table.fight).filter((fighter) => !players.includes(fighter));
  rollInitiative(table, others);
  ask(table, ...players.map(({ id }) => ({ kind: 'initiative', fighter: id, together: true }) as const));
}

export const fightHandlers: Handlers<'start' | 'endFight' | 'resumeFight' | 'nextFight'> = {
  start(table, { initiative, order, surprised = [], ...command }) {
    const { fight, rules } = table;
    if (fight.phase !== 'setup') refuse('fight-under-way');
    if (fight.order.length === 0) refuse('nobody-to-fight');
    if (standingSides(fight).length < 2) refuse('needs-two-sides');
    const mode = rules.modes.find((each) => each === command.mode);
    if (command.mode && !mode) refuse('malformed', { field: 'mode' });
    if (surprised.length > 0 && !rules.surprise) refuse('malformed', { field: 'surprised' });
    if (order) setOrder(table, order);
    for (const fighter of distinctFighters(table, surprised)) rules.surprise?.(table, fighter);

    table.step = 'opens';
    fight.phase = 'initiative';
    fight.mode = mode ?? null;
    fight.began = table.seq;
    table.tell({ type: 'fightStarted', mode });
    if (initiative === 'ask') askForInitiative(table);
    if (initiative === 'agreed') openFight(table);
  },

  endFight(table, { winner }) {
    const { fight } = table;
    if (!isUnderWay(fight)) refuse('no-fight');
    if (winner && !inOrder(fight).some(({ side }) => side === winner)) refuse('malformed', { field: 'winner' });
    finishFight(table, winner ?? null);
  },

  resumeFight({ fight, tell }) {
    if (fight.phase !== 'over') refuse('not-over');
    if (standing(fight).length === 0) refuse('nobody-to-fight');
    fight.phase = 'fighting';
    fight.winner = null;
    fight.resumed = true;
    tell({ type: 'fightResumed' });
  },

  /** Keeping damage also keeps spent items, and those of the GM's conditions that have no end. */
  nextFight(table, { keepDamage, clear }) {
    const { fight, rules, tell } = table;
    if (fight.phase !== 'over') refuse('not-over');
    if (clear && table.viewer.role !== 'gm') refuse('gm-only');
    if (clear) for (const fighter of fallenNpcs(table.state, inOrder(fight))) takeOut(table, fighter);
    // Whoever was standing keeps their square.
    const byClaim = [...standing(fight), ...inOrder(fight).filter(({ out }) => out)];
    for (const fighter of everyoneAt(fight)) {
      removeConditions(fighter, ({ name, countdown }) => clear || !keepDamage || !name || countdown !== undefined);
      Object.assign(fighter, beforeActing);
    }
    for (const fighter of inOrder(fight)) {
      if (!keepDamage || fighter.out !== 'down') fighter.out = null;
      if (keepDamage) continue;
      fighter.damage = 0;
      fighter.used = {};
    }
    Object.assign(fight, beforeFight(rules));
    tell({ type: 'fightCleared', facts: { keepDamage } });
    makeRoom(table, byClaim);
  },
};
