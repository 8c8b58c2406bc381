import { refuse } from '../../base/refusal.ts';
import { fighterOf, who } from '../../encounter/fighters.ts';
import { answerByDefault } from '../../encounter/flow.ts';
import { openPrompts } from '../../encounter/prompts.ts';
import type { Handlers, TableContext } from '../context.ts';
import type { Deadline } from '../state.ts';

export const timerHandlers: Handlers<'timeout' | 'wakeClock'> = {
  timeout(table, command) {
    const { clock } = table.state;
    if (clock?.prompt !== command.prompt || table.now < clock.deadline) refuse('stale');
    for (const prompt of openPrompts(table.fight)) {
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

/** Each decision gets the full time. The GM's own rulings and hidden fighters are never timed. */
export function deadlineFor({ before, state, now }: TableContext): Deadline | null {
  const { timer } = state.settings;
  if (timer === 0 || state.paused || state.fight.phase === 'over') return null;
  const prompt = openPrompts(state.fight).at(-1);
  if (!prompt || prompt.gm || [prompt.fighter, prompt.other].some((id) => state.fight.fighters[id ?? '']?.hidden)) {
    return null;
  }
  const running = state.clock?.prompt === prompt.number && timer === before.settings.timer;
  return running ? state.clock : { prompt: prompt.number, deadline: now + timer * 1000 };
}
