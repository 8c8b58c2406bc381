// A community as it is stored: a record for each thing. Each type derives from its shape.
import * as z from 'zod/mini';
import { between, count, keyed, keyword, name, optional, prose, serial, short, upTo, yes } from '../base/fields.ts';
import { formatWith } from '../base/format.ts';
import type { RulesetId } from '../base/keys.ts';
import { isTree } from '../base/json.ts';
import { limits } from '../base/limits.ts';
import type { Compendium } from '../compendium/compendium.ts';
import { appearance } from '../encounter/model.ts';
import { boutsFor } from './bracket.ts';

/** Of the records, and of a community's file. */
export const communityFormat = formatWith();

/** A letter and a number for what the community makes, or a table's own id. */
export const recordId = z.string().check(z.regex(/^[A-Za-z\d]{2,20}$/));
export const memberId = z.string().check(z.regex(/^m\d{1,12}$/));
const token = z.string().check(z.regex(/^[\w-]{16,64}$/));
const time = between(0, 8.64e15);
const order = between(0, 1e11);

export const defaults = z.object({
  options: keyed(limits.listLength, short, short),
  /** Seconds for each decision in a duel. */
  timer: between(30, 7 * 24 * 3600),
  /** A duel has no GM to open its audience's chat. */
  audienceChat: yes,
});
export type Defaults = z.output<typeof defaults>;

const root = z.object({
  id: z.literal('root'),
  name,
  ruleset: keyword<RulesetId>(),
  defaults,
  /** Rises with each change to the name or the defaults. */
  revision: count,
  /** The last number given out. Numbers name records and put them in order. */
  serial: order,
  members: count,
  keys: z.object({ invitation: token, visitor: token }),
  /** It is being deleted, or is not yet wholly imported. No key opens it. */
  closed: yes,
});

export const rank = z.enum(['founder', 'referee', 'member']);
export type Rank = z.output<typeof rank>;

const member = z.object({
  id: memberId,
  name,
  rank,
  /** Of their key. A member who has been removed has none. */
  hash: optional(token),
  /** Their latest commands, each with the id of what it made, so that one which is sent again takes effect once. */
  recent: upTo(limits.listLength, z.object({ command: short, made: optional(recordId) })),
});

const standing = z.object({ rating: z.int(), wins: count, losses: count, draws: count });
export type Standing = z.output<typeof standing>;

/** A character as a list or a bracket shows them. */
const contender = z.object({ character: recordId, member: memberId, name, colour: appearance.colour });
export type Contender = z.output<typeof contender>;
const pair = z.tuple([contender, contender]);

const character = z.object({
  id: recordId,
  owner: memberId,
  /** From the approved version or, until there is one, the proposed. */
  name,
  colour: appearance.colour,
  /** An occupation, or a species and a class. */
  calling: short,
  approved: yes,
  /** A version that waits for a referee or, with `returned`, that one has sent back. */
  proposal: optional(z.object({ name, serial: order, returned: optional(prose) })),
  /** Rises with each edit and review. */
  revision: count,
  standing,
  retired: yes,
});

const version = z.object({ name, colour: appearance.colour, sheet: z.record(z.string(), z.unknown()) });
export type Version = z.output<typeof version>;

/** Kept apart from their character, whom lists read by the dozen. */
const sheets = z.object({ id: recordId, approved: optional(version), proposed: optional(version) });

/** The challenger comes first. */
const challenge = z.object({
  id: recordId,
  serial: order,
  at: time,
  sides: pair,
  private: yes,
  /** The default when it was sent. Its duel gets no less, whoever changes that meanwhile. */
  timer: optional(defaults.shape.timer),
});

/** Side A or side B. Null is a draw. */
const winner = z.nullable(z.union([z.literal(0), z.literal(1)]));

const ending = z.object({
  winner,
  how: z.enum(['fight', 'surrender', 'flight', 'forfeit']),
  rounds: count,
  /** The `seq` at which the fight began, for its replay. */
  began: serial,
});
export type Ending = z.output<typeof ending>;

/** What a table tells its community. All of it comes from the public view. */
const report = z.object({
  seq: serial,
  phase: z.enum(['setup', 'initiative', 'fighting', 'over']),
  round: count,
  paused: z.boolean(),
  /** In a duel, the percent of their health that each side has left. */
  health: upTo(2, count),
  /** Without `members`, a call waits for any referee. */
  calls: upTo(
    limits.listLength,
    z.object({
      kind: z.enum(['move', 'defence', 'test', 'verdict', 'deserted', 'result', 'contested']),
      members: optional(upTo(limits.seats, memberId)),
      fighter: optional(short),
      deadline: optional(time),
    }),
  ),
  moved: yes,
  ending: optional(ending),
  final: yes,
});
export type Report = z.output<typeof report>;

const table = z.object({
  id: recordId,
  /** The spectators' key. There is none for a table that stayed behind when its community was imported. */
  watch: optional(token),
  name: short,
  /** An open table takes a new number whenever it reports. */
  serial: order,
  private: yes,
  /** `referee` is a GM's seat that lasts only as long as that rank. */
  seats: keyed(limits.seats, memberId, z.enum(['player', 'gm', 'referee'])),
  /** Only in a duel. */
  sides: optional(pair),
  bout: optional(z.object({ tournament: recordId, number: count })),
  report: optional(report),
  result: optional(z.extend(ending, { serial: order, at: time, annulled: yes, corrected: yes })),
  calledOff: yes,
});

const bout = z.object({
  winner: optional(count),
  /** Where it is being fought, or was. A decided bout without one was a bye or a walkover. */
  table: optional(recordId),
  /** Rises with each change, so that two referees never overwrite each other. */
  revision: count,
});

const tournament = z
  .object({
    id: recordId,
    serial: order,
    name,
    /** By seed. */
    entrants: upTo(limits.entrants, contender).check(z.minLength(2)),
    bouts: upTo(limits.entrants, bout),
    cancelled: yes,
  })
  .check(
    z.refine(
      ({ entrants, bouts }) =>
        bouts.length === boutsFor(entrants.length) && bouts.every(({ winner = 0 }) => winner < entrants.length),
    ),
  );

/** Its content is checked by the rule set, as a sheet is. */
const compendium = z.object({ id: z.literal('compendium'), content: z.custom<Compendium>(isTree) });

export const recordSchemas = { root, compendium, member, character, sheets, challenge, table, tournament };

export type Records = { [K in keyof typeof recordSchemas]: z.output<(typeof recordSchemas)[K]> };
export type Kind = keyof Records;
export type Root = Records['root'];
export type Member = Records['member'];
export type Character = Records['character'];
export type Challenge = Records['challenge'];
export type Table = Records['table'];
export type Tournament = Records['tournament'];

/** A record that says what it is. */
export type Filed = { [K in Kind]: { kind: K; record: Records[K] } }[Kind];
