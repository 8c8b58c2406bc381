import type { RefusalCode } from '../../base/keys.ts';
import { fighterOf, isKnown, targetsOf } from '../../encounter/fighters.ts';
import type { FighterId } from '../../encounter/model.ts';
import { aimed, aimedWithin, offer } from '../../encounter/options.ts';
import type { Option, Reach } from '../../encounter/ruleset.ts';
import { abilityOptions } from './abilities.ts';
import { cannotPay, hasReflexLeft, reflexTakesAction } from './budget.ts';
import type { Shot } from './schemas.ts';
import { costs, reachOf, weaponsOf } from './sheet.ts';
import { ambushersOf } from './surprise.ts';
import type { Fight, Fighter, Move, Prompt, Turn } from './types.ts';

/** `reach` gives what each weapon covers here, or nothing if the map has no say. */
const attackOptions = (
  fight: Fight,
  attacker: Fighter,
  targets: FighterId[],
  reach: (weapon: Reach) => Reach | undefined,
  barred?: RefusalCode | false,
): Option<Move>[] =>
  weaponsOf(attacker.sheet).map((each, weapon) => {
    const option = aimed<Move>(targets, (target) => ({ type: 'attack', target, weapon }), barred);
    const within = reach(each);
    return within ? aimedWithin(fight, attacker, within, option) : option;
  });

function turnOptions(fight: Fight, fighter: Fighter, turn: Turn): Option<Move>[] {
  const noAction = cannotPay(turn, 'standard');
  const metres = turn.left.metres ?? 0;
  const check = { skill: '', attributes: ['DES'], advantages: [] };
  return [
    ...attackOptions(fight, fighter, targetsOf(fight, fighter), reachOf, noAction),
    {
      open: ['metres', 'backTo'],
      ...offer<Move>({ type: 'move', metres: metres || 1, backTo: [] }, metres === 0 && 'no-metres'),
    },
    { open: ['check'], ...offer<Move>({ type: 'skill', check }, noAction) },
    ...abilityOptions(fight, fighter, turn),
    ...costs.map((cost) => offer<Move>({ type: 'act', cost }, cannotPay(turn, cost))),
    { move: { type: 'end' } },
  ];
}

/** When Reflex costs an action, the defender may keep the action and take the hit. */
function defenceOptions(fight: Fight, defender: Fighter, shot: Shot): Option<Move>[] {
  const reflex: Move = { type: 'defend', with: 'reflex' };
  if (!reflexTakesAction(fight, shot)) return [{ move: reflex }];
  return [offer(reflex, !hasReflexLeft(defender) && 'no-reflex-left'), { move: { type: 'defend', with: 'nothing' } }];
}

const ambushOptions = (fight: Fight, victim: Fighter): Option<Move>[] =>
  ambushersOf(fight, victim)
    .filter(isKnown)
    .flatMap(({ id, sheet }) => weaponsOf(sheet).map((_, weapon) => offer<Move>({ type: 'ambush', by: id, weapon })));

export function options(fight: Fight, prompt: Prompt, fighter: Fighter): Option<Move>[] {
  const decline = offer<Move>({ type: 'decline' });
  if (prompt.kind === 'defence') return defenceOptions(fight, fighter, prompt.shot);
  if (prompt.kind === 'opportunity') {
    const reach = ({ range }: Reach): Reach | undefined => prompt.provoked && { range };
    return [...attackOptions(fight, fighter, [prompt.other ?? ''], reach), decline];
  }
  if (prompt.kind === 'ambush') return [...ambushOptions(fight, fighter), decline];
  return fight.turn ? turnOptions(fight, fighter, fight.turn) : [];
}

export function fallback(fight: Fight, prompt: Prompt): Move {
  if (prompt.kind !== 'defence') return { type: prompt.kind === 'turn' ? 'end' : 'decline' };
  const canPay = !reflexTakesAction(fight, prompt.shot) || hasReflexLeft(fighterOf(fight, prompt.fighter));
  return { type: 'defend', with: canPay ? 'reflex' : 'nothing' };
}
