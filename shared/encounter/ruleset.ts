import type { ZodMiniType } from 'zod/mini';
import type { Deed, FightMode, RefusalCode, RulesetId, Term, WarningKey } from '../base/keys.ts';
import type { Facts } from '../base/refusal.ts';
import type { Catalogue, Locale } from '../base/words.ts';
import type { Square } from '../map/squares.ts';
import type { Reading } from '../reading/reading.ts';
import type { Acted, Attacked, Defended, FightEvent, SheetLine, Tested } from './events.ts';
import type { Examples } from './examples.ts';
import type { House, SheetLimits } from '../house/house.ts';
import type {
  Fight,
  Fighter,
  FighterId,
  FighterView,
  FightView,
  Label,
  Modifier,
  Prompt,
  Question,
  RollClass,
  Rules,
  Turn,
} from './model.ts';

export interface DrawNote {
  /** Secret dice stay out of the hash chain and its proofs. */
  secret: boolean;
  /** Who rolls and what for. Only scripted dice care. */
  roller?: FighterId;
  kind?: string;
}

export type Dice = (sides: number, note: DrawNote) => number;

/** Everything that a rule may touch. */
export interface Context<R extends Rules = Rules> {
  fight: Fight<R>;
  rules: Ruleset<R>;
  dice: Dice;
  /** With `privateTo`, only the GMs and those fighters' players get the event. */
  emit(event: FightEvent, privateTo?: FighterId[]): void;
  /** A number never given before at this table, undo or not. */
  nextNumber(): number;
  defendsAlone(fighter: FighterId): boolean;
}

/** The events from which a spectator can work out what a fight is in the middle of. */
export type FightDeed = Attacked | Defended | Acted;

export type CoreMove = { type: 'rollInitiative' } | { type: 'delay'; target: FighterId };
export type MapMove = ({ type: 'walk'; path: Square[]; facing?: boolean } | { type: 'door'; at: Square }) & {
  narration?: string;
};
export type Move = Rules['move'];

/** What a weapon covers, in metres. `melee` is the near squares, and no range at all is whatever is in sight. */
export interface Reach {
  range?: 'melee' | number;
  /** The radius of its blast. */
  blast?: number;
}

/** One answer to a prompt. Unless `barred`, `move` is accepted as it stands, once the `requires` texts are added. */
export interface Option<M = Move> {
  move: M;
  /** The refusal code that says why not. */
  barred?: RefusalCode;
  /** The choices for `move.target`. */
  targets?: FighterId[];
  /** Given on a map, and for a blast. A blast may name a square as `at` or, without a map, several `targets`. */
  reach?: Reach;
  /** Other fields of `move` that are only suggestions. */
  open?: string[];
  requires?: ('narration' | 'aim')[];
}

/** What a roll will be, before it is made. */
export interface Preview {
  kind: Term;
  sides: number;
  modifiers: Modifier[];
  /** What the player may leave out, by naming it in the move's `without`: a modifier's `kind`, or `kind:name`. */
  declarable?: string[];
  /** The lowest face that succeeds. */
  needs?: number;
  chance?: number;
  /** Whom a blast would catch, as far as the view shows, and the chance of hitting each. */
  caught?: { fighter: FighterId; chance?: number }[];
  /** What failing costs. */
  risk?: { min: number; max: number | null; effects: Term[]; criticalChance?: number };
}

/** What a test is called, and what the rules add to it. */
export interface TestTerms {
  labels: Label[];
  modifiers: Modifier[];
  /** The class of roll whose conditions count, if not `test`. */
  on?: RollClass;
}

export interface Item extends Label {
  key: string;
  count: number;
}

/** Its words are `warning.<key>` in the rule set's catalogue. */
export interface Warning {
  key: WarningKey;
  facts?: Facts;
}

export interface SheetChecks<R extends Rules = Rules> {
  /** What holds for a starting sheet where the house sets no limit. */
  usualLimits: SheetLimits;
  /** Where a sheet leaves the book, the house's lists or the limits. */
  warnings(sheet: R['sheet'], house?: House<R['entry']>): Warning[];
}

/** The shapes of all that a rule set stores, and of its moves. */
export interface Schemas<R extends Rules = Rules> {
  sheet: ZodMiniType<R['sheet']>;
  /** By kind, in the order in which they are shown. */
  entries: Record<string, ZodMiniType<R['entry']>>;
  check: ZodMiniType<R['check']>;
  question: ZodMiniType<R['question']>;
  left: ZodMiniType<Turn['left']>;
  turnMemo: ZodMiniType<R['turnMemo']>;
  fightMemo: ZodMiniType<R['fightMemo']>;
  moves: Record<string, ZodMiniType<R['move']>>;
}

