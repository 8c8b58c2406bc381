// Who gets each event, and how much of it. An event or a field without a rule here does not compile.
import { copyJson, sameJson, type Tree } from '../base/json.ts';
import type { Facts } from '../base/refusal.ts';
import type { RollResult } from '../dice/model.ts';
import type { Blast, Outcome, Who } from '../encounter/events.ts';
import { everyoneAt } from '../encounter/fighters.ts';
import type { Label, Roll } from '../encounter/model.ts';
import type { Square } from '../map/squares.ts';
import type { Events, EventType, Person, StoredEvent, TableEvent } from './events.ts';
import {
  bareRoll,
  publicCondition,
  publicOutcome,
  publicWho,
  type Secrets,
  secretsOf,
  withoutReasons,
} from './public-parts.ts';
import type { SeatId, TableState } from './state.ts';

/** A field's rule returns this to keep the whole event from the players. */
const gmsOnly = Symbol('gmsOnly');

/** Gives what players get of a field. It is not called for a field that is absent. */
type Rule<Value, Event> = (value: NonNullable<Value>, secrets: Secrets, event: Event) => Value | typeof gmsOnly;

/** All that may go out as it is. Any other list or object could hold a fighter or their numbers, and needs a rule. */
type Harmless = string | number | boolean | null | undefined;
type HarmlessShape = Label | Label[] | Person | Person[] | Facts | RollResult[] | Square | Square[];

/** Is `true` if the two are the same type, and so not for one that merely extends a harmless shape. */
type Same<Value, Shape> = Shape extends unknown ? ([Value, Shape] extends [Shape, Value] ? true : never) : never;

type MayBeOpen<Value> = [Value] extends [Harmless]
  ? 'open'
  : true extends Same<NonNullable<Value>, HarmlessShape>
    ? 'open'
    : never;

type Fields<Event> = { [Field in Exclude<keyof Event, 'type'>]: Rule<Event[Field], Event> | MayBeOpen<Event[Field]> };

interface Policy<Event> {
  /** Who gets the event, besides the GMs, when its sender names nobody. */
  audience: 'everyone' | 'nobody';
  fields: Fields<Event>;
}

const open = 'open';

/** An event about a hidden fighter is for the GMs alone. */
const party = (who: Who, { isHidden }: Secrets): Who | typeof gmsOnly => (isHidden(who.id) ? gmsOnly : publicWho(who));
const visibleOnes = (list: Who[], { isHidden }: Secrets): Who[] =>
  list.filter(({ id }) => !isHidden(id)).map(publicWho);

const ownRoll = (roll: Roll, { isVeiled }: Secrets, { who }: { who: Who }): Roll =>
  isVeiled(who.id) ? bareRoll(roll) : roll;

const unlessVeiled = <Value>(value: Value, { isVeiled }: Secrets, { who }: { who: Who }): Value | undefined =>
  isVeiled(who.id) ? undefined : value;

const blowOutcome = (outcome: Outcome, { isVeiled }: Secrets, { who, target }: { who: Who; target: Who }): Outcome =>
  publicOutcome(outcome, { defender: isVeiled(who.id), attacker: isVeiled(target.id) });

const publicBlast = ({ at, radius, caught }: Blast, secrets: Secrets): Blast => ({
  at,
  radius,
  caught: visibleOnes(caught, secrets),
});

const everyone = <Event>(fields: Fields<Event>): Policy<Event> => ({ audience: 'everyone', fields });
const namedSeats = <Event>(fields: Fields<Event>): Policy<Event> => ({ audience: 'nobody', fields });

const parties = { exchange: open, who: party, target: party } as const;
const aboutFighter = { who: party, target: party, person: open, text: open } as const;
const aboutTable = { person: open, facts: open } as const;

