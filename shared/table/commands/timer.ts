import { limits } from '../../base/limits.ts';
import { orRefusal, refuse } from '../../base/refusal.ts';
import { fighterOf, who } from '../../encounter/fighters.ts';
import { answerByDefault } from '../../encounter/flow.ts';
import { openPrompts } from '../../encounter/prompts.ts';
import type { Handlers, TableContext } from '../context.ts';
import { isComputers } from '../control.ts';
import { nextDeadline } from '../deadlines.ts';
import type { Deadline, TableState } from '../state.ts';
import { forfeits, makeFinal, resultWaits } from './duel.ts';
import { settingsHandlers } from './settings.ts';
import { takeAsk, takeTest } from './tests.ts';

function timeOutPrompts(table: TableContext): void {
  // A referee has resumed the duel and brought nobody back. Its winner must not forfeit to someone who is out.
  if (table.state.duel && table.fight.resumed) return void (table.fight.resumed = false);
  for (const prompt of openPrompts(table.fight).filter((each) => !isComputers(table.state, each))) {
    table.step = prompt.kind === 'turn' ? 'opens' : 'continues';
    const fighter = fighterOf(table.fight, prompt.fighter);
    table.tell(prompt.gm ? { type: 'verdictLapsed' } : { type: 'timedOut', who: who(fighter) });
    if (!prompt.gm && forfeits(table, fighter)) return;
    answerByDefault(table, prompt);
  }
}

/** Tests that were asked together run out together, as one missed deadline. */
function timeOutTests(table: TableContext): void {
  for (const { number, deadline = Infinity } of table.before.asks) {
    if (deadline > table.now) continue;
    const ask = takeAsk(table, number);
    const fighter = fighterOf(table.fight, ask.fighter);
    table.tell({ type: 'timedOut', who: who(fighter) });
    // An edit may have taken its attribute off the sheet. It then lapses, or it would hold up every later deadline.
    orRefusal(() => takeTest(table, fighter, ask));
  }
}

export const timerHandlers: Handlers<'timeout' | 'wakeClock'> = {
  timeout(table, command) {
    const { state } = table;
    const next = nextDeadline(state);
    if (next?.prompt !== command.prompt || table.now < next.deadline) refuse('stale');
    if (next.prompt === state.duel?.result?.number) return makeFinal(table, state.duel.result);
    if (next.prompt === state.duel?.pause?.number) return settingsHandlers.pause(table, { paused: false });
    if (next === state.clock) timeOutPrompts(table);
    else timeOutTests(table);
    // With people online, the timer only keeps the pace.
    if (state.settings.timerRuns === 'always' && !state.duel) state.missed = (state.missed ?? 0) + 1;
  },

  wakeClock({ state, now }, { idleSince }) {
    if (!nextDeadline(state)) refuse('stale');
    for (const timed of [state.clock, ...state.asks]) {
      if (timed?.deadline === undefined) continue;
      const afterPause = timed.deadline + Math.max(0, now - idleSince);
      timed.deadline = Math.max(timed.deadline, Math.min(afterPause, now + state.settings.timer * 1000));
    }
    const result = state.duel?.result;
    if (result?.deadline) {
      const longest = result.contested ? resultWaits.contested : resultWaits.unchallenged;
      result.deadline = Math.min(result.deadline + Math.max(0, now - idleSince), now + longest);
    }
  },
};

/** What the turn has left of its time, when that carries over to its next prompt. */
function timeHeld({ before, fight, now, step, keepsDeadline }: TableContext): number | undefined {
  const isSameTurn = before.fight.turn?.fighter === fight.turn?.fighter && before.fight.round === fight.round;
  if (!isSameTurn || !before.clock) return undefined;
  if (keepsDeadline) return Math.max(0, before.clock.deadline - now);
  return step === 'continues' ? before.clock.held : undefined;
}

/** Each decision gets the full time. Hidden fighters and the computer are never timed, and a GM's ruling only in a ranked duel. */
function deadlineFor(table: TableContext): Deadline | null {
  const { before, state, now } = table;
  const { timer } = state.settings;
  if (timer === 0 || state.paused || state.fight.phase === 'over') return null;
  const prompt = openPrompts(state.fight).findLast((each) => !isComputers(state, each));
  if (
    !prompt ||
    (prompt.gm && !state.duel) ||
    [prompt.fighter, prompt.other].some((id) => state.fight.fighters[id ?? '']?.hidden)
  ) {
    return null;
  }
  // Those who answer side by side share one deadline, whoever answers first.
  const wasOpen = openPrompts(before.fight).some(({ number }) => number === prompt.number);
  if (state.clock && wasOpen && timer === before.settings.timer) return { ...state.clock, prompt: prompt.number };
  const held = timeHeld(table);
  if (prompt.kind === 'turn') return { prompt: prompt.number, deadline: now + (held ?? timer * 1000) };
  return { prompt: prompt.number, deadline: now + timer * 1000, held };
}

function timeTests({ before, state, now }: TableContext): void {
  const { timer } = state.settings;
  for (const ask of state.asks) {
    // One that an undo has brought back comes with the deadline that it had then.
    const isRunning = timer === before.settings.timer && before.asks.some(({ number }) => number === ask.number);
    if (timer === 0 || state.paused || !state.fight.fighters[ask.fighter]) delete ask.deadline;
    else ask.deadline = (isRunning && ask.deadline) || now + timer * 1000;
  }
}

const awaited = ({ fight, asks }: TableState): string => [...fight.prompts, ...asks].map(({ number }) => number).join();

/** A table that nobody plays at must not be played to its end. */
function countMissed({ before, state, viewer, tell }: TableContext): void {
  if (state.missed === undefined || state.paused) return;
  const hasMoved = viewer.seat !== undefined && (before.paused || awaited(before) !== awaited(state));
  if (hasMoved || state.fight.phase === 'over') delete state.missed;
  else if (state.missed >= limits.missedDeadlines) {
    state.paused = true;
    tell({ type: 'paused', facts: { missed: state.missed } });
  }
}

/** Brings the deadlines in line with whatever a command has done. */
export function keepTime(table: TableContext): void {
  countMissed(table);
  timeTests(table);
  table.state.clock = deadlineFor(table);
}
