import { sameJson } from '../../base/json.ts';
import { refuse } from '../../base/refusal.ts';
import { fighterOf, inOrder, who } from '../../encounter/fighters.ts';
import { orderByInitiative, rollInitiative, slotByInitiative } from '../../encounter/initiative.ts';
import type { FighterId } from '../../encounter/model.ts';
import { dropPrompts } from '../../encounter/prompts.ts';
import { beginTurn, endTurn, hasBegun, withdrawTurn } from '../../encounter/turns.ts';
import type { Handlers, TableContext } from '../context.ts';
import { viewOf } from '../views.ts';
import { distinctFighters, openPrompt, requireFighting, standingFighter } from './lookup.ts';

export function setOrder({ fight }: TableContext, order: FighterId[]): void {
  if (!sameJson(order.toSorted(), fight.order.toSorted())) refuse('bad-order');
  fight.order = order;
}

/** Moving only hidden fighters is no news to the players. */
function announceOrder(table: TableContext): void {
  // It can be undone even if the order came out the same.
  table.step = 'alone';
  const fighters = inOrder(table.fight);
  const visible = fighters.filter(({ hidden }) => !hidden).map(({ id }) => id);
  const unnoticed = sameJson(visible, viewOf(table.before, 'public').fight.order);
  table.tell({ type: 'ordered', order: fighters.map(who), byGm: true }, unnoticed ? [] : undefined);
}

export const orderHandlers: Handlers<'reorder' | 'setInitiative' | 'rerollInitiative' | 'skip' | 'giveTurn'> = {
  reorder(table, { order }) {
    setOrder(table, order);
    announceOrder(table);
  },

  setInitiative(table, { fighter: id, value }) {
    requireFighting(table);
    const fighter = fighterOf(table.fight, id);
    const from = fighter.initiative ?? undefined;
    table.tell({ type: 'overruled', who: who(fighter), what: { kind: 'initiative' }, from, to: value });
    fighter.initiative = value;
    slotByInitiative(table, [fighter]);
    announceOrder(table);
  },

  rerollInitiative(table, { fighters: ids }) {
    requireFighting(table);
    const fighters = ids ? distinctFighters(table, ids) : inOrder(table.fight);
    rollInitiative(table, fighters);
    if (ids) slotByInitiative(table, fighters);
    else orderByInitiative(table);
    announceOrder(table);
  },

  /** Whatever was pending lapses. The turn still ends, so its ticks happen. */
  skip(table, command) {
    const { fight } = table;
    const prompt = openPrompt(table, command.prompt);
    const turn = fight.phase === 'fighting' ? fight.turn : null;
    const fighter = fighterOf(fight, turn?.fighter ?? prompt.fighter);
    table.tell({ type: 'skipped', who: who(fighter) });
    dropPrompts(table, () => true);
    if (turn) endTurn(table, fighter);
  },

  /** A fighter who had done nothing keeps their turn for later; one who had begun it has had it. */
  giveTurn(table, command) {
    openPrompt(table, command.prompt);
    requireFighting(table);
    const turn = table.fight.turn ?? refuse('no-turn-yet');
    const fighter = standingFighter(table, command.fighter);
    if (fighter.id === turn.fighter) refuse('already-their-turn');
    table.tell({ type: 'turnGiven', who: who(fighter) });
    dropPrompts(table, () => true);
    (hasBegun(turn) ? endTurn : withdrawTurn)(table, fighterOf(table.fight, turn.fighter));
    beginTurn(table, fighter);
  },
};
