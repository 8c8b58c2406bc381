// What each audience sees of a table. Each view names every field, so a new one does not compile without a decision.
import type { Patch } from 'immer';
import type { EveryField } from '../base/json.ts';
import { inOrder, type Roster } from '../encounter/fighters.ts';
import { healthOf } from '../encounter/health.ts';
import type {
  Fight,
  Fighter,
  FighterId,
  FighterView,
  FightView,
  Prompt,
  PromptHead,
  Turn,
  WholePrompt,
} from '../encounter/model.ts';
import { mapOf } from '../encounter/places.ts';
import { alongside, openPrompts } from '../encounter/prompts.ts';
import type { Ruleset } from '../encounter/ruleset.ts';
import { rulesetOf } from '../rulesets/registry.ts';
import { diff } from './patches.ts';
import { publicCondition } from './public-parts.ts';
import type { PreparedScene, Scene } from './scenes.ts';
import type { Ask, Seat, TableState, Viewer } from './state.ts';

export interface TableView extends Omit<
  TableState,
  'notes' | 'redo' | 'lastNumber' | 'fight' | 'computerLocale' | 'headway' | 'prepared'
> {
  /** Programs written for protocol 1 read `attackResolved` here. Today's rules read it in `memo`. */
  fight: FightView & { attackResolved: boolean };
  scene?: Omit<Scene, 'cast'>;
  bench?: FighterView[];
  /** Only in the GMs' view. `undo` and `redo` are what those commands must name. */
  gm?: { notes: string; undo: number | null; redo: number | null; prepared?: PreparedScene[] };
}

export type ViewKind = 'gm' | 'public';

export const viewKindOf = ({ role }: Viewer): ViewKind => (role === 'gm' ? 'gm' : 'public');

interface CachedView {
  state: TableState;
  view: TableView;
}

type IsVisible = (id: FighterId) => boolean;

function publicFighter(rules: Ruleset, fighter: Fighter, isVisible: IsVisible): EveryField<FighterView> {
  const { id, name, side, colour, portrait, out, initiative, actedIn, claimable, veiled, at } = fighter;
  const numbers = veiled ? undefined : fighter;
  return {
    id,
    name,
    side,
    colour,
    portrait,
    out,
    initiative,
    actedIn,
    claimable,
    veiled,
    at,
    conditions: fighter.conditions.map((condition) => publicCondition(condition, Boolean(veiled), isVisible)),
    health: veiled && healthOf(rules, fighter),
    sheet: numbers?.sheet,
    damage: numbers?.damage,
    used: numbers?.used,
    turnsTaken: numbers?.turnsTaken,
    editedAt: numbers?.editedAt,
    hidden: undefined,
    squad: undefined,
  };
}

/** An unchanged fighter keeps its view, which a diff then skips. One with a countdown is rebuilt, as it may name someone now hidden. */
function publicRoster(rules: Ruleset, fight: Fight, isVisible: IsVisible, earlier?: CachedView): Roster<FighterView> {
  const [was, shown] = [earlier?.state.fight, earlier?.view.fight];
  if (shown && was?.fighters === fight.fighters && was.order === fight.order) return shown;
  const roster: Roster<FighterView> = { fighters: {}, order: [] };
  for (const fighter of inOrder(fight)) {
    const { id, hidden, conditions } = fighter;
    if (hidden) continue;
    const unchanged = was?.fighters[id] === fighter && !conditions.some(({ countdown }) => countdown);
    roster.fighters[id] = (unchanged && shown?.fighters[id]) || publicFighter(rules, fighter, isVisible);
    roster.order.push(id);
  }
  return roster;
}

function publicPrompt(rules: Ruleset, fight: Fight, prompt: Prompt): Prompt {
  const { number, fighter, other, exchange, gm, together, lasting, blast } = prompt;
  const head: EveryField<PromptHead> = { number, fighter, other, exchange, gm, together, lasting, blast };
  return { ...head, ...rules.publicQuestion(fight, prompt) };
}

function publicTurn(rules: Ruleset, fight: Fight, turn: Turn): EveryField<Turn> {
  const { left, memo } = rules.publicTurn(fight, turn);
  return { fighter: turn.fighter, left, memo, started: turn.started, moved: turn.moved };
}

function wholePrompt(fight: Fight, prompt: Prompt): WholePrompt {
  const others = alongside(fight, prompt);
  return others.length > 0 ? { ...prompt, alongside: others } : prompt;
}

/** Views carry only the open prompts: those queued behind them could give away a hidden fighter. */
function gmFight(fight: Fight): EveryField<FightView> {
  const { phase, houseRules, mode, fighters, order, upNext, round, marker, winner, memo, began, walk } = fight;
  const turn = phase === 'fighting' ? fight.turn : null;
  return {
    phase,
    houseRules,
    mode,
    fighters,
    order,
    upNext,
    round,
    turn,
    marker,
    prompts: openPrompts(fight).map((prompt) => wholePrompt(fight, prompt)),
    winner,
    memo,
    began,
    map: mapOf(fight),
    walk,
  };
}

