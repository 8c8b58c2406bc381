import { refuse } from '../../base/refusal.ts';
import type { Judged } from '../../encounter/events.ts';
import { fighterOf, who } from '../../encounter/fighters.ts';
import { alongside, ask, askLast } from '../../encounter/prompts.ts';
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
  if (live) return applyOutcome(context, attacker, defender, outcome);
  // In a blast the verdict waits behind the other defences.
  const { blast } = prompt;
  (blast ? askLast : ask)(context, {
    kind: 'verdict',
    gm: true,
    fighter: defender.id,
    other: attacker.id,
    exchange,
    outcome,
    blast,
  });
}

type Ruling = Pick<Judged, 'ruling' | 'outcome'>;

function ruled(prompt: PromptOf<'verdict'>, { ruling, outcome: forAll, outcomes }: Moves['verdict']): Ruling {
  if (ruling === 'void') return { ruling, outcome: { hit: false } };
  const adjusted = outcomes?.[prompt.fighter] ?? forAll;
  if (ruling === 'confirm' || (outcomes && !adjusted))
    return { ruling: 'confirm', outcome: prompt.outcome ?? refuse('stale') };
  if (!adjusted) return refuse('malformed', { field: 'outcome' });
  const critical = prompt.blast ? undefined : adjusted.critical;
  return { ruling, outcome: adjusted.hit ? { ...adjusted, critical } : { hit: false, critical } };
}

const verdictsWith = ({ fight }: Context, prompt: PromptOf<'verdict'>): PromptOf<'verdict'>[] =>
  [prompt, ...alongside(fight, prompt)].filter((each) => each.kind === 'verdict');

/** One verdict settles all that a blast did. */
export function judge(context: Context, prompt: PromptOf<'verdict'>, move: Moves['verdict']): void {
  const { fight } = context;
  const { attacker, defender, exchange } = partiesTo(context, prompt);
  const verdicts = verdictsWith(context, prompt);
  const defenders = verdicts.map(({ fighter }) => fighter);
  if (Object.keys(move.outcomes ?? {}).some((id) => !defenders.includes(id))) refuse('bad-target');
  fight.prompts = fight.prompts.filter((each) => !verdicts.some(({ number }) => number === each.number));
  for (const each of verdicts) {
    const [victim, ruling] = [fighterOf(fight, each.fighter), ruled(each, move)];
    context.emit({ type: 'judged', exchange, who: who(victim), target: who(attacker), ...ruling });
    applyOutcome(context, attacker, victim, ruling.outcome);
  }
  if (move.narration) {
    const effect = { type: 'narrated', exchange, who: who(defender), part: 'effect', text: move.narration } as const;
    context.emit(effect, [attacker.id, ...defenders]);
  }
  ask(context, { kind: 'narrate', part: 'closing', fighter: attacker.id, exchange, lasting: true });
}

/** The dice stand. The verdict comes up again once the narration has been rewritten. */
export function sendBack(
  context: Context,
  prompt: PromptOf<'verdict'>,
  { part, of, narration }: Moves['sendBack'],
): void {
  const meant =
    verdictsWith(context, prompt).find(({ fighter }) => fighter === (of ?? fighter)) ?? refuse('bad-target');
  const { attacker, defender, exchange } = partiesTo(context, meant);
  const [author, other] = part === 'attack' ? [attacker, defender] : [defender, attacker];
  context.emit({ type: 'acted', deed: 'sentBack', exchange, who: who(author), text: narration || undefined }, [
    author.id,
  ]);
  ask(context, { kind: 'narrate', part, fighter: author.id, other: other.id, exchange, blast: prompt.blast }, prompt);
}

export function narrate(context: Context, { part, fighter, exchange = 0 }: PromptOf<'narrate'>, text?: string): void {
  if (text) context.emit({ type: 'narrated', exchange, who: who(fighterOf(context.fight, fighter)), part, text });
}
