import { who } from './fighters.ts';
import type { FightView, Prompt, PromptHead, Question, Rules } from './model.ts';
import type { Context } from './ruleset.ts';

export type Asking<R extends Rules = Rules> = Omit<PromptHead, 'number'> & Question<R>;

/** Puts prompts at the front of the queue, in the order given: the latest matter is settled first. */
export function ask<R extends Rules>(context: Context<R>, ...questions: Asking<R>[]): void {
  const asked = questions.map((question) => ({ ...question, number: context.nextNumber() }));
  context.fight.prompts.unshift(...asked);
}

/** Puts a prompt at the back of the queue. */
export function askLast<R extends Rules>(context: Context<R>, question: Asking<R>): void {
  context.fight.prompts.push({ ...question, number: context.nextNumber() });
}

/** The queued prompts of a blast that are settled by the same answer as this one. */
export const alongside = <R extends Rules>(
  { prompts }: Pick<FightView<R>, 'prompts'>,
  prompt: Prompt<R>,
): Prompt<R>[] =>
  prompt.blast && !prompt.together
    ? prompts.filter(
        (each) => each.number !== prompt.number && each.kind === prompt.kind && each.exchange === prompt.exchange,
      )
    : [];

/** The prompts that can be answered now. */
export function openPrompts<R extends Rules>({ prompts }: Pick<FightView<R>, 'prompts'>): Prompt<R>[] {
  const [first] = prompts;
  if (!first) return [];
  return first.together ? prompts.filter(({ kind }) => kind === first.kind) : [first];
}

export function dropPrompts(context: Context, lapsed: (prompt: Prompt) => boolean): void {
  const { fight } = context;
  const dropped = fight.prompts.filter(lapsed);
  if (dropped.length === 0) return;
  fight.prompts = fight.prompts.filter((prompt) => !lapsed(prompt));
  for (const { fighter, exchange } of dropped.filter(({ kind }) => kind === 'defence' || kind === 'verdict')) {
    const defender = fight.fighters[fighter];
    if (exchange !== undefined && defender) context.emit({ type: 'attackDropped', exchange, who: who(defender) });
  }
}

export const involves = (prompt: Prompt, id: string): boolean => prompt.fighter === id || prompt.other === id;