function publicFight(rules: Ruleset, fight: Fight, isVisible: IsVisible, earlier?: CachedView): EveryField<FightView> {
  const { phase, houseRules, mode, round, turn, marker, prompts, winner, began, map, walk } = gmFight(fight);
  const { fighters, order } = publicRoster(rules, fight, isVisible, earlier);
  const upNext = fight.upNext?.filter(isVisible);
  return {
    phase,
    houseRules,
    mode,
    fighters,
    order,
    upNext: upNext?.length ? upNext : undefined,
    round,
    turn: turn && isVisible(turn.fighter) ? publicTurn(rules, fight, turn) : null,
    marker,
    prompts: prompts
      .filter(({ fighter, other }) => isVisible(fighter) && isVisible(other ?? fighter))
      .map((prompt) => publicPrompt(rules, fight, prompt)),
    winner: winner !== null && order.some((id) => fighters[id]?.side === winner) ? winner : null,
    memo: rules.publicMemo(fight),
    began,
    map,
    walk: walk && isVisible(walk.fighter) ? walk : undefined,
  };
}

const shownSeat = ({ name, role }: Seat): EveryField<Seat> => ({ name, role, member: undefined });

/** A rival's total may be a secret, and so may the rival. */
function shownAsk(
  { number, fighter, check, difficulty, visibility, group, rival, deadline }: Ask,
  isVisible: IsVisible,
): EveryField<Ask> {
  const known = rival && isVisible(rival.fighter) ? { fighter: rival.fighter } : undefined;
  return { number, fighter, check, difficulty, visibility, group, rival: known, deadline };
}

/** Players are not told that a scene was prepared, nor who came with it. */
function shownScene({ title, text, picture, began, from }: Scene, isGm: boolean): EveryField<Omit<Scene, 'cast'>> {
  return { title, text, picture, began, from: isGm ? from : undefined };
}

function shownBench(
  { ruleset, fight: { bench } }: TableState,
  isGm: boolean,
  isVisible: IsVisible,
): FighterView[] | undefined {
  if (isGm || !bench) return bench;
  const shown = bench.filter(({ hidden }) => !hidden).map((each) => publicFighter(rulesetOf(ruleset), each, isVisible));
  return shown.length > 0 ? shown : undefined;
}

function shownSeats({ seats }: TableState, earlier?: CachedView): TableView['seats'] {
  if (earlier?.state.seats === seats) return earlier.view.seats;
  return Object.fromEntries(Object.entries(seats).map(([id, seat]) => [id, shownSeat(seat)]));
}

const ofVisible = <T>(byFighter: Record<FighterId, T>, isVisible: IsVisible): Record<FighterId, T> =>
  Object.keys(byFighter).every(isVisible)
    ? byFighter
    : Object.fromEntries(Object.entries(byFighter).filter(([id]) => isVisible(id)));

/** With the same audience's `earlier` view, it shares the fighters who have not changed. */
export function viewOf(state: TableState, audience: ViewKind, earlier?: CachedView): EveryField<TableView> {
  const { name, ruleset, settings, paused, clock, missed, home, duel, fight } = state;
  const isGm = audience === 'gm';
  const isVisible: IsVisible = (id) => {
    const fighter = fight.fighters[id];
    return fighter !== undefined && (isGm || !fighter.hidden);
  };
  const shown = isGm ? gmFight(fight) : publicFight(rulesetOf(ruleset), fight, isVisible, earlier);
  const bench = shownBench(state, isGm, isVisible);
  const isAtTable: IsVisible = (id) => isVisible(id) || Boolean(bench?.some((each) => each.id === id));
  return {
    name,
    ruleset,
    settings,
    paused,
    compendium: state.compendium,
    seats: shownSeats(state, earlier),
    owners: ofVisible(state.owners, isAtTable),
    // Even an empty list would tell of a hidden fighter.
    computers:
      state.computers && Object.keys(state.computers).some(isVisible)
        ? ofVisible(state.computers, isVisible)
        : undefined,
    asks: state.asks.filter(({ fighter }) => isVisible(fighter)).map((ask) => shownAsk(ask, isVisible)),
    clock,
    missed,
    home,
    duel,
    scene: fight.scene && shownScene(fight.scene, isGm),
    bench,
    fight: { ...shown, attackResolved: 'attackResolved' in shown.memo && shown.memo.attackResolved === true },
    gm: isGm
      ? { notes: state.notes, undo: fight.action?.seq ?? null, redo: state.redo, prepared: state.prepared }
      : undefined,
  };
}

/** Follows a table as one audience sees it. It keeps the latest view, so that each is built once. */
export class ViewCache {
  #latest: CachedView | undefined;

  constructor(private readonly audience: ViewKind) {}

  of(state: TableState): TableView {
    if (this.#latest?.state !== state) this.#latest = { state, view: viewOf(state, this.audience, this.#latest) };
    return this.#latest.view;
  }

  patch(before: TableState, after: TableState): Patch[] {
    return diff(this.of(before), this.of(after));
  }
}

export type ViewCaches = Record<ViewKind, ViewCache>;
