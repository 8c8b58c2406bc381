// A fight as it is stored. Each type derives from its shape. Pages import only the types, and so do not load zod.
import * as z from 'zod/mini';
import {
  amount,
  between,
  bonus,
  count,
  fighterId,
  keyed,
  keyword,
  list,
  name,
  optional,
  portraitId,
  prose,
  serial,
  short,
  upTo,
  yes,
} from '../base/fields.ts';
import type { CancelReason, FightMode, Term } from '../base/keys.ts';
import { limits } from '../base/limits.ts';
import { dice } from '../dice/model.ts';
import { anySquare, battleMap, path, square } from '../map/model.ts';
import type { Square } from '../map/squares.ts';
import { rollClasses } from './conditions.ts';
import { mostSituation } from './rolls.ts';
import type { HouseEntry } from '../house/house.ts';

export type FighterId = string;

/** Every decision that a rule set may ask for. Every rule set must handle `defence` and `opportunity`, with data of its own. */
export type QuestionKind = 'defence' | 'opportunity' | 'ambush' | 'chase' | 'verdict' | 'narrate';

/** What every sheet may hold, and no rule reads. The `notes` are the character's story. */
export const kit = {
  notes: optional(prose),
  /** Without a `count` there is one. */
  belongings: optional(upTo(limits.listLength, z.object({ name, count: optional(between(1, 9_999)) }))),
  money: optional(count),
  experience: optional(count),
};
export type Kit = z.output<z.ZodMiniObject<typeof kit>>;

/** What every entry of a compendium has, besides its kind. */
export const entryHead = { name, note: optional(z.string().check(z.trim(), z.maxLength(limits.entryNoteLength))) };

/** The types that one rule set brings. The defaults are all that the rest of the code knows of them. */
export interface Rules {
  sheet: Kit;
  /** Its own kinds of house content. */
  entry: HouseEntry;
  houseRules: Record<string, string>;
  /** What an attribute or skill test rolls. */
  check: object;
  /** What the rule set remembers during one turn. */
  turnMemo: object;
  /** What it remembers during one fight. */
  fightMemo: object;
  question: { kind: QuestionKind };
  move: { type: string; target?: FighterId; at?: Square; targets?: FighterId[]; narration?: string };
}

/** Stands for a part whose shape each rule set gives. */
export const rulesetPart = z.custom<object>();

export const term = keyword<Term>();

/** A catalogue term, unless a user gave the thing a name. */
export const label = z.object({ kind: term, name: optional(short) });
export type Label = z.output<typeof label>;

export const modifier = z.extend(label, {
  value: z.number(),
  /** Why it does not count. A cancelled bonus is still shown, struck out. */
  cancelled: optional(keyword<CancelReason>()),
});
export type Modifier = z.output<typeof modifier>;
export const modifiers = upTo(limits.fighters, modifier);

export const roll = z.object({
  kind: term,
  dice,
  /** Absent when the roller's numbers are veiled. */
  modifiers: optional(modifiers),
  /** The one of the modifiers that the roller claimed. No veil hides it. */
  situation: optional(modifier),
  total: z.number(),
  expression: optional(short),
  /** Drawn outside the hash chain, so there is no proof of it. */
  secret: yes,
});
export type Roll = z.output<typeof roll>;

export type RollClass = (typeof rollClasses)[number];
/** `any` is every roll but damage. */
export const rollClass = z.enum([...rollClasses, 'any']);

const conditionModifier = z.object({ on: rollClass, value: z.int() });
export type ConditionModifier = z.output<typeof conditionModifier>;

export const condition = z.extend(label, {
  id: serial,
  modifiers: optional(upTo(rollClass.options.length, conditionModifier)),
  damagePerTurn: optional(z.int()),
  stacks: optional(count),
  /** It is `running` once the fighter's turn has begun after the countdown did, so that the turn's end counts. */
  countdown: optional(z.object({ fighter: fighterId, turns: count, running: yes })),
  until: optional(z.enum(['next-roll', 'next-tick', 'round-end'])),
});
export type Condition = z.output<typeof condition>;

/** What a GM or a sheet may say that a condition does. */
export const conditionEffects = {
  modifiers: list(z.object({ on: rollClass, value: bonus })),
  damagePerTurn: z._default(bonus, 0),
};

/** A condition as a sheet or a compendium holds it. It lasts for that many of its bearer's turns, or until removed. */
export const namedCondition = z.object({ name, ...conditionEffects, turns: optional(between(1, 99)) });
export type NamedCondition = z.output<typeof namedCondition>;

