import * as z from 'zod/mini';
import {
  amount,
  between,
  bonus,
  difficulty,
  fighterId,
  name as storedName,
  narration,
  prose,
  seatId,
  serial,
  short,
  upTo,
} from '../../base/fields.ts';
import { limits } from '../../base/limits.ts';
import { showsSomething } from '../../base/names.ts';
import { compendiumEdit } from '../../compendium/compendium.ts';
import { locales } from '../../base/words.ts';
import { appearance, conditionEffects, level, recruit, rollClass } from '../../encounter/model.ts';
import type { Move } from '../../encounter/ruleset.ts';
import { anySquare, givenMap } from '../../map/model.ts';
import { terrains } from '../../map/squares.ts';
import { sceneFields } from '../scenes.ts';
import { type Role, role, type Settings, settings, visibility as storedVisibility } from '../state.ts';

/** Stricter than a stored name, which may be made of invisible characters alone. */
export const name = storedName.check(z.refine(showsSomething));

const fighter = fighterId;
const fighters = z.array(fighterId).check(z.maxLength(limits.fighters));
const someFighters = fighters.check(z.minLength(1));
const prompt = serial;
const notes = z.string().check(z.maxLength(limits.textLength));
const reason = z.optional(prose);
const flag = z.optional(z.boolean());
const visibility = z._default(storedVisibility, 'public');

/** Sheets and checks differ by rule set, whose own schemas read them. */
const rulesetData = z.record(z.string(), z.unknown());
const testFields = { check: rulesetData, difficulty, visibility };
const houseRules = z.optional(z.record(z.string(), z.string()));

const recruits = z.array(z.extend(recruit, { name, side: z.optional(name) })).check(z.maxLength(limits.fighters));

/** A setting that is left out stays as it is, and does not go back to its default. */
const settingChanges = z.partial(
  z.object(Object.fromEntries(Object.entries(settings.shape).map(([key, { def }]) => [key, def.innerType]))),
) as z.ZodMiniType<Partial<Settings>, Partial<Settings>>;

export const newTable = z.object({
  name,
  ruleset: z.string(),
  options: houseRules,
  fighters: z.optional(recruits),
  map: z.optional(givenMap),
  compendium: z.optional(z.unknown()),
  settings: z.optional(settingChanges),
});
export type NewTable = z.output<typeof newTable>;

/** For anyone with a seat. */
export const seatCommands = {
  say: z.object({
    text: prose.check(z.minLength(1)),
    to: z.optional(z.array(seatId).check(z.maxLength(limits.seats))),
    /** A fighter's id or, from a GM, any name. */
    as: z.optional(name),
    /** What a GM calls the fighter who speaks. It is all that players get of a hidden one. */
    name: z.optional(name),
    /** It tells what the speaker does, and not what they say. */
    emote: flag,
  }),
  roll: z.object({ expression: z.string(), visibility }),
  rename: z.object({ name }),
  addFighters: z.object({
    fighters: recruits.check(z.minLength(1)),
    /** Where reinforcements go in the order of a fight under way. */
    place: z._default(z.enum(['roll', 'first', 'next', 'last']), 'roll'),
    /** Moves every player's fighter to this side, in the same action. */
    playersSide: z.optional(name),
  }),
  editFighter: z.object({
    fighter,
    ...appearance,
    side: z.optional(storedName),
    sheet: rulesetData,
    /** The fighter's `editedAt` as the sender saw it, or 0. If it has changed since, the edit is refused. */
    editedAt: z.optional(serial),
  }),
  claimFighter: z.object({ fighter }),
  removeFighter: z.object({ fighter }),
  test: z.object({ fighter, ...testFields }),
  answerTest: z.object({ prompt }),
  /** For one `fighter` or, from a GM, for a whole `side`. */
  setComputer: z
    .object({
      fighter: z.optional(fighter),
      side: z.optional(storedName),
      on: z.boolean(),
      level: z.optional(level),
      locale: z.optional(z.enum(locales)),
    })
    .check(z.refine(({ fighter, side }) => (fighter === undefined) !== (side === undefined), { path: ['fighter'] })),
  place: z.object({ fighter, at: anySquare }),
  /** Without `things`, all that the giver has. Without a `count`, all of that thing. */
  give: z.object({
    from: fighter,
    to: fighter,
    things: z.optional(
      upTo(limits.listLength * 4, z.object({ key: short, count: z.optional(between(1, 1e9)) })).check(z.minLength(1)),
    ),
  }),
  useAbility: z.object({ fighter, ability: serial, targets: z._default(fighters, () => []), narration }),
  bench: z.object({ fighter, benched: z.boolean() }),
  /** In a ranked duel. `result` is its number. */
  confirmResult: z.object({ result: serial }),
  contestResult: z.object({ result: serial, reason }),
};

