import { refuse } from '../../base/refusal.ts';
import { labelOf } from '../../encounter/conditions.ts';
import type { Thing } from '../../encounter/downtime.ts';
import { everyoneAt, who } from '../../encounter/fighters.ts';
import { goodsOf, handOver } from '../../encounter/goods.ts';
import { changeHealth } from '../../encounter/health.ts';
import type { Fighter } from '../../encounter/model.ts';
import { hasFreeSquare } from '../../encounter/places.ts';
import { downtimeOf } from '../../rulesets/downtime.ts';
import type { Handlers, TableContext } from '../context.ts';
import { controls, mayBeLooted } from '../control.ts';
import { requireRoomFor } from '../weight.ts';
import { distinctFighters, ownFighter, requireBetweenFights, requireUnlocked, visibleFighter } from './lookup.ts';

/** A player gives what is their own, or takes from the fallen for their own fighter. */
function requireMayGive(table: TableContext, from: Fighter, to: Fighter): void {
  const { state, viewer } = table;
  if (viewer.role === 'gm') return;
  requireBetweenFights(table);
  requireUnlocked(table);
  if (controls(state, viewer, from.id)) return;
  if (!mayBeLooted(state, from) || !controls(state, viewer, to.id)) refuse('not-your-fighter');
  if (from.veiled) refuse('loot-is-secret');
}

export const downtimeHandlers: Handlers<'give' | 'useAbility' | 'rest'> = {
  give(table, command) {
    const [from, to] = [visibleFighter(table, command.from), visibleFighter(table, command.to)];
    if (from === to) refuse('bad-target');
    requireMayGive(table, from, to);
    const downtime = downtimeOf(table.rules);
    const things: Thing[] = [];
    const pass = ({ key, count }: { key: string; count?: number }): void => {
      const held = goodsOf(downtime, from).find((each) => each.key === key);
      const thing = held && (count ?? 0) <= held.count ? { ...held, count: count ?? held.count } : refuse('thing-gone');
      handOver(downtime, from, to, thing);
      const same = things.find((each) => each.key === key);
      if (same) same.count += thing.count;
      else things.push(thing);
    };
    if (command.things) command.things.forEach(pass);
    // Two weapons of one name are listed once, so the list is read again after each.
    else for (let [next] = goodsOf(downtime, from); next; [next] = goodsOf(downtime, from)) pass(next);
    if (things.length === 0) refuse('thing-gone');
    requireRoomFor(everyoneAt(table.fight).map(({ sheet }) => sheet));
    from.editedAt = to.editedAt = table.seq;
    const told = things.map((each) => ({ ...labelOf(each), count: each.count }));
    const looted = mayBeLooted(table.state, from) || undefined;
    table.tell({ type: 'given', who: who(to), giver: who(from), things: told, looted });
  },

  useAbility(table, { fighter, ability, narration, ...command }) {
    const { fight, viewer } = table;
    const [user, downtime] = [ownFighter(table, fighter), downtimeOf(table.rules)];
    requireBetweenFights(table);
    if (user.out === 'down') refuse('fighter-out');
    const use = downtime.uses(user).find((each) => each.ability === ability) ?? refuse('not-between-fights');
    if (use.left === 0) refuse('none-left');
    const targets = [...new Set(command.targets)].map((id) => visibleFighter(table, id));
    const counts = { nobody: targets.length === 0, one: targets.length === 1, several: targets.length > 0 };
    const mayRaise = use.heals && use.takes === 'one';
    if (!counts[use.takes] || targets.some(({ out }) => out && !(out === 'down' && mayRaise))) refuse('bad-target');
    // Otherwise a duellist could strike before the duel.
    if (viewer.role !== 'gm' && use.mayHarm && targets.some(({ side }) => side !== user.side)) refuse('allies-only');
    if (targets.some(({ out }) => out) && !hasFreeSquare(fight)) refuse('no-free-square');
    table.step = 'alone';
    downtime.use?.(table, user, use, targets, narration);
  },

  rest(table, { fighters: ids, heal }) {
    requireBetweenFights(table);
    const fighters = distinctFighters(table, ids);
    if (fighters.some(({ out }) => out === 'down')) refuse('rest-raises-nobody');
    for (const fighter of fighters.filter(({ damage }) => damage > 0)) {
      changeHealth(table, fighter, [{ kind: 'rest', value: -(heal ?? fighter.damage) }]);
    }
  },
};