export const appearance = {
  name,
  colour: optional(z.string().check(z.regex(/^#[0-9a-f]{6}$/i))),
  /** The id of a picture stored beside the table, so that updates never carry it. */
  portrait: optional(portraitId),
};

/** Whom or what a move is aimed at. Only a blast takes a square or, where there is no map, several targets. */
export const aim = {
  target: optional(fighterId),
  at: optional(anySquare),
  targets: optional(upTo(limits.fighters, fighterId)),
};

export const isAimed = z.refine<Pick<Rules['move'], keyof typeof aim>>(
  ({ target, at, targets }) => Boolean(target ?? at ?? targets),
  { path: ['target'] },
);

/** A bonus or a penalty that an attacker claims for one roll, and why. */
export const situation = optional(
  z.object({ value: between(-mostSituation, mostSituation).check(z.refine((value) => value !== 0)), reason: name }),
);
export type Situation = NonNullable<z.output<typeof situation>>;

/** How well the computer plays. */
export const level = z.enum(['easy', 'hard']);

/** A fighter who is yet to be added, in a command or in the library. The rule set reads the sheet. */
export const recruit = z.object({
  ...appearance,
  sheet: z.record(z.string(), z.unknown()),
  side: optional(name),
  damage: optional(amount),
  copies: optional(between(1, limits.listLength)),
  /** The copies share one initiative roll. So do all the recruits of one command who give the same text. */
  squad: optional(z.union([z.boolean(), name])),
  hidden: optional(z.boolean()),
  veiled: optional(z.boolean()),
  claimable: optional(z.boolean()),
  computer: optional(level),
  /** Where to stand, if there is a map. */
  at: optional(square),
});
export type Recruit = z.output<typeof recruit>;

export const fighter = z.object({
  ...appearance,
  id: fighterId,
  name: short,
  side: short.check(z.minLength(1)),
  out: z.nullable(z.enum(['down', 'fled', 'surrendered'])),
  initiative: z.nullable(z.int()),
  /** The last round in which this fighter had their turn. */
  actedIn: count,
  conditions: upTo(limits.listLength * 2, condition),
  hidden: yes,
  veiled: yes,
  /** Any player may take this fighter for their own. */
  claimable: yes,
  sheet: rulesetPart,
  damage: z.number().check(z.gte(0)),
  /** How many of each item are spent, by item key. */
  used: keyed(1_000, short, z.int()),
  turnsTaken: count,
  /** Fighters of one squad share an initiative roll. */
  squad: optional(short),
  /** The `seq` of the last edit, so that a save can tell whether it would overwrite one. */
  editedAt: optional(serial),
  /** Every fighter has a square while there is a map. */
  at: optional(square),
});
type StoredFighter = z.output<typeof fighter>;

export type Health = 'unhurt' | 'hurt' | 'badly-hurt' | 'failing';

/** The fields that a view may leave out. */
type Numbers = 'sheet' | 'damage' | 'used' | 'turnsTaken' | 'editedAt';

/** A fighter as anyone may see one. A veiled NPC has a word for its `health` instead of numbers. */
export interface FighterView<R extends Rules = Rules>
  extends Omit<StoredFighter, Numbers>, Partial<Pick<StoredFighter, Numbers>> {
  sheet?: R['sheet'];
  health?: Health;
}

export interface Fighter<R extends Rules = Rules> extends StoredFighter {
  sheet: R['sheet'];
}

/** What travels between tables: a library entry, an import or a ready-made fighter. */
export type Character<R extends Rules = Rules> = Pick<Fighter<R>, keyof typeof appearance | 'sheet'>;

export const turn = z.object({
  fighter: fighterId,
  /** What is left of the turn, in the rule set's own units. */
  left: z.record(z.string(), z.number()),
  memo: rulesetPart,
  started: yes,
  /** The fighter has walked. That begins the turn too, but takes none of its actions. */
  moved: yes,
});

export interface Turn<R extends Rules = Rules> extends z.output<typeof turn> {
  memo: R['turnMemo'];
}

export const promptHead = z.object({
  number: serial,
  fighter: fighterId,
  /** The other party. The prompt lapses when either is out. */
  other: optional(fighterId),
  /** Ties together the events of one attack. */
  exchange: optional(serial),
  /** Only a GM answers. */
  gm: yes,
  /** May be answered alongside its neighbours of the same kind. */
  together: yes,
  /** Stays open after its fighters are out and after the fight is over. */
  lasting: yes,
  /** Part of a blast. It stays open after `other` is out, and the fight does not end before it is answered. */
  blast: yes,
});
export type PromptHead = z.output<typeof promptHead>;

export type Question<R extends Rules = Rules> = { kind: 'turn' } | { kind: 'initiative' } | R['question'];
export type Prompt<R extends Rules = Rules> = PromptHead & Question<R>;

/** In a GM's view, a prompt that is answered once for a whole blast has those that its answer settles too. */
export type WholePrompt<R extends Rules = Rules> = Prompt<R> & { alongside?: Prompt<R>[] };

/** A walk that waits for an opportunity attack. */
const walk = z.object({
  fighter: fighterId,
  /** The squares that are still to be entered. */
  path,
  facing: yes,
  /** The enemies who have had their chance. */
  asked: upTo(limits.fighters, fighterId),
  /** The last square so far on which the mover could stay. */
  free: square,
});
export type Walk = z.output<typeof walk>;

export const fight = z.object({
  phase: z.enum(['setup', 'initiative', 'fighting', 'over']),
  houseRules: rulesetPart,
  mode: z.nullable(keyword<FightMode>()),
  fighters: keyed(limits.fighters, fighterId, fighter),
  order: upTo(limits.fighters, fighterId),
  /** Newcomers who act before anyone else, wherever they stand in the order. */
  upNext: optional(upTo(limits.fighters, fighterId)),
  /** 0 until the first turn begins. */
  round: count,
  turn: z.nullable(turn),
  /** Whom the order points at: the current fighter, or the last visible one while a hidden fighter acts. */
  marker: z.nullable(fighterId),
  prompts: z.array(promptHead),
  winner: z.nullable(short),
  memo: rulesetPart,
  /** The `seq` of the entry that started this fight. */
  began: z.nullable(serial),
  /** The GM resumed the fight with one side standing, so that alone does not end it. */
  resumed: z.boolean(),
  map: optional(battleMap),
  walk: optional(walk),
});

export interface Fight<R extends Rules = Rules> extends z.output<typeof fight> {
  houseRules: R['houseRules'];
  fighters: Record<FighterId, Fighter<R>>;
  turn: Turn<R> | null;
  prompts: Prompt<R>[];
  memo: R['fightMemo'];
}

export interface FightView<R extends Rules = Rules> extends Omit<Fight<R>, 'fighters' | 'resumed'> {
  fighters: Record<FighterId, FighterView<R>>;
}
