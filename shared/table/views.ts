import { labelOf } from '../encounter/conditions.ts';
import { inOrder, type Roster } from '../encounter/fighters.ts';
import { healthOf } from '../encounter/health.ts';
import type { Condition, Fight, Fighter, FighterId, FighterView, FightView, Prompt, Turn } from '../encounter/model.ts';
import { openPrompts } from '../encounter/prompts.ts';
import type { Ruleset } from '../encounter/ruleset.ts';
import type { Viewer } from '../protocol/messages.ts';
import { rulesetOf } from '../rulesets/registry.ts';
import type { TableState } from './state.ts';

type Common = Pick<TableState, 'name' | 'ruleset' | 'settings' | 'paused' | 'seats' | 'owners' | 'asks' | 'clock'>;

export interface TableView extends Common {
  fight: FightView;
  /** Only in the GMs' view. `undo` and `redo` are what those commands must name. */
  gm?: { notes: string; undo: number | null; redo: number | null };
}

export type Audience = 'gm' | 'public';

export const audienceOf = ({ role }: Viewer): Audience => (role === 'gm' ? 'gm' : 'public');

/** A state, and one audience's view of it. */
export interface Seen {
  state: TableState;
  view: TableView;
}

type IsVisible = (id: FighterId | undefined) => boolean;

export function publicCondition(condition: Condition, veiled: boolean, isVisible: IsVisible): Condition {
  const { id, until, countdown, modifiers, damagePerTurn, stacks } = condition;
  return {
    id,
    ...labelOf(condition),
    until,
    countdown: isVisible(countdown?.fighter) ? countdown : undefined,
    ...(!veiled && { modifiers, damagePerTurn, stacks }),
  };
}

function publicFighter(rules: Ruleset, fighter: Fighter, isVisible: IsVisible): FighterView {
  const { id, name, side, colour, portrait, out, initiative, actedIn, veiled, claimable } = fighter;
  const conditions = fighter.conditions.map((condition) => publicCondition(condition, Boolean(veiled), isVisible));
  const shown: FighterView = { id, name, side, colour, portrait, out, initiative, actedIn, claimable, conditions };
  const { sheet, damage, used, turnsTaken } = fighter;
  const numbers = veiled ? { veiled, health: healthOf(rules, fighter) } : { sheet, damage, used, turnsTaken };
  return Object.assign(shown, numbers);
}

/** An unchanged fighter keeps its view, which a diff then skips. A countdown depends on who else is hidden. */
function publicFighters(rules: Ruleset, fight: Fight, isVisible: IsVisible, earlier?: Seen): Roster<FighterView> {
  const [was, shown] = [earlier?.state.fight, earlier?.view.fight];
  if (shown && was?.fighters === fight.fighters && was.order === fight.order) return shown;
  const roster: Roster<FighterView> = { fighters: {}, order: [] };
  for (const fighter of inOrder(fight)) {
    const { id, hidden, conditions } = fighter;
    if (hidden) continue;
    const holds = was?.fighters[id] === fighter && !conditions.some(({ countdown }) => countdown);
    roster.fighters[id] = (holds && shown?.fighters[id]) || publicFighter(rules, fighter, isVisible);
    roster.order.push(id);
  }
  return roster;
}

function publicPrompt(rules: Ruleset, fight: Fight, prompt: Prompt): Prompt {
  const { number, fighter, other, exchange, gm, together, lasting } = prompt;
  return { number, fighter, other, exchange, gm, together, lasting, ...rules.publicQuestion(fight, prompt) };
}

const publicTurn = (rules: Ruleset, { fighters }: Fight, turn: Turn): Turn =>
  (fighters[turn.fighter]?.veiled && rules.veiledTurn?.(turn)) || turn;

/** Views carry only the open prompts: those queued behind them could give away a hidden fighter. */
function gmFight(fight: Fight): FightView {
  const { phase, houseRules, mode, fighters, order, round, marker, winner, attackResolved, began } = fight;
  const turn = phase === 'fighting' ? fight.turn : null;
  const prompts = openPrompts(fight);
  return { phase, houseRules, mode, fighters, order, round, turn, marker, prompts, winner, attackResolved, began };
}

function publicFight(rules: Ruleset, fight: Fight, isVisible: IsVisible, earlier?: Seen): FightView {
  const { phase, houseRules, mode, round, turn, marker, prompts, winner, attackResolved, began } = gmFight(fight);
  const { fighters, order } = publicFighters(rules, fight, isVisible, earlier);
  return {
    phase,
    houseRules,
    mode,
    fighters,
    order,
    round,
    turn: turn && isVisible(turn.fighter) ? publicTurn(rules, fight, turn) : null,
    marker,
    prompts: prompts
      .filter(({ fighter, other }) => isVisible(fighter) && isVisible(other ?? fighter))
      .map((prompt) => publicPrompt(rules, fight, prompt)),
    winner: winner !== null && order.some((id) => fighters[id]?.side === winner) ? winner : null,
    attackResolved,
    began,
  };
}

const visibleOwners = ({ owners }: TableState, isVisible: IsVisible): TableState['owners'] =>
  Object.keys(owners).every(isVisible)
    ? owners
    : Object.fromEntries(Object.entries(owners).filter(([id]) => isVisible(id)));

/** Built from allowed fields. With the same audience's `earlier` view, it shares the fighters who have not changed. */
export function viewOf(state: TableState, audience: Audience, earlier?: Seen): TableView {
  const { name, ruleset, settings, paused, seats, clock, fight } = state;
  const isVisible: IsVisible = (id = '') => {
    const fighter = fight.fighters[id];
    return fighter !== undefined && (audience === 'gm' || !fighter.hidden);
  };
  const owners = visibleOwners(state, isVisible);
  const asks = state.asks.filter(({ fighter }) => isVisible(fighter));
  const shown = audience === 'gm' ? gmFight(fight) : publicFight(rulesetOf(ruleset), fight, isVisible, earlier);
  const view: TableView = { name, ruleset, settings, paused, seats, owners, asks, clock, fight: shown };
  if (audience === 'gm') view.gm = { notes: state.notes, undo: fight.action?.seq ?? null, redo: state.redo };
  return view;
}
