import * as z from 'zod/mini';
import { fighterNotices } from '../encounter/events.ts';
import { between, fighterId, seatId, serial } from '../protocol/fields.ts';
import { limits } from '../protocol/limits.ts';
import type { LogEntry } from '../protocol/messages.ts';
import {
  condition,
  dice,
  die,
  label,
  long,
  modifier,
  modifiers,
  optional,
  outcome,
  roll,
  short,
  term,
  upTo,
  yes,
} from '../protocol/stored.ts';
import { type TableEvent, tableNotices } from '../table/events.ts';
import { type Entry, journalFormat } from '../table/journal.ts';

const number = z.number();
const who = z.object({ id: fighterId, name: short, side: short });
const crowd = upTo(limits.fighters, who);
const person = z.object({ seat: seatId, name: short });
const text = optional(long);
/** Facts fill in a sentence, so none may stand in for a name that the event already gives. */
const factName = term.check(z.refine((name) => !['who', 'target', 'person'].includes(name)));
const facts = optional(z.record(factName, z.union([short, number, z.boolean()])));
const check = upTo(limits.listLength, label);
const indexes = optional(upTo(limits.dice, serial));
const sheetLines = optional(upTo(1_000, z.extend(label, { group: term, value: optional(z.union([long, number])) })));
const exchange = serial;
const parties = { exchange, who, target: who };

const result = z.object({
  total: number,
  dice,
  discarded: indexes,
  fate: indexes,
  success: optional(z.boolean()),
  capped: yes,
});

function kind<const T extends string, Shape extends z.core.$ZodLooseShape>(
  types: T[],
  shape: Shape,
): z.ZodMiniObject<{ type: z.ZodMiniLiteral<T>; private: typeof yes } & Shape> {
  return z.object({ type: z.literal(types), private: yes, ...shape });
}

const rolled = kind(['rolled'], {
  by: person,
  expression: short,
  label: optional(short),
  results: upTo(limits.dice, result),
  secret: yes,
});
const tested = kind(['tested'], {
  who,
  check,
  text,
  roll,
  difficulty: optional(number),
  outcome: optional(z.enum(['success', 'failure', 'twist'])),
  critical: yes,
});

const event = z.discriminatedUnion('type', [
  rolled,
  tested,
  kind(['attacked'], { ...parties, weapon: label, manner: optional(term), aim: optional(short), text, roll }),
  kind(['defended'], { ...parties, against: number, text, roll: optional(roll), outcome: optional(outcome) }),
  kind(['judged'], { ...parties, ruling: z.enum(['confirm', 'adjust', 'void']), outcome }),
  kind(['narrated'], { exchange, who, part: z.enum(['attack', 'defence', 'closing', 'effect']), text: long }),
  kind(['retargeted'], { ...parties, total: number, change: optional(modifier) }),
  kind(['acted'], {
    deed: term,
    who,
    target: optional(who),
    exchange: optional(exchange),
    text,
    rolls: optional(upTo(limits.listLength, roll)),
    facts,
  }),
  kind(['fightStarted'], { mode: optional(term) }),
  kind(['fightEnded'], { winner: z.nullable(short), winners: crowd, rounds: serial }),
  kind(['roundBegan'], { round: serial }),
  kind(['initiativeRolled'], { who, roll, tieBreak: yes, squad: yes }),
  kind(['ordered'], { order: crowd, byGm: yes }),
  kind(['healthChanged'], { who, worse: z.boolean(), change: optional(number), parts: optional(modifiers) }),
  kind(['conditionAdded'], { who, condition, anchor: optional(who), byGm: yes }),
  kind(['conditionEnded'], { who, condition: label, byGm: yes }),
  kind(['sheetEdited'], { who, person: short, before: sheetLines, after: sheetLines }),
  kind(['overruled'], { who, what: label, from: optional(number), to: optional(number), text }),
  kind(['attackDropped'], { exchange, who }),
  kind(['said'], { by: person, text: long, to: optional(upTo(limits.seats, person)) }),
  kind(['testAsked'], { who, check, difficulty: optional(number) }),
  kind(['revealed'], { of: serial, event: z.discriminatedUnion('type', [rolled, tested]) }),
  kind(['undone', 'redone'], { action: serial }),
  kind([...fighterNotices], { who, target: optional(who), person: optional(short), text }),
  kind([...tableNotices], { person: optional(short), facts }),
]) satisfies z.ZodMiniType<TableEvent>;

/** A patch replaces a list whole, so no path enters one: an index or a `length` could make it endless. */
const step = short.check(z.refine((key) => !/^(\d+|length|__proto__|constructor|prototype)$/.test(key)));
const patch = z.object({
  op: z.enum(['add', 'replace', 'remove']),
  path: upTo(10, step),
  value: optional(z.unknown()),
});

const commandId = z.string().check(z.regex(/^[^\p{Cc}\p{Cs}]{1,64}$/u));
const mostPerEntry = limits.fighters * 20;
const lastDate = 8.64e15;

export const entrySchema = z.object({
  format: z.literal(journalFormat),
  seq: serial,
  at: between(0, lastDate),
  seat: z.nullable(seatId),
  id: commandId,
  action: optional(serial),
  events: upTo(mostPerEntry, z.object({ event, to: optional(upTo(limits.seats + 1, seatId)), gm: optional(event) })),
  patch: upTo(mostPerEntry, patch),
  proof: optional(z.object({ link: short, nonce: commandId, dice: upTo(mostPerEntry, die), next: optional(short) })),
}) satisfies z.ZodMiniType<Entry>;

/** An entry in the archive of anyone but a GM. */
export const logEntrySchema = z.extend(z.pick(entrySchema, { seq: true, at: true, action: true, proof: true }), {
  events: upTo(mostPerEntry, event),
}) satisfies z.ZodMiniType<LogEntry>;
