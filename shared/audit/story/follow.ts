import { produce } from 'immer';
import type { Ruleset } from '../../encounter/ruleset.ts';
import type { TableEvent } from '../../table/events.ts';
import type { LogEntry } from '../../table/journal.ts';
import { addsUp } from '../throws.ts';
import { followAttack, followDefence, followRetarget, followVerdict } from './exchanges.ts';
import { checkFall, checkWinners, clearFigures, followFigures } from './figures.ts';
import { attackKey, demand, type StoryContext, type Story } from './model.ts';
import { checkHealth, checkRoll, checkTest } from './numbers.ts';
import { Timeline } from './timeline.ts';

const betweenFights = { phase: 'setup', began: null, round: 0, winner: null } as const;

/** Events that are always part of an action, which an undo takes back. */
const moves = new Set<TableEvent['type']>([
  'attacked',
  'defended',
  'judged',
  'wentDown',
  'roundBegan',
  'fightStarted',
  'fightEnded',
  'fightResumed',
  'fightCleared',
]);

function followPhase(story: Story, seq: number, event: TableEvent, earlier: TableEvent[]): void {
  const { phase, round } = story;
  switch (event.type) {
    case 'fightStarted':
      demand(phase === 'setup', 'out-of-place');
      for (const figure of Object.values(story.figures)) delete figure.who;
      return void Object.assign(story, { phase: 'fighting', began: seq });
    case 'roundBegan':
      demand(phase === 'fighting' && event.round === round + 1, 'out-of-place');
      return void (story.round = event.round);
    case 'fightEnded':
      demand(phase === 'fighting' && event.rounds === round, 'out-of-place');
      demand(Object.keys(story.attacks).length === 0, 'wrong-attack');
      checkWinners(story, event, earlier);
      return void Object.assign(story, { phase: 'over', winner: event.winner });
    case 'fightResumed':
      demand(phase === 'over', 'out-of-place');
      return void Object.assign(story, { phase: 'fighting', winner: null });
    case 'fightCleared':
      demand(phase === 'over', 'out-of-place');
      clearFigures(story, event.facts?.keepDamage !== false);
      return void Object.assign(story, betweenFights);
  }
}

function followDeed(reading: StoryContext, event: TableEvent, earlier: TableEvent[]): void {
  demand(addsUp(event.type === 'revealed' ? event.event : event), 'wrong-roll');
  if ('roll' in event && event.roll) checkRoll(reading, event.who, event.roll);
  switch (event.type) {
    case 'attacked':
      return followAttack(reading, event);
    case 'retargeted':
      return followRetarget(reading, event);
    case 'defended':
      return followDefence(reading, event);
    case 'judged':
      return followVerdict(reading, event);
    case 'attackDropped':
      return void delete reading.story.attacks[attackKey(event.exchange, event.who)];
    case 'acted':
      return event.rolls?.forEach((roll) => checkRoll(reading, event.who, roll));
    case 'tested':
      return checkTest(reading, event);
    case 'healthChanged':
      return checkHealth(reading, event, earlier.at(-1));
    case 'wentDown':
      return checkFall(event.who, earlier);
  }
}

/** Reads one telling of a whole log, oldest first, and throws `Contradicted` at what cannot have happened. */
export class StoryReader {
  readonly #timeline = new Timeline<Story>({ ...betweenFights, action: 0, attacks: {}, figures: {} });

  constructor(
    private readonly rules: Ruleset,
    private readonly isFull: boolean,
  ) {}

  get story(): Story {
    return this.#timeline.now;
  }

  read(entry: LogEntry): void {
    const { seq, action = seq, events } = entry;
    const { rules, isFull } = this;
    for (const event of events) {
      if (event.type === 'undone') demand(event.action >= this.story.action && event.action < seq, 'wrong-undo');
    }
    const next = produce(this.#timeline.restoredBy(entry) ?? this.story, (story) => {
      const reading = { story, rules, isFull };
      for (const [index, event] of events.entries()) {
        const earlier = events.slice(0, index);
        if (moves.has(event.type)) {
          demand(action >= story.action && action <= seq, 'out-of-place');
          story.action = action;
        }
        followFigures(reading, event);
        followPhase(story, seq, event, earlier);
        followDeed(reading, event, earlier);
      }
    });
    this.#timeline.set(seq, next);
  }
}
