import type { RefusalCode } from '../base/keys.ts';
import { isKnown, standing } from './fighters.ts';
import { mapOptions } from './map-options.ts';
import type { FighterId, FighterView, FightView, Prompt } from './model.ts';
import { mapOf, whyOutOfReach } from './places.ts';
import type { CoreMove, MapMove, Move, Option, Reach, Ruleset } from './ruleset.ts';
import { hasBegun } from './turns.ts';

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

/** The same, left with the targets that the map allows. A blast needs none, since it can be aimed at a square. */
export function aimedWithin<M extends Move>(
  fight: FightView,
  { at: from }: FighterView,
  reach: Reach,
  option: Option<M>,
): Option<M> {
  const map = mapOf(fight);
  if (!map || !from) return reach.blast ? { ...option, reach } : option;
  const targets = (option.targets ?? []).filter((id) => {
    const at = fight.fighters[id]?.at;
    return at && !whyOutOfReach(map.rows, from, at, reach);
  });
  const barred = option.barred !== 'no-target' && option.barred;
  if (reach.blast && targets.length === 0) {
    const { target: _nobody, ...move } = option.move;
    return { ...offer({ ...move, at: from } as M, barred), reach, open: ['at'] };
  }
  const reason = barred || (targets.length === 0 && 'none-in-reach');
  return { ...aimed(targets, (target) => ({ ...option.move, target }), reason), reach };
}

export const isMapMove = (move: Move): move is MapMove => move.type === 'walk' || move.type === 'door';

export const offer = <M>(move: M, barred?: RefusalCode | false): Option<M> => (barred ? { move, barred } : { move });

function delayOption(fight: FightView, fighter: FighterView): Option<CoreMove> {
  const yetToAct = standing(fight).filter(
    ({ id, actedIn, hidden }) => id !== fighter.id && actedIn < fight.round && !hidden,
  );
  const barred = hasBegun(fight.turn) ? 'already-acted' : yetToAct.length === 0 && 'nobody-to-wait-for';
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
  return prompt.kind === 'turn' ? [...options, ...mapOptions(fight, fighter), delayOption(fight, fighter)] : options;
}