export const gmCommands = {
  start: z.object({
    /** `roll` rolls for everyone, `ask` lets each player roll, and `agreed` keeps the order as it stands. */
    initiative: z._default(z.enum(['roll', 'ask', 'agreed']), 'roll'),
    order: z.optional(fighters),
    surprised: z.optional(fighters),
    mode: z.optional(name),
  }),
  endFight: z.object({ winner: z.optional(storedName) }),
  resumeFight: z.looseObject({}),
  /** With `clear`, the NPCs who fell or fled are removed, and every condition ends. */
  nextFight: z.object({ keepDamage: z.boolean(), clear: flag }),
  pause: z.object({ paused: z.boolean() }),
  skip: z.object({ prompt }),
  giveTurn: z.object({ prompt, fighter }),
  reorder: z.object({ order: fighters }),
  setInitiative: z.object({ fighter, value: between(-999, 999) }),
  rerollInitiative: z.object({ fighters: z.optional(fighters) }),
  undo: z.object({ action: serial }),
  redo: z.object({ undo: serial }),

  setDamage: z.object({ fighter, damage: amount, reason }),
  /** `by` is healing, or damage if it is negative. */
  changeHealth: z.object({ fighters: someFighters, by: between(-9_999, 9_999), reason: z.optional(name) }),
  /** Without `heal`, in full. */
  rest: z.object({ fighters: someFighters, heal: z.optional(between(1, 9_999)) }),
  setOut: z.object({ fighter, out: z.nullable(z.enum(['fled', 'surrendered'])), reason }),
  setLeft: z.object({ fighter, budget: name, left: amount, reason }),
  setItem: z.object({ fighter, item: z.string(), left: amount, reason }),
  addCondition: z.object({
    fighter,
    name,
    ...conditionEffects,
    /** Ends with that many of this fighter's coming turns. Left out, it lasts until removed. */
    countdown: z.optional(z.object({ fighter, turns: between(1, 99) })),
  }),
  addModifier: z.object({ fighter, reason: name, value: bonus, on: rollClass }),
  removeCondition: z.object({ fighter, condition: serial }),
  retarget: z.object({ prompt, target: fighter }),
  grantAttack: z.object({ fighter, target: fighter }),

  /** With `regroup`, everyone is placed afresh, and not only those whose square will no longer do. */
  setMap: z.object({ map: z.nullable(givenMap), regroup: flag }),
  paint: z.object({
    terrain: z.enum(terrains),
    squares: z.array(anySquare).check(z.maxLength(limits.strokeLength)),
    on: z.optional(z.string()),
  }),

  /** With `amend`, the scene on the stage is corrected and its story goes on. */
  setScene: z.object({ ...sceneFields, title: name, amend: flag }),
  endScene: z.looseObject({}),
  /** With `scene` it replaces that one, unless it has changed since `editedAt`. */
  prepareScene: z.object({
    ...sceneFields,
    title: name,
    map: z.optional(givenMap),
    fighters: z._default(recruits, () => []),
    scene: z.optional(serial),
    editedAt: z.optional(serial),
  }),
  discardScene: z.object({ scene: serial }),
  showScene: z.object({ scene: serial }),

  setSecrecy: z.object({ fighter, hidden: flag, veiled: flag }),
  reveal: z.object({ seq: serial }),
  /** With `against`, the one fighter is opposed by another, who may roll a check of their own and wins a tie. */
  askTest: z.object({
    fighters: someFighters,
    ...testFields,
    against: z.optional(z.object({ fighter, check: z.optional(rulesetData) })),
  }),
  cancelTest: z.object({ prompt }),
  /** `was` is the notes that the sender means to replace. */
  setNotes: z.object({ notes, was: z.optional(notes) }),
  editCompendium: compendiumEdit,
  configure: z.object({ name: z.optional(name), options: houseRules, settings: z.optional(settingChanges) }),

  assignFighter: z.object({ fighter, seat: z.nullable(seatId), claimable: flag }),
  setRole: z.object({ seat: seatId, role }),
  removeSeat: z.object({ seat: seatId }),
};

/** Moves that every rule set has. Like all moves, they also name their `prompt`. */
export const coreMoves = {
  rollInitiative: z.object({ type: z.literal('rollInitiative') }),
  delay: z.object({ type: z.literal('delay'), target: fighter }),
  walk: z.object({
    type: z.literal('walk'),
    path: z.array(anySquare).check(z.maxLength(limits.pathLength)),
    facing: flag,
    narration,
  }),
  door: z.object({ type: z.literal('door'), at: anySquare, narration }),
};

type Schemas = typeof seatCommands & typeof gmCommands;

/** No seat sends these: see `actors.ts`. */
interface ServerPayloads {
  join: { name: string };
  /** Seats a member, or changes their role. They play the fighters of these `sides`. */
  admit: { member: string; name: string; role: Role; sides: string[] };
  dismiss: { member: string };
  startDuel: object;
  callOff: object;
  correctResult: { side: string };
  timeout: { prompt: number };
  computerMove: { prompt: number; move: Move };
  computerStart: object;
  /** The time since `idleSince` does not count: the table stood empty, or the server was down for as long. */
  wakeClock: { idleSince: number };
}

export type Payloads = { [T in keyof Schemas]: z.output<Schemas[T]> } & ServerPayloads;
export type TableCommand = { [T in keyof Payloads]: { type: T } & Payloads[T] }[keyof Payloads];

/** A table command as a client writes it, before defaults are filled in. */
export type CommandInput = { [T in keyof Schemas]: { type: T } & z.input<Schemas[T]> }[keyof Schemas];

export interface Answer {
  type: 'answer';
  prompt: number;
  move: Move;
  /** The sender was written before there were maps. */
  mapBlind?: boolean;
}

export type Command = TableCommand | Answer;
