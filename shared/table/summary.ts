import type { Outcome, Who } from '../encounter/events.ts';
import type { FighterId, Roll } from '../encounter/model.ts';
import { sum } from '../encounter/rolls.ts';
import type { Events, TableEvent } from './events.ts';
import { fightIn } from './fights.ts';
import type { LogEntry } from './journal.ts';
import { undoneIn } from './undone.ts';

export interface Damage {
  known: number;
  /** There was more, in amounts that this viewer may not know. */
  veiled: boolean;
}

/** The sum of a fighter's faces, and what the same dice come to on average. */
export interface Luck {
  rolled: number;
  expected: number;
}

export interface FighterSummary {
  who: Who;
  /** By attacks and abilities. */
  dealt: Damage;
  /** By those, and by wounds and conditions. */
  taken: Damage;
  criticals: number;
  luck: Luck;
}

export interface FightSummary {
  /** By side, and within one by damage dealt. */
  fighters: FighterSummary[];
  undos: number;
  overrules: number;
}

const overrulings = new Set<TableEvent['type']>([
  'overruled',
  'putOut',
  'broughtBack',
  'retargeted',
  'attackGranted',
  'skipped',
  'turnGiven',
  'fightResumed',
]);

const isOverruling = (event: TableEvent): boolean =>
  overrulings.has(event.type) || 'byGm' in event || (event.type === 'judged' && event.ruling !== 'confirm');

/** Nothing brought this ending about, so the GM declared it. */
const isDeclaredEnd = (events: TableEvent[]): boolean =>
  events.find(({ type }) => type !== 'attackDropped')?.type === 'fightEnded';

function addDamage(damage: Damage, amount: number | undefined): void {
  damage.known += amount ?? 0;
  damage.veiled ||= amount === undefined;
}

/** All that hurt, even where healing in the same tick made up for it, less what went beyond the last hit point. */
function harmIn({ worse, change, parts }: Events['healthChanged']): number | undefined {
  if (change === undefined || !parts) return worse ? undefined : 0;
  return sum(parts.filter(({ value }) => value > 0)) - Math.max(0, sum(parts) - change);
}

class Scores {
  readonly byId = new Map<FighterId, FighterSummary>();

  count(event: TableEvent, previous: TableEvent | undefined): void {
    if ('roll' in event) this.#countDice(event.who, event.roll);
    if (event.type === 'ordered') for (const who of event.order) this.#of(who);
    if (event.type === 'acted') for (const roll of event.rolls ?? []) this.#countDice(event.who, roll);
    if (event.type === 'tested' && event.critical && event.outcome === 'success') this.#of(event.who).criticals += 1;
    if (event.type === 'healthChanged') {
      addDamage(this.#of(event.who).taken, harmIn(event));
      const deed = previous?.type === 'acted' && previous.rolls?.some(({ kind }) => kind === 'damage') && previous;
      if (deed && deed.target?.id === event.who.id) addDamage(this.#of(deed.who).dealt, harmIn(event));
    }
    if ((event.type === 'defended' || event.type === 'judged') && event.outcome) {
      this.#countBlow(event.target, event.who, event.outcome);
    }
  }

  #countBlow(attacker: Who, defender: Who, { hit, critical, damage, damageRoll, save }: Outcome): void {
    this.#countDice(attacker, damageRoll);
    this.#countDice(defender, save?.roll);
    if (critical) this.#of(critical === 'attacker' ? attacker : defender).criticals += 1;
    if (!hit) return;
    addDamage(this.#of(attacker).dealt, damage);
    addDamage(this.#of(defender).taken, damage);
  }

  #countDice(who: Who, roll: Roll | undefined): void {
    const { luck } = this.#of(who);
    for (const [sides, face] of roll?.dice ?? []) {
      luck.rolled += face;
      luck.expected += (sides + 1) / 2;
    }
  }

  #of(who: Who): FighterSummary {
    const score = this.byId.get(who.id) ?? {
      who,
      dealt: { known: 0, veiled: false },
      taken: { known: 0, veiled: false },
      criticals: 0,
      luck: { rolled: 0, expected: 0 },
    };
    score.who = who;
    this.byId.set(who.id, score);
    return score;
  }
}

/** The figures of the fight that began at entry `began`, from a viewer's log. Undone actions count only as undos. */
export function summaryOf(log: LogEntry[], began: number): FightSummary {
  const since = log.filter(({ seq }) => seq >= began);
  const isUndone = undoneIn(since);
  const end = fightIn(since, began)?.ending?.seq ?? Infinity;
  const played = since.filter((entry) => entry.seq <= end && !isUndone(entry));

  const scores = new Scores();
  for (const { events } of played) events.forEach((event, index) => scores.count(event, events[index - 1]));
  const fighters = [...scores.byId.values()].sort(
    (a, b) => a.who.side.localeCompare(b.who.side) || b.dealt.known - a.dealt.known,
  );
  const undos = since.flatMap(({ events }) => events).filter((event) => event.type === 'undone' && event.action <= end);
  const overrules = played.filter(({ events }) => events.some(isOverruling) || isDeclaredEnd(events));
  return { fighters, undos: undos.length, overrules: overrules.length };
}