const policies: { [T in EventType]: Policy<Events[T]> } = {
  attacked: everyone({
    ...parties,
    weapon: open,
    manner: open,
    aim: open,
    metres: open,
    blast: publicBlast,
    text: open,
    roll: (roll, secrets, event) =>
      ownRoll(secrets.isVeiled(event.target.id) ? withoutReasons(roll) : roll, secrets, event),
  }),
  defended: everyone({ ...parties, against: open, text: open, roll: ownRoll, outcome: blowOutcome }),
  judged: everyone({ ...parties, ruling: open, outcome: blowOutcome }),
  narrated: everyone({ exchange: open, who: party, part: open, text: open }),
  retargeted: everyone({
    ...parties,
    total: open,
    change: (change, { isVeiled }, { who, target }) => (isVeiled(who.id) || isVeiled(target.id) ? undefined : change),
  }),
  attackDropped: everyone({ exchange: open, who: party }),
  attackGranted: everyone(aboutFighter),
  tested: everyone({
    who: party,
    check: open,
    text: open,
    roll: ownRoll,
    difficulty: open,
    outcome: open,
    critical: open,
    group: open,
  }),
  acted: everyone({
    ...parties,
    deed: open,
    text: open,
    rolls: (rolls, secrets, event) => rolls.map((roll) => ownRoll(roll, secrets, event)),
    facts: open,
    numbers: unlessVeiled,
    blast: publicBlast,
  }),
  walked: everyone({ who: party, path: open, metres: open, text: open }),
  doorUsed: everyone({ who: party, at: open, open, text: open }),
  placed: everyone({ who: party, at: open, byGm: open, chosen: open }),

  fightStarted: everyone({ mode: open }),
  fightEnded: everyone({
    winner: (side, secrets, { winners }) => (visibleOnes(winners, secrets).length > 0 ? side : null),
    winners: visibleOnes,
    rounds: open,
  }),
  roundBegan: everyone({ round: open }),
  initiativeRolled: everyone({ who: party, roll: ownRoll, tieBreak: open, squad: open }),
  ordered: everyone({ order: visibleOnes, byGm: open }),
  delayed: everyone(aboutFighter),
  skipped: everyone(aboutFighter),
  turnGiven: everyone(aboutFighter),
  timedOut: everyone(aboutFighter),

  healthChanged: everyone({ who: party, worse: open, change: unlessVeiled, parts: unlessVeiled, byGm: open }),
  conditionAdded: everyone({
    who: party,
    condition: (condition, secrets, { who }) =>
      publicCondition(condition, secrets.isVeiled(who.id), (id) => !secrets.isHidden(id)),
    anchor: (anchor, { isHidden }) => (isHidden(anchor.id) ? undefined : publicWho(anchor)),
    byGm: open,
  }),
  conditionEnded: everyone({ who: party, condition: open, byGm: open }),
  overruled: everyone({
    who: party,
    what: (what, { isVeiled }, { who }) => (isVeiled(who.id) ? { kind: 'numbers' } : what),
    from: unlessVeiled,
    to: unlessVeiled,
    text: open,
  }),
  wentDown: everyone(aboutFighter),
  stoodUp: everyone(aboutFighter),
  putOut: everyone(aboutFighter),
  broughtBack: everyone(aboutFighter),

  sheetEdited: everyone({ who: party, person: open, before: unlessVeiled, after: unlessVeiled }),
  fighterAdded: everyone({ ...aboutFighter, bench: open }),
  fighterRemoved: everyone({ ...aboutFighter, bench: open }),
  fighterAssigned: everyone(aboutFighter),
  fighterReleased: everyone(aboutFighter),
  fighterHidden: everyone(aboutFighter),
  fighterRevealed: everyone(aboutFighter),
  fighterVeiled: everyone(aboutFighter),
  fighterUnveiled: everyone(aboutFighter),

  said: everyone({ by: open, text: open, to: open, as: open, speaker: party, emote: open }),
  rolled: everyone({ by: open, expression: open, label: open, results: open, secret: open }),
  rolledBlind: namedSeats(aboutTable),
  testAsked: everyone({ who: party, check: open, difficulty: open, group: open }),
  contestDecided: everyone({ who: party, target: party, group: open, won: open, lost: open }),
  testCancelled: everyone({ who: party }),
  revealed: everyone({ of: open, event: (event, secrets) => publicPart(event, secrets) }),

  undone: everyone({ action: open }),
  redone: everyone({ action: open }),
  paused: everyone(aboutTable),
  unpaused: everyone(aboutTable),
  fightResumed: everyone(aboutTable),
  fightCleared: everyone(aboutTable),
  mapChanged: everyone(aboutTable),
  computerSet: everyone({ who: party, level: open }),
  sceneSet: everyone({ title: open, text: open, picture: open, amended: open }),
  sceneEnded: everyone(aboutTable),
  given: everyone({
    who: party,
    giver: (giver, { isHidden }) => (isHidden(giver.id) ? undefined : publicWho(giver)),
    // What comes from or goes to an open sheet can be seen there.
    things: (things, { isHidden, isVeiled }, { who, giver }) =>
      [who, giver ?? who].every(({ id }) => isHidden(id) || isVeiled(id)) ? [] : things,
    looted: (looted, { isHidden }, { giver }) => (giver && isHidden(giver.id) ? undefined : looted),
  }),
  computerStopped: everyone(aboutTable),

  forfeited: everyone({ who: party }),
  verdictLapsed: everyone(aboutTable),
  resultConfirmed: everyone(aboutTable),
  resultContested: everyone({ person: open, text: open }),
  resultFinal: everyone(aboutTable),
  resultCorrected: everyone({ who: party }),
  duelCalledOff: everyone(aboutTable),

  tableCreated: everyone(aboutTable),
  tableImported: everyone(aboutTable),
  tableRenamed: everyone(aboutTable),
  settingChanged: everyone(aboutTable),
  optionChanged: everyone(aboutTable),
  joined: everyone(aboutTable),
  renamed: everyone(aboutTable),
  seatRemoved: everyone(aboutTable),
  roleChanged: everyone(aboutTable),
};

