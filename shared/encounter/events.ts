// The events of a fight, as they are stored. A stored event is never rewritten, so a shape may only gain optional fields.
import * as z from 'zod/mini';
import { fighterId, keyword, long, optional, serial, short, upTo, yes } from '../base/fields.ts';
import type { Deed, FightMode, SheetGroup } from '../base/keys.ts';
import { limits } from '../base/limits.ts';
import { square } from '../map/model.ts';
import { condition, label, modifier, modifiers, roll, term } from './model.ts';

/** The events that a table of shapes describes, by their `type`. */
export type EventsOf<Shapes> = { [T in keyof Shapes]: { type: T } & z.output<Shapes[T]> };

/** A fighter as they were named when the event happened. */
export const who = z.object({ id: fighterId, name: short, side: short });
export type Who = z.output<typeof who>;

/** What an attack does, worked out but not yet applied. */
export const outcome = z.object({
  hit: z.boolean(),
  critical: optional(z.enum(['attacker', 'defender'])),
  /** Absent on a miss, and when the defender's numbers are veiled. */
  damage: optional(z.number()),
  /** Kinds of condition that the defender gets. */
  effects: optional(upTo(limits.listLength, term)),
  /** What took from, or added to, the damage. */
  soak: optional(modifiers),
  /** Rolled on a hit: the attacker's damage, then the defender's save. */
  damageRoll: optional(roll),
  save: optional(z.object({ roll, against: z.number(), success: z.boolean() })),
});
export type Outcome = z.output<typeof outcome>;

/** A line of a sheet, for showing it and for saying what an edit changed. */
const sheetLine = z.extend(label, { group: keyword<SheetGroup>(), value: optional(z.union([long, z.number()])) });
export type SheetLine = z.output<typeof sheetLine>;

/** Facts fill in a sentence, so none may stand in for a name that the event already gives. */
const factName = keyword<string>().check(z.refine((name) => !['who', 'target', 'person'].includes(name)));
export const facts = optional(z.record(factName, z.union([short, z.number(), z.boolean()])));
export const check = upTo(limits.listLength, label);

const text = optional(long);
const figure = optional(z.number());
const crowd = upTo(limits.fighters, who);
const sheetLines = optional(upTo(1_000, sheetLine));
const exchange = serial;

/** It has no square where there is no map. */
const blast = z.object({ at: optional(square), radius: z.number(), caught: crowd });
export type Blast = z.output<typeof blast>;

/** In `defended` and `judged`, `who` is the defender and `target` the attacker. */
const parties = { exchange, who, target: who };

/** Something that befell one fighter, and needs no fields of its own. */
const notice = z.object({ who, target: optional(who), person: optional(short), text });

export const fightEvents = {
  /** In a blast, `target` is the first of those caught. Each of them then defends in the same `exchange`. */
  attacked: z.object({
    ...parties,
    weapon: label,
    manner: optional(term),
    aim: optional(short),
    text,
    roll,
    metres: figure,
    blast: optional(blast),
  }),
  defended: z.object({
    ...parties,
    against: z.number(),
    text,
    /** Absent when the defender could not or would not roll. */
    roll: optional(roll),
    /** Absent while a verdict is due. */
    outcome: optional(outcome),
  }),
  judged: z.object({ ...parties, ruling: z.enum(['confirm', 'adjust', 'void']), outcome }),
  narrated: z.object({ exchange, who, part: z.enum(['attack', 'defence', 'closing', 'effect']), text: long }),
  retargeted: z.object({ ...parties, total: z.number(), change: optional(modifier) }),
  attackDropped: z.object({ exchange, who }),
  attackGranted: notice,
  tested: z.object({
    who,
    check,
    text,
    roll,
    difficulty: figure,
    outcome: optional(z.enum(['success', 'failure', 'twist'])),
    critical: yes,
    /** The `seq` at which the GM asked for it, which the tests that were asked together share. */
    group: optional(serial),
  }),
  /** A deed that only its rule set knows of. Its sentence is `deed.<deed>` in that rule set's catalogue. */
  acted: z.object({
    deed: keyword<Deed>(),
    who,
    target: optional(who),
    exchange: optional(exchange),
    text,
    rolls: optional(upTo(limits.listLength, roll)),
    facts,
    /** The facts that come from a veiled fighter's sheet. In `facts`, players get "?" for each. */
    numbers: facts,
    blast: optional(blast),
  }),
  /** `path` starts with the square that was left. */
  walked: z.object({ who, path: upTo(limits.pathLength + 1, square), metres: z.number(), text }),
  doorUsed: z.object({ who, at: square, open: z.boolean(), text }),
  /** By a GM, by the fighter's player (`chosen`), or else because their square would not do. */
  placed: z.object({ who, at: square, byGm: yes, chosen: yes }),

  fightStarted: z.object({ mode: optional(keyword<FightMode>()) }),
  fightEnded: z.object({ winner: z.nullable(short), winners: crowd, rounds: serial }),
  roundBegan: z.object({ round: serial }),
  initiativeRolled: z.object({ who, roll, tieBreak: yes, squad: yes }),
  ordered: z.object({ order: crowd, byGm: yes }),
  delayed: notice,
  skipped: notice,
  turnGiven: notice,
  timedOut: notice,

  /** `change` is the damage gained, or lost if negative. Veiled fighters show neither it nor its parts. */
  healthChanged: z.object({ who, worse: z.boolean(), change: figure, parts: optional(modifiers), byGm: yes }),
  conditionAdded: z.object({ who, condition, anchor: optional(who), byGm: yes }),
  conditionEnded: z.object({ who, condition: label, byGm: yes }),
  overruled: z.object({ who, what: label, from: figure, to: figure, text }),
  wentDown: notice,
  stoodUp: notice,
  putOut: notice,
  broughtBack: notice,

  sheetEdited: z.object({ who, person: short, before: sheetLines, after: sheetLines }),
  /** With `bench`, the fighter came from the bench or went to it. */
  fighterAdded: z.extend(notice, { bench: yes }),
  fighterRemoved: z.extend(notice, { bench: yes }),
  fighterAssigned: notice,
  fighterReleased: notice,
  fighterHidden: notice,
  fighterRevealed: notice,
  fighterVeiled: notice,
  fighterUnveiled: notice,
};

type FightEvents = EventsOf<typeof fightEvents>;
export type FightEvent = FightEvents[keyof FightEvents];

export type Attacked = FightEvents['attacked'];
export type Defended = FightEvents['defended'];
export type Judged = FightEvents['judged'];
export type Tested = FightEvents['tested'];
export type Acted = FightEvents['acted'];
