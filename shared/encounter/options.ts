import type { RefusalCode } from '../base/keys.ts';
import { refuse } from '../base/refusal.ts';
import { isKnown, standing } from './fighters.ts';
import type { FighterId, FighterView, FightView, Prompt } from './model.ts';
import type { CoreMove, Move, Option, Ruleset } from './ruleset.ts';

/** Well formed but never given out, so a move aimed at nobody is refused with its reason and not as malformed. */
const nobody = 'f0';

/** An option aimed at the first of `targets`, barred when there is none. */
export function aimed<M>(
  targets: FighterId[],
  move: (target: FighterId) => M,
  barred?: RefusalCode | false,
): Option<M> {
  const reason = barred || (targets.length === 0 && 'no-target');
  const offered = move(targets[0] ?? nobody);
  return reason ? { move: offered, targets, barred: reason } : { move: offered, targets };
}

export const offer = <M>(move: M, barred?: RefusalCode | false): Option<M> => (barred ? { move, barred } : { move });

function delayOption(fight: FightView, fighter: FighterView): Option<CoreMove> {
  const yetToAct = standing(fight).filter(
    ({ id, actedIn, hidden }) => id !== fighter.id && actedIn < fight.round && !hidden,
  );
  const barred = fight.turn?.started ? 'already-acted' : yetToAct.length === 0 && 'nobody-to-wait-for';
  return aimed<CoreMove>(
    yetToAct.map(({ id }) => id),
    (target) => ({ type: 'delay', target }),
    barred,
  );
}

/** Every answer to a prompt, with the reason for each that is not allowed. Buttons, validation and bots all ask here. */
export function optionsFor(rules: Ruleset, fight: FightView, prompt: Prompt): Option[] {
  const fighter = fight.fighters[prompt.fighter];
  if (prompt.kind === 'initiative') return [offer({ type: 'rollInitiative' })];
  if (!isKnown(fighter)) return [];
  const options = rules.options(fight, prompt, fighter);
  return prompt.kind === 'turn' ? [...options, delayOption(fight, fighter)] : options;
}

/** Refuses a move that is not among the options. */
export function checkMove(options: Option[], move: Move): void {
  const given: Record<string, unknown> = { ...move };
  const fits = (option: Option): boolean =>
    option.move.type === move.type &&
    Object.entries(option.move).every(
      ([field, value]) =>
        given[field] === value || option.open?.includes(field) || (field === 'target' && option.targets),
    );
  const option = options.find(fits) ?? refuse('not-an-option');
  if (option.barred) refuse(option.barred);
  if (option.targets && !option.targets.some((id) => id === given.target)) refuse('bad-target');
  for (const field of option.requires ?? []) if (!given[field]) refuse(`${field}-required`);
}