export interface Ruleset<R extends Rules = Rules> {
  id: RulesetId;
  sides: number;
  /** Each option's values, the default first. */
  houseRules: Record<string, readonly [string, ...string[]]>;
  /** Special kinds of fight that the GM can start. */
  modes: readonly FightMode[];
  /** `damage` counts up, with no cap; `hit-points` count down to zero. */
  track: 'damage' | 'hit-points';
  /** The keys of a turn's `left`. */
  budgets: readonly Term[];
  /** Left out, the GM must name a test's difficulty for it to have an outcome. */
  defaultDifficulty?: number;
  /** What a turn may walk on a map, in a rule set that has no metres of its own. */
  metresOnMap?: number;
  /** What cover adds to a defence. */
  cover: number;
  /** Only in a rule set where walking away from an enemy lets them strike. */
  backs?: {
    mayStrike(enemy: FighterView): boolean;
    provoke(context: Context<R>, mover: Fighter<R>, enemy: Fighter<R>, text?: string): void;
  };
  /** In a fighter's own turn their tests are moves, not free rolls. */
  testsTakeAction: boolean;
  /** The moves that only a GM can judge, which a practice table therefore refuses. */
  judgedMoves?: readonly R['move']['type'][];
  /** The deeds that roll nothing, but are what a turn was about, and so go on the stage. */
  stagedDeeds?: readonly Deed[];
  text: Record<Locale, () => Promise<{ default: Catalogue }>>;
  examples(): Promise<Examples<R>>;
  reading(): Promise<Reading<R['sheet'], R['entry']>>;

  /** The damage that puts a fighter down. */
  capacity(sheet: R['sheet']): number;
  items(sheet: R['sheet']): Item[];
  describe(sheet: R['sheet']): SheetLine[];

  initiative(fight: FightView<R>, fighter: Fighter<R>): Modifier[];
  /** Refuses a check that this fighter cannot roll. */
  test(fight: FightView<R>, fighter: Fighter<R>, check: R['check']): TestTerms;
  judgeTest(total: number, difficulty: number): Pick<Tested, 'outcome' | 'critical'>;

  /** What it remembers before a fight has begun. */
  blankMemo(): R['fightMemo'];
  /** Only in a rule set that has surprise. Runs as the fight starts, for each fighter whom the GM names. */
  surprise?(context: Context<R>, fighter: Fighter<R>): void;
  /** Has the last word on the order that initiative gave. */
  arrangeOrder?(fight: Fight<R>): void;
  /** Runs once the order is settled, before the first turn. */
  openFight?(context: Context<R>): void;
  beginTurn(fighter: Fighter<R>): Pick<Turn<R>, 'left' | 'memo'>;
  /** Whether a move in a fighter's turn spends and rolls nothing, and so does not begin that turn. */
  isFree?(fighter: Fighter<R>, move: R['move']): boolean;
  /**
   * Runs when no prompt is left: finishes what was waiting on them, and says whether the turn goes on. If it
   * does, nobody has been harmed, put out or asked anything.
   */
  continueTurn(context: Context<R>, fighter: Fighter<R>, turn: Turn<R>): boolean;
  /** Damage or healing at the end of the fighter's turn, besides that of conditions. */
  ticks?(fight: Fight<R>, fighter: Fighter<R>): Modifier[];

  options(fight: FightView<R>, prompt: Prompt<R>, fighter: Fighter<R>): Option<R['move']>[];
  preview(fight: FightView<R>, prompt: Prompt<R>, move: R['move']): Preview | null;
  /** The answer given when the clock runs out, or by an NPC that defends itself. */
  fallback(fight: FightView<R>, prompt: Prompt<R>): R['move'];
  /** Plays a move that `options` allows. Refuses, if at all, before drawing a die. */
  play(context: Context<R>, prompt: Prompt<R>, move: R['move']): void;
  /** The prompt's own data, as far as players may see it. */
  publicQuestion(fight: Fight<R>, prompt: Prompt<R>): Question<R>;
  /** The rule set's parts of a visible fighter's turn, as far as players may see them. */
  publicTurn(fight: Fight<R>, turn: Turn<R>): Pick<Turn<R>, 'left' | 'memo'>;
  publicMemo(fight: Fight<R>): R['fightMemo'];
  /** For estimates: a view's open prompts, and what the log shows to be queued or withheld. Null if it cannot tell. */
  inferPrompts(fight: Fight<R>, deeds: FightDeed[]): Prompt<R>[] | null;
  /** Points a pending attack at someone else. Returns its total, and what changed it. */
  retarget(fight: Fight<R>, prompt: Prompt<R>, target: Fighter<R>): { total: number; change?: Modifier };
}
