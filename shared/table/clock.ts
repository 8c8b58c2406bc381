import { openPrompts } from '../encounter/prompts.ts';
import type { Clock, TableState } from './state.ts';

/** Each decision gets the full time. The GM's own rulings and hidden fighters are never timed. */
export function clockFor(before: TableState, state: TableState, now: number): Clock | null {
  const { timer } = state.settings;
  if (timer === 0 || state.paused || state.fight.phase === 'over') return null;
  const prompt = openPrompts(state.fight).at(-1);
  if (!prompt || prompt.gm || [prompt.fighter, prompt.other].some((id) => state.fight.fighters[id ?? '']?.hidden)) {
    return null;
  }
  const running = state.clock?.prompt === prompt.number && timer === before.settings.timer;
  return running ? state.clock : { prompt: prompt.number, deadline: now + timer * 1000 };
}
