import { limits } from '../../base/limits.ts';
import { refuse } from '../../base/refusal.ts';
import { addCondition, labelOf, removeConditions } from '../../encounter/conditions.ts';
import { fighterOf, itemsLeft, reveal, who } from '../../encounter/fighters.ts';
import { changeHealth, harm } from '../../encounter/health.ts';
import type { Condition, Fighter } from '../../encounter/model.ts';
import { makeRoom } from '../../encounter/placing.ts';
import { ask, dropPrompts } from '../../encounter/prompts.ts';
import type { Handlers, TableContext } from '../context.ts';
import { distinctFighters, openPrompt, requireFighting, standingFighter } from './lookup.ts';

function impose(table: TableContext, fighter: Fighter, fresh: Omit<Condition, 'id'>): void {
  if (fighter.conditions.length >= limits.listLength)
    refuse('too-big', { field: 'conditions', limit: limits.listLength });
  const anchor = fresh.countdown && who(fighterOf(table.fight, fresh.countdown.fighter));
  const condition = addCondition(table, fighter, fresh);
  table.tell({ type: 'conditionAdded', who: who(fighter), condition, anchor, byGm: true });
}

type Numbers = 'setDamage' | 'changeHealth' | 'setOut' | 'setLeft' | 'setItem';
type Effects = 'addCondition' | 'addModifier' | 'removeCondition' | 'retarget' | 'grantAttack';

export const overruleHandlers: Handlers<Numbers | Effects> = {
  setDamage({ fight, rules, tell }, { fighter: id, damage, reason }) {
    const fighter = fighterOf(fight, id);
    const shown = (): number =>
      rules.track === 'damage' ? fighter.damage : rules.capacity(fighter.sheet) - fighter.damage;
    harm(rules, fighter, 0);
    const from = shown();
    harm(rules, fighter, damage - fighter.damage);
    tell({ type: 'overruled', who: who(fighter), what: { kind: rules.track }, from, to: shown(), text: reason });
  },

  changeHealth(table, { fighters, by, reason }) {
    if (by === 0) refuse('malformed', { field: 'by' });
    for (const fighter of distinctFighters(table, fighters))
      changeHealth(table, fighter, [{ kind: 'gm-word', name: reason, value: -by }], true);
  },

  setOut(table, { fighter: id, out, reason }) {
    const fighter = fighterOf(table.fight, id);
    if (fighter.out === 'down') refuse('fighter-out');
    fighter.out = out;
    table.tell({ type: out ? 'putOut' : 'broughtBack', who: who(fighter), text: reason });
    makeRoom(table, [fighter]);
  },

  setLeft(table, { fighter: id, budget, left, reason }) {
    requireFighting(table);
    const { turn } = table.fight;
    if (turn?.fighter !== id) return refuse('stale');
    const kind =
      table.rules.budgets.find((each) => each === budget && each in turn.left) ??
      refuse('malformed', { field: 'budget' });
    const subject = who(fighterOf(table.fight, id));
    table.tell({
      type: 'overruled',
      who: subject,
      what: { kind },
      from: turn.left[budget],
      to: left,
      text: reason,
    });
    turn.left[budget] = left;
    // With nothing left the turn may be over, so it is asked for afresh.
    dropPrompts(table, ({ kind }) => kind === 'turn');
  },

  setItem({ fight, rules, tell }, { fighter: id, item: key, left, reason }) {
    const fighter = fighterOf(fight, id);
    const item = rules.items(fighter.sheet).find((each) => each.key === key) ?? refuse('malformed', { field: 'item' });
    tell({
      type: 'overruled',
      who: who(fighter),
      what: labelOf(item),
      from: itemsLeft(fighter, item),
      to: left,
      text: reason,
    });
    fighter.used[key] = item.count - left;
  },

  addCondition(table, { fighter, name, modifiers, damagePerTurn, countdown }) {
    impose(table, fighterOf(table.fight, fighter), { kind: 'custom', name, modifiers, damagePerTurn, countdown });
  },

  addModifier(table, { fighter, reason, value, on }) {
    const modifier: Omit<Condition, 'id'> = {
      kind: 'gm-modifier',
      name: reason,
      modifiers: [{ on, value }],
      until: 'next-roll',
    };
    impose(table, fighterOf(table.fight, fighter), modifier);
  },

  removeCondition({ fight, tell }, command) {
    const fighter = fighterOf(fight, command.fighter);
    const condition = fighter.conditions.find(({ id }) => id === command.condition) ?? refuse('stale');
    tell({ type: 'conditionEnded', who: who(fighter), condition: labelOf(condition), byGm: true });
    removeConditions(fighter, ({ id }) => id === command.condition);
  },

  retarget(table, command) {
    const prompt = openPrompt(table, command.prompt);
    if (prompt.kind !== 'defence' || prompt.exchange === undefined) return refuse('no-pending-attack');
    if (prompt.blast) refuse('blast-stays');
    const target = standingFighter(table, command.target);
    if (target.id === prompt.fighter || target.id === prompt.other) refuse('bad-target');
    reveal(table, target);
    const attack = table.rules.retarget(table.fight, prompt, target);
    prompt.fighter = target.id;
    prompt.number = table.nextNumber();
    const attacker = who(fighterOf(table.fight, prompt.other));
    table.tell({ type: 'retargeted', exchange: prompt.exchange, who: attacker, target: who(target), ...attack });
  },

  grantAttack(table, command) {
    requireFighting(table);
    const [attacker, target] = [standingFighter(table, command.fighter), standingFighter(table, command.target)];
    if (attacker.id === target.id) refuse('bad-target');
    if (table.fight.prompts.length >= limits.fighters) refuse('too-big', { field: 'prompts', limit: limits.fighters });
    table.step = 'opens';
    reveal(table, target);
    table.tell({ type: 'attackGranted', who: who(attacker), target: who(target) });
    ask(table, { kind: 'opportunity', fighter: attacker.id, other: target.id });
  },
};
