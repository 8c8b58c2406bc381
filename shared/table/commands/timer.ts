import { refuse } from '../../base/refusal.ts';
import { fighterOf, who } from '../../encounter/fighters.ts';
import { answerByDefault } from '../../encounter/flow.ts';
import { openPrompts } from '../../encounter/prompts.ts';
import type { Handlers, TableContext } from '../context.ts';
import { isComputers } from '../control.ts';
import type { Deadline } from '../state.ts';

export const timerHandlers: Handlers<'timeout' | 'wakeClock'> = {
  timeout(table, command) {
    const { clock } = table.state;
    if (clock?.prompt !== command.prompt || table.now < clock.deadline) refuse('stale');
    for (const prompt of openPrompts(table.fight).filter((each) => !isComputers(table.state, each))) {
      table.step = prompt.kind === 'turn' ? 'opens' : 'continues';
      table.tell({ type: 'timedOut', who: who(fighterOf(table.fight, prompt.fighter)) });
      answerByDefault(table, prompt);
    }
  },

  wakeClock({ state, now }, { idleSince }) {
    const clock = state.clock ?? refuse('stale');
    const afterPause = clock.deadline + Math.max(0, now - idleSince);
    clock.deadline = Math.max(clock.deadline, Math.min(afterPause, now + state.settings.timer * 1000));
  },
};

/** What the turn has left of its time, when that carries over to its next prompt. */
function timeHeld({ before, fight, now, step, keepsDeadline }: TableContext): number | undefined {
  const isSameTurn = before.fight.turn?.fighter === fight.turn?.fighter && before.fight.round === fight.round;
  if (!isSameTurn || !before.clock) return undefined;
  if (keepsDeadline) return Math.max(0, before.clock.deadline - now);
  return step === 'continues' ? before.clock.held : undefined;
}

/** Each decision gets the full time. The GM's own rulings, hidden fighters and the computer are never timed. */
export function deadlineFor(table: TableContext): Deadline | null {
  const { before, state, now } = table;
  const { timer } = state.settings;
  if (timer === 0 || state.paused || state.fight.phase === 'over') return null;
  const prompt = openPrompts(state.fight).findLast((each) => !isComputers(state, each));
  if (!prompt || prompt.gm || [prompt.fighter, prompt.other].some((id) => state.fight.fighters[id ?? '']?.hidden)) {
    return null;
  }
  // Those who answer side by side share one deadline, whoever answers first.
  const wasOpen = openPrompts(before.fight).some(({ number }) => number === prompt.number);
  if (state.clock && wasOpen && timer === before.settings.timer) return { ...state.clock, prompt: prompt.number };
  const held = timeHeld(table);
  if (prompt.kind === 'turn') return { prompt: prompt.number, deadline: now + (held ?? timer * 1000) };
  return { prompt: prompt.number, deadline: now + timer * 1000, held };
}
