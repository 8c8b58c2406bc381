// A table as it is stored. Each type derives from its shape.
import * as z from 'zod/mini';
import {
  between,
  count,
  difficulty,
  fighterId,
  keyed,
  keyword,
  long,
  optional,
  seatId,
  serial,
  short,
  upTo,
  yes,
} from '../base/fields.ts';
import { type Compendium, compendiumSchema } from '../compendium/compendium.ts';
import type { RulesetId } from '../base/keys.ts';
import { limits } from '../base/limits.ts';
import { locales } from '../base/words.ts';
import { type Fight, fight, type Fighter, fighter, level, promptHead, rulesetPart, turn } from '../encounter/model.ts';
import type { Ruleset } from '../encounter/ruleset.ts';
import { schemasOf } from '../rulesets/schemas.ts';
import { preparedScene, scene } from './scenes.ts';

export type SeatId = string;

/** A seat is named after the entry that made it. The first entry seats the table's creator. */
export const seatIdAt = (seq: number): SeatId => `s${seq}`;
export const founderSeat = seatIdAt(1);

export const role = z.enum(['gm', 'player']);
export type Role = z.output<typeof role>;

/** Who is looking. Spectators have no seat. */
export interface Viewer {
  role: Role | 'spectator';
  seat?: SeatId;
}

/** The name is empty for a GM who has not given one. */
const seat = z.object({ name: short, role, member: optional(short) });
export type Seat = z.output<typeof seat>;

/** Settings are public, and go into archives. */
export const settings = z.object({
  sheetsLocked: z._default(z.boolean(), false),
  closed: z._default(z.boolean(), false),
  npcsDefend: z._default(z.boolean(), false),
  estimate: z._default(z.boolean(), true),
  /** Seconds for each decision, or 0 for no timer. */
  timer: z._default(z.union([z.literal(0), between(5, 7 * 24 * 3600)]), 0),
  /** Whether the timer stands still while no seat is online. */
  timerRuns: z._default(z.enum(['online', 'always']), 'online'),
  /** Seconds before each of the computer's moves. */
  computerDelay: z._default(z.number().check(z.gte(0), z.lte(10)), 1),
  /** Spectators may react and pick a side. Off, they are not heard at all. */
  audience: z._default(z.boolean(), true),
  audienceChat: z._default(z.boolean(), false),
  /** No GM is at hand. A fight starts once it has two sides, and any player may call the next or invite someone. */
  practice: z._default(z.boolean(), false),
});
export type Settings = z.output<typeof settings>;

export const visibility = z.enum(['public', 'gm', 'blind']);
export type Visibility = z.output<typeof visibility>;

/** A test that the GM asked of a player's fighter. It holds up nothing else. */
const ask = z.object({
  number: serial,
  fighter: fighterId,
  check: rulesetPart,
  difficulty,
  visibility,
  /** The `seq` at which it was asked. */
  group: optional(serial),
  /** In an opposed test: the other fighter, their total once they have rolled, and whether they lose a tie. */
  rival: optional(z.object({ fighter: fighterId, total: optional(z.number()), losesTies: yes })),
  /** When it rolls by itself. */
  deadline: optional(serial),
});
export type Ask = z.output<typeof ask>;

const deadline = z.object({
  prompt: serial,
  deadline: serial,
  /** The milliseconds that the turn had left when its walk was interrupted. */
  held: optional(serial),
});
export type Deadline = z.output<typeof deadline>;

/** The latest undoable action. The state before it names the one before, so the journal is the undo stack. */
const action = z.object({
  seq: serial,
  /** Answers to its prompts still belong to it. */
  open: z.boolean(),
  /** Players saw some of it, so they are told when it is undone. */
  seen: z.boolean(),
  /** The fighters whose player it changed, and the asked tests that it added or withdrew. Undo restores these too. */
  owners: optional(upTo(limits.fighters, fighterId)),
  asks: optional(upTo(limits.fighters, serial)),
});
export type Action = z.output<typeof action>;

export type Level = z.output<typeof level>;

/** While only computers fight: the most damage so far, and the last rounds in which it rose and anything was tried. */
const headway = z.object({ began: z.nullable(serial), damage: z.number(), gainedIn: count, triedIn: count });

