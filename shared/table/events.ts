// Every event, as it is stored. A new one also needs a rule in `secrecy.ts` and a sentence in `text/lines.ts`.
import * as z from 'zod/mini';
import { long, optional, portraitId, seatId, serial, short, upTo, yes } from '../base/fields.ts';
import { limits } from '../base/limits.ts';
import { rollResult } from '../dice/model.ts';
import { check, type EventsOf, facts, fightEvents, who } from '../encounter/events.ts';
import { label, level } from '../encounter/model.ts';

/** The name is empty for a GM who has not given one. */
const person = z.object({ seat: seatId, name: short });
export type Person = z.output<typeof person>;

const rolled = z.object({
  by: person,
  expression: short,
  label: optional(short),
  results: upTo(limits.dice, rollResult),
  secret: yes,
});

/** Not everyone at the table got this event. */
const privacy = z.object({ private: yes });

/** What any event may carry. */
const marks = z.extend(privacy, {
  /** It tells of a move of the computer's. */
  byComputer: yes,
  /** Its `text` is read for bold, links and the like. Texts from before there were any stay as they were typed. */
  formatted: yes,
});

const secretRoll = z.discriminatedUnion('type', [
  z.extend(rolled, { type: z.literal('rolled'), ...privacy.shape }),
  z.extend(fightEvents.tested, { type: z.literal('tested'), ...privacy.shape }),
]);

/** Something that concerns no fighter, and needs no fields of its own. */
const notice = z.object({ person: optional(short), facts });

export const tableEvents = {
  ...fightEvents,
  said: z.object({
    by: person,
    text: long,
    to: optional(upTo(limits.seats, person)),
    /** The name that is spoken under. It is empty for a hidden fighter who was given none. */
    as: optional(short),
    /** The fighter who speaks, if players may know. */
    speaker: optional(who),
    emote: yes,
  }),
  rolled,
  rolledBlind: notice,
  testAsked: z.object({ who, check, difficulty: optional(z.number()), group: optional(serial) }),
  /** In an opposed test, `who` beat `target`. */
  contestDecided: z.object({ who, target: who, group: serial, won: z.number(), lost: z.number() }),
  testCancelled: z.object({ who }),
  revealed: z.object({ of: serial, event: secretRoll }),

  sceneSet: z.object({ title: short, text: optional(long), picture: optional(portraitId), amended: yes }),
  sceneEnded: notice,
  /** `who` receives. Players are not told of a hidden giver. */
  given: z.object({
    who,
    giver: optional(who),
    things: upTo(limits.listLength * 4, z.extend(label, { count: serial })),
    looted: yes,
  }),

  undone: z.object({ action: serial }),
  redone: z.object({ action: serial }),
  paused: notice,
  unpaused: notice,
  fightResumed: notice,
  fightCleared: notice,
  mapChanged: notice,
  /** Without a level, a person has taken the fighter back. */
  computerSet: z.object({ who, level: optional(level) }),
  computerStopped: notice,

  forfeited: z.object({ who }),
  verdictLapsed: notice,
  resultConfirmed: notice,
  resultContested: z.object({ person: short, text: optional(long) }),
  resultFinal: notice,
  resultCorrected: z.object({ who }),
  duelCalledOff: notice,

  tableCreated: notice,
  tableImported: notice,
  tableRenamed: notice,
  settingChanged: notice,
  optionChanged: notice,
  joined: notice,
  renamed: notice,
  seatRemoved: notice,
  roleChanged: notice,
};

export type Events = EventsOf<typeof tableEvents>;
export type EventType = keyof Events;
export type TableEvent = Events[EventType] & z.output<typeof marks>;
export type Rolled = Events['rolled'];

type Tagged = z.ZodMiniObject<{ type: z.ZodMiniLiteral<string> }>;
const tagged = Object.entries(tableEvents).map(([type, { shape }]): Tagged =>
  z.object({ type: z.literal(type), ...marks.shape, ...shape }),
);

// This does at run time what `EventsOf` does with the types, which the compiler cannot follow.
export const event = z.discriminatedUnion('type', tagged as [Tagged]) as z.ZodMiniType as z.ZodMiniType<TableEvent>;

/** An event as the journal keeps it. Its audience is fixed for good, and always includes the GMs. */
export const storedEvent = z.object({
  event,
  /** The seats that get it. Absent, everyone does. */
  to: optional(upTo(limits.seats + 1, seatId)),
  /** The GMs' version, where it tells more. */
  gm: optional(event),
});
export type StoredEvent = z.output<typeof storedEvent>;
