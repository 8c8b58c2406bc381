import { labelOf } from '../encounter/conditions.ts';
import { inOrder } from '../encounter/fighters.ts';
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
  const { sheet, damage, used, turnsTaken } = fighter;
  const conditions = fighter.conditions.map((condition) => publicCondition(condition, Boolean(veiled), isVisible));
  const numbers = veiled ? { veiled, health: healthOf(rules, fighter) } : { sheet, damage, used, turnsTaken };
  return { id, name, side, colour, portrait, out, initiative, actedIn, claimable, conditions, ...numbers };
}

const publicFighters = new WeakMap<Fighter, FighterView>();

/** An unchanged fighter keeps the same view, which a diff then skips. A countdown depends on who else is hidden. */
function sharedFighter(rules: Ruleset, fighter: Fighter, isVisible: IsVisible): FighterView {
  const known = publicFighters.get(fighter);
  if (known) return known;
  const view = publicFighter(rules, fighter, isVisible);
  if (!fighter.conditions.some(({ countdown }) => countdown)) publicFighters.set(fighter, view);
  return view;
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

function publicFight(rules: Ruleset, fight: Fight, isVisible: IsVisible): FightView {
  const { phase, houseRules, mode, round, turn, marker, prompts, winner, attackResolved, began } = gmFight(fight);
  const visible = inOrder(fight).filter(({ hidden }) => !hidden);
  return {
    phase,
    houseRules,
    mode,
    fighters: Object.fromEntries(visible.map((fighter) => [fighter.id, sharedFighter(rules, fighter, isVisible)])),
    order: visible.map(({ id }) => id),
    round,
    turn: turn && isVisible(turn.fighter) ? publicTurn(rules, fight, turn) : null,
    marker,
    prompts: prompts
      .filter(({ fighter, other }) => isVisible(fighter) && isVisible(other ?? fighter))
      .map((prompt) => publicPrompt(rules, fight, prompt)),
    winner: visible.some(({ side }) => side === winner) ? winner : null,
    attackResolved,
    began,
  };
}

function buildView(state: TableState, audience: Audience): TableView {
  const { name, ruleset, settings, paused, seats, clock, fight } = state;
  const isVisible: IsVisible = (id = '') => id in fight.fighters && (audience === 'gm' || !fight.fighters[id]?.hidden);
  const owners = Object.fromEntries(Object.entries(state.owners).filter(([id]) => isVisible(id)));
  const asks = state.asks.filter(({ fighter }) => isVisible(fighter));
  const shown = audience === 'gm' ? gmFight(fight) : publicFight(rulesetOf(ruleset), fight, isVisible);
  const view: TableView = { name, ruleset, settings, paused, seats, owners, asks, clock, fight: shown };
  if (audience === 'gm') view.gm = { notes: state.notes, undo: fight.action?.seq ?? null, redo: state.redo };
  return view;
}

const built = { gm: new WeakMap<TableState, TableView>(), public: new WeakMap<TableState, TableView>() };

/** Built from allowed fields, once per state and audience. */
export function viewOf(state: TableState, audience: Audience): TableView {
  const view = built[audience].get(state) ?? buildView(state, audience);
  built[audience].set(state, view);
  return view;
}
