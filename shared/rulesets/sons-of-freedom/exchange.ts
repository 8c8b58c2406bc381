import { refuse } from '../../base/refusal.ts';
import type { Outcome } from '../../encounter/events.ts';
import { fighterOf, who } from '../../encounter/fighters.ts';
import { ask } from '../../encounter/prompts.ts';
import { roll } from '../../encounter/rolls.ts';
import { applyOutcome } from './aftermath.ts';
import { defenceModifiers, resolve } from './defence.ts';
import type { Moves } from './moves.ts';
import type { Context, Fighter, Prompt } from './types.ts';

type PromptOf<K> = Extract<Prompt, { kind: K }>;

function partiesTo({ fight }: Context, prompt: Prompt): { attacker: Fighter; defender: Fighter; exchange: number } {
  const [attacker, defender] = [fighterOf(fight, prompt.other), fighterOf(fight, prompt.fighter)];
  return { attacker, defender, exchange: prompt.exchange ?? 0 };
}

/** At the `live` pace the outcome applies at once; at the `forum` pace it waits for the GM's verdict. */
export function defend(context: Context, prompt: PromptOf<'defence'>, move: Moves['defend']): void {
  const { fight } = context;
  const { blow } = prompt;
  const { attacker, defender, exchange } = partiesTo(context, prompt);
  const modifiers = defenceModifiers(fight, defender, blow, move);
  const rolled = roll(context, defender, { kind: move.with, on: 'defence', modifiers });
  const outcome = resolve(fight, defender, blow, move, rolled.total);
  const live = fight.houseRules.pace === 'live';
  context.emit({
    type: 'defended',
    exchange,
    who: who(defender),
    target: who(attacker),
    against: blow.total,
    text: move.narration || undefined,
    roll: rolled,
    outcome: live ? outcome : undefined,
  });
  if (live) applyOutcome(context, attacker, defender, outcome);
  else ask(context, { kind: 'verdict', gm: true, fighter: defender.id, other: attacker.id, exchange, outcome });
}

function ruled(computed: Outcome | undefined, { ruling, outcome: adjusted }: Moves['verdict']): Outcome {
  if (ruling === 'void') return { hit: false };
  if (ruling === 'confirm') return computed ?? refuse('stale');
  const outcome = adjusted ?? refuse('malformed', { field: 'outcome' });
  return outcome.hit ? outcome : { hit: false, critical: outcome.critical };
}

export function judge(context: Context, prompt: PromptOf<'verdict'>, move: Moves['verdict']): void {
  const { attacker, defender, exchange } = partiesTo(context, prompt);
  const outcome = ruled(prompt.outcome, move);
  context.emit({ type: 'judged', exchange, who: who(defender), target: who(attacker), ruling: move.ruling, outcome });
  if (move.narration) {
    const effect = { type: 'narrated', exchange, who: who(defender), part: 'effect', text: move.narration } as const;
    context.emit(effect, [attacker.id, defender.id]);
  }
  applyOutcome(context, attacker, defender, outcome);
  ask(context, { kind: 'narrate', part: 'closing', fighter: attacker.id, exchange, lasting: true });
}

/** The dice stand. The verdict comes up again once the narration has been rewritten. */
export function sendBack(context: Context, prompt: PromptOf<'verdict'>, { part, narration }: Moves['sendBack']): void {
  const { attacker, defender, exchange } = partiesTo(context, prompt);
  const [author, other] = part === 'attack' ? [attacker, defender] : [defender, attacker];
  context.emit({ type: 'acted', deed: 'sentBack', exchange, who: who(author), text: narration || undefined }, [
    author.id,
  ]);
  ask(context, { kind: 'narrate', part, fighter: author.id, other: other.id, exchange }, prompt);
}

export function narrate(context: Context, { part, fighter, exchange = 0 }: PromptOf<'narrate'>, text?: string): void {
  if (text) context.emit({ type: 'narrated', exchange, who: who(fighterOf(context.fight, fighter)), part, text });
}