/** A ranked duel. It lies outside the fight, so no undo takes a confirmation or a final result back. */
const duel = z.object({
  /** The deadlines that each fighter has missed in a row. */
  missed: keyed(limits.fighters, fighterId, serial),
  /** A player has made a move. */
  moved: yes,
  /** While it is paused. It goes on by itself at the `deadline`. */
  pause: optional(z.object({ number: serial, deadline: serial })),
  /** From the fight's end. It is named by its `number`, and becomes final by itself at its `deadline`. */
  result: optional(
    z.object({
      number: serial,
      confirmed: upTo(limits.seats, seatId),
      contested: yes,
      forfeit: yes,
      deadline: optional(serial),
      final: yes,
      /** The community has called the duel off, or annulled its result. */
      calledOff: yes,
      /** The side to which a referee has given the win since it became final. */
      awarded: optional(short),
    }),
  ),
});
export type Duel = z.output<typeof duel>;

const undoable = z.extend(fight, {
  action: z.nullable(action),
  scene: optional(scene),
  /** Who is at the table, but not in this fight. No rule sees them. */
  bench: optional(upTo(limits.fighters, fighter)),
});

const table = z.object({
  name: short,
  ruleset: keyword<RulesetId>(),
  settings,
  paused: z.boolean(),
  /** The community that made the table, gives its seats and gets its reports. */
  home: optional(z.object({ id: short, name: short })),
  duel: optional(duel),
  notes: long,
  prepared: optional(upTo(limits.listLength, preparedScene)),
  /** House content. It is public, and no rule reads it. */
  compendium: optional(z.custom<Compendium>()),
  seats: keyed(limits.seats, seatId, seat),
  /** Fighters without a player are NPCs. A removed fighter keeps its owner, since undo may bring it back. */
  owners: keyed(limits.fighters * 100, fighterId, seatId),
  /** Whom the computer plays. Like `owners` it is outside the fight, so undo leaves it alone. */
  computers: optional(keyed(limits.fighters * 100, fighterId, level)),
  /** The language of its narration. */
  computerLocale: optional(z.enum(locales)),
  headway: optional(headway),
  asks: z.array(ask),
  clock: z.nullable(deadline),
  /** How many deadlines have passed since a person last moved, where the timer always runs. */
  missed: optional(serial),
  lastNumber: count,
  /** The `seq` of the undo that a redo would take back. */
  redo: z.nullable(serial),
  /** What undo restores, but for the house rules. */
  fight: undoable,
});

export interface TableState extends z.output<typeof table> {
  fight: Fight & Pick<z.output<typeof undoable>, 'action' | 'scene'> & { bench?: Fighter[] };
}

type Wrap = (schema: z.ZodMiniType) => z.ZodMiniType;

/** The shape of a table with one rule set's parts in place. `part` wraps those that are large and seldom change. */
export function stateSchema(rules: Ruleset, part: Wrap = (schema) => schema): z.ZodMiniType {
  const own = schemasOf(rules);
  const houseRules = Object.entries(rules.houseRules).map(([option, values]) => [
    option,
    z._default(z.enum(values), values[0]),
  ]);
  const question = z.union([z.object({ kind: z.enum(['turn', 'initiative']) }), own.question]);
  const ownFighter = z.extend(fighter, { sheet: part(own.sheet), conditions: part(fighter.shape.conditions) });
  const ownFight = z.extend(undoable, {
    houseRules: z.object(Object.fromEntries(houseRules)),
    mode: z.nullable(z.enum(rules.modes)),
    fighters: part(keyed(limits.fighters, fighterId, part(ownFighter))),
    bench: optional(part(upTo(limits.fighters, part(ownFighter)))),
    turn: z.nullable(z.extend(turn, { left: own.left, memo: own.turnMemo })),
    prompts: part(upTo(limits.fighters * 5, z.intersection(promptHead, question))),
    memo: own.fightMemo,
  });
  return z.extend(table, {
    ruleset: z.literal(rules.id),
    seats: part(table.shape.seats),
    owners: part(table.shape.owners),
    prepared: optional(part(upTo(limits.listLength, part(preparedScene)))),
    compendium: optional(part(compendiumSchema(rules, part))),
    asks: part(upTo(limits.fighters, z.extend(ask, { check: own.check }))),
    fight: part(ownFight),
  });
}