/** Built from the fields that have a rule, so one that the types did not catch is left out. */
function publicPart<Event extends TableEvent>(event: Event, secrets: Secrets): Event | typeof gmsOnly {
  // The table pairs each type with its own rules, which the compiler cannot follow.
  const rules = policies[event.type].fields as Record<string, typeof open | Rule<unknown, Event>>;
  const full: Tree = event;
  const shown: Tree = { type: event.type };
  for (const field in rules) {
    const [rule, value] = [rules[field], full[field]];
    if (value === undefined) continue;
    shown[field] = rule === open || value === null ? value : rule?.(value, secrets, event);
    if (shown[field] === gmsOnly) return gmsOnly;
  }
  return shown as Event;
}

/** Asked tests are revealed together, and nothing says any more whether a fighter who has left was a secret. */
const revealsDeparted = (fight: TableState['fight'], told: TableEvent): boolean => {
  const event = told.type === 'revealed' ? told.event : undefined;
  if (event?.type !== 'tested' || event.group === undefined) return false;
  return !everyoneAt(fight).some(({ id }) => id === event.who.id);
};

/** Plain sentences are stored without the flag, which would change nothing for them. */
const mayHoldMarks = /[[*_~>]|https?:/i;

/** A fighter's secrets go with them to the bench. */
function secretsAt(fight: TableState['fight']): Secrets {
  if (!fight.bench) return secretsOf(fight);
  const benched = Object.fromEntries(fight.bench.map((each) => [each.id, each]));
  return secretsOf({ ...fight, fighters: { ...benched, ...fight.fighters } });
}

/** Fixes who gets an event, and how much of it, by the secrets of this moment. */
export function storedEventOf(fight: TableState['fight'], event: TableEvent, named?: SeatId[]): StoredEvent {
  const to = named ?? (policies[event.type].audience === 'everyone' ? undefined : []);
  // The event may hold parts of the state, which the rules go on changing.
  const full = copyJson(event);
  const shown = revealsDeparted(fight, full) ? gmsOnly : publicPart(full, secretsAt(fight));
  if ('text' in full && mayHoldMarks.test(full.text ?? '')) {
    full.formatted = true;
    if (shown !== gmsOnly) shown.formatted = true;
  }
  if (shown === gmsOnly || to?.length === 0) return { event: { ...full, private: true }, to: [] };
  const marked = (part: TableEvent): TableEvent => (to ? { ...part, private: true } : part);
  const parts = sameJson(shown, full) ? { event: marked(full) } : { event: marked(copyJson(shown)), gm: marked(full) };
  return to ? { ...parts, to } : parts;
}
