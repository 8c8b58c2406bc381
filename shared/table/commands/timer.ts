import { fighterOf, who } from '../../encounter/fighters.ts';
import { answerByDefault } from '../../encounter/flow.ts';
import { openPrompts } from '../../encounter/prompts.ts';
import { refuse } from '../../encounter/refusal.ts';
import type { Handlers } from '../context.ts';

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
