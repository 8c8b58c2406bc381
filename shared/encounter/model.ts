import type { Die } from '../dice/types.ts';

export type FighterId = string;

/** The types that one rule set brings. The defaults are all that the rest of the code knows of them. */
export interface Rules {
  sheet: object;
  houseRules: Record<string, string>;
  /** What an attribute or skill test rolls. */
  check: object;
  /** What the rule set remembers during one turn. */
  memo: object;
  question: { kind: string };
  move: { type: string; target?: FighterId; narration?: string };
}

/** A catalogue term, unless a user gave the thing a name. */
export interface Label {
  kind: string;
  name?: string;
}

export interface Modifier extends Label {
  value: number;
  /** Why it does not count. A cancelled bonus is still shown, struck out. */
  cancelled?: string;
}

export interface Roll {
  kind: string;
  dice: Die[];
  /** Absent when the roller's numbers are veiled. */
  modifiers?: Modifier[];
  total: number;
  expression?: string;
  /** Drawn outside the hash chain, so there is no proof of it. */
  secret?: true;
}

export const rollClasses = ['attack', 'defence', 'test', 'initiative', 'damage'] as const;
export type RollClass = (typeof rollClasses)[number];

export interface Countdown {
  fighter: FighterId;
  turns: number;
  /** The fighter's turn began after the countdown did, so its end counts. */
  running?: true;
}

export interface ConditionModifier {
  /** `any` is every roll but damage. */
  on: RollClass | 'any';
  value: number;
}

export interface Condition extends Label {
  id: number;
  modifiers?: ConditionModifier[];
  damagePerTurn?: number;
  stacks?: number;
  countdown?: Countdown;
  until?: 'next-roll' | 'next-tick' | 'round-end';
}

export type Exit = 'down' | 'fled' | 'surrendered';

export type Health = 'unhurt' | 'hurt' | 'badly-hurt' | 'failing';

/** What travels between tables: a library entry, an import or a ready-made fighter. */
export interface Character<R extends Rules = Rules> {
  name: string;
  colour?: string;
  portrait?: string;
  sheet: R['sheet'];
}

/** A fighter as anyone may see one. A veiled NPC has a word for its `health` instead of numbers. */
export interface FighterView<R extends Rules = Rules> extends Omit<Character<R>, 'sheet'> {
  id: FighterId;
  side: string;
  out: Exit | null;
  initiative: number | null;
  /** The last round in which this fighter had their turn. */
  actedIn: number;
  conditions: Condition[];
  hidden?: true;
  veiled?: true;
  /** Any player may take this fighter for their own. */
  claimable?: true;
  health?: Health;
  sheet?: R['sheet'];
  damage?: number;
  /** How many of each item are spent, by item key. */
  used?: Record<string, number>;
  turnsTaken?: number;
  /** Fighters of one squad share an initiative roll. */
  squad?: string;
}

export interface Fighter<R extends Rules = Rules> extends FighterView<R> {
  sheet: R['sheet'];
  damage: number;
  used: Record<string, number>;
  turnsTaken: number;
}

export interface Turn<R extends Rules = Rules> {
  fighter: FighterId;
  /** What is left of the turn, in the rule set's own units. */
  left: Record<string, number>;
  memo: R['memo'];
  started?: true;
}

export interface PromptHead {
  number: number;
  fighter: FighterId;
  /** The other party. The prompt lapses when either is out. */
  other?: FighterId;
  /** Ties together the events of one attack. */
  exchange?: number;
  /** Only a GM answers. */
  gm?: true;
  /** May be answered alongside its neighbours of the same kind. */
  together?: true;
  /** Stays open after its fighters are out and after the fight is over. */
  lasting?: true;
}

/** Every rule set also answers `defence` and `opportunity` prompts, with data of its own. */
export type Question<R extends Rules = Rules> = { kind: 'turn' } | { kind: 'initiative' } | R['question'];
export type Prompt<R extends Rules = Rules> = PromptHead & Question<R>;

export interface FightView<R extends Rules = Rules> {
  phase: 'setup' | 'initiative' | 'fighting' | 'over';
  houseRules: R['houseRules'];
  mode: string | null;
  fighters: Record<FighterId, FighterView<R>>;
  order: FighterId[];
  /** 0 until the first turn begins. */
  round: number;
  turn: Turn<R> | null;
  /** Whom the order points at: the current fighter, or the last visible one while a hidden fighter acts. */
  marker: FighterId | null;
  prompts: Prompt<R>[];
  winner: string | null;
  attackResolved: boolean;
  /** The `seq` of the entry that started this fight. */
  began: number | null;
}

export interface Fight<R extends Rules = Rules> extends FightView<R> {
  fighters: Record<FighterId, Fighter<R>>;
  /** The GM resumed the fight with one side standing, so that alone does not end it. */
  resumed: boolean;
}
