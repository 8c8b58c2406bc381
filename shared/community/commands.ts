// What members may ask of a community, by the least rank that it takes.
import * as z from 'zod/mini';
import { between, optional, prose, read, serial, upTo } from '../base/fields.ts';
import { limits } from '../base/limits.ts';
import { refuse } from '../base/refusal.ts';
import { compendiumEdit } from '../compendium/compendium.ts';
import { appearance } from '../encounter/model.ts';
import { name } from '../table/commands/schemas.ts';
import type { Draft } from './draft.ts';
import {
  type Character,
  defaults,
  type Member,
  memberId,
  type Rank,
  recordId as id,
  type Tournament,
} from './records.ts';

const flag = optional(z.boolean());

const forMembers = {
  rename: z.object({ name }),
  /** Their own or, from the founder, anyone's, the `invitation` or the `visitor` link. */
  replaceLink: z.object({ holder: id }),
  /** Themselves or, from the founder, anyone. `keepOut` replaces the invitation too, which would let them back in. */
  removeMember: z.object({ member: memberId, keepOut: flag }),
  /** With `character`, a new version of that one, unless it has changed since `revision`. */
  saveCharacter: z.object({
    name,
    colour: appearance.colour,
    sheet: z.record(z.string(), z.unknown()),
    character: optional(id),
    revision: optional(serial),
  }),
  retireCharacter: z.object({ character: id }),
  challenge: z.object({ character: id, opponent: id, private: flag }),
  acceptChallenge: z.object({ challenge: id }),
  /** From either side. */
  dropChallenge: z.object({ challenge: id }),
  openTable: z.object({ name, private: flag, guests: optional(upTo(limits.listLength, memberId)) }),
  /** Themselves at a public table or, from its GM, anyone. */
  seatMember: z.object({ table: id, member: memberId, seated: z.boolean() }),
  deleteTable: z.object({ table: id }),
};

const forReferees = {
  /** Only the founder changes the name. */
  configure: z.object({ revision: serial, name: optional(name), defaults: optional(defaults) }),
  editCompendium: z.object({ edit: compendiumEdit }),
  reviewCharacter: z.object({ character: id, revision: serial, approve: z.boolean(), note: optional(prose) }),
  /** Calls off a duel that is under way, or takes a result out of the ranking. */
  annul: z.object({ table: id }),
  startTournament: z.object({ name, characters: upTo(limits.entrants, id).check(z.minLength(2)) }),
  /** A walkover or a correction. `winner` is a character. */
  decideBout: z.object({ tournament: id, bout: between(0, limits.entrants), revision: serial, winner: id }),
  cancelTournament: z.object({ tournament: id }),
};

const forFounder = {
  setRank: z.object({ member: memberId, rank: z.enum(['referee', 'member']) }),
};

export const commandsByRank = { member: forMembers, referee: forReferees, founder: forFounder };

type Schemas = typeof forMembers & typeof forReferees & typeof forFounder;
export type Payloads = { [T in keyof Schemas]: z.output<Schemas[T]> };
export type Command = { [T in keyof Payloads]: { type: T } & Payloads[T] }[keyof Payloads];
/** A command as a client writes it. */
export type CommandInput = { [T in keyof Schemas]: { type: T } & z.input<Schemas[T]> }[keyof Schemas];

/** Each returns the id of what it has made, if anything. */
export type Handlers<T extends keyof Payloads> = {
  [K in T]: (draft: Draft, sender: Member, command: Payloads[K]) => Promise<string | undefined> | Promise<void>;
};

export const isReferee = ({ rank }: { rank?: Rank }): boolean => rank === 'referee' || rank === 'founder';

/** A founder may be the only referee there is, and so reviews their own characters. */
export const mayReview = ({ id, rank }: Member, { owner }: Character): boolean => rank === 'founder' || owner !== id;

/** Retiring such a character would pass the member on in the bracket. */
export const isRivalIn = (running: Tournament[], member: string, character: string): boolean =>
  running.some(
    ({ entrants }) =>
      entrants.some((each) => each.member === member) && entrants.some((each) => each.character === character),
  );

/** Refuses a command that is above the sender's rank before it reads its fields. */
export function readCommand(sender: Member, body: Record<string, unknown>): Command {
  const type = String(body.type);
  const [rank, schemas] =
    Object.entries(commandsByRank).find(([, each]) => Object.hasOwn(each, type)) ?? refuse('unknown-command');
  if (rank === 'referee' && !isReferee(sender)) refuse('referees-only');
  if (rank === 'founder' && sender.rank !== 'founder') refuse('founder-only');
  // Each type is paired with its own schema, which the compiler cannot follow.
  const schema = (schemas as Record<string, z.ZodMiniType<object>>)[type] ?? refuse('unknown-command');
  return { ...read(schema, body), type } as Command;
}
