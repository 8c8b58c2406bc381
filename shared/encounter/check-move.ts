import { sameJson } from '../base/json.ts';
import { refuse } from '../base/refusal.ts';
import type { Square } from '../map/squares.ts';
import { fighterOf } from './fighters.ts';
import { Ground } from './ground.ts';
import type { FighterView, FightView, Prompt } from './model.ts';
import { isMapMove, optionsFor } from './options.ts';
import { mapOf, whyNoBlastAt, whyOutOfReach } from './places.ts';
import type { MapMove, Move, Option, Ruleset } from './ruleset.ts';

function checkWalk(rules: Ruleset, fight: FightView, mover: FighterView, move: MapMove & { type: 'walk' }): void {
  const [map, start] = [mapOf(fight) ?? refuse('no-map'), mover.at ?? refuse('no-map')];
  const ground = new Ground(rules, fight, map.rows, mover);
  const stepTo = (to: Square, index: number): number =>
    (ground.step(move.path[index - 1] ?? start, to, move.facing) ?? refuse('bad-path')).metres;
  const metres = move.path.map(stepTo).reduce((total, each) => total + each, 0);
  if (ground.isTaken(move.path.at(-1) ?? refuse('bad-path'))) refuse('square-taken');
  const left = fight.turn?.left.metres ?? 0;
  if (metres > left) refuse('too-far', { left });
}

function checkAim(fight: FightView, { at: from }: FighterView, { targets, reach }: Option, move: Move): void {
  const map = mapOf(fight);
  if ((move.at || move.targets) && !reach?.blast) refuse('not-a-blast');
  if (map ? move.targets : move.at) refuse(map ? 'aim-at-square' : 'no-map');
  const centre = move.at ?? fight.fighters[move.target ?? '']?.at;
  if (map && from && reach?.blast && centre) {
    const reason = whyNoBlastAt(map.rows, from, centre, reach);
    return reason ? refuse(reason) : undefined;
  }
  if (!targets && !reach) return;
  const chosen = move.targets?.length ? [...move.targets, ...(move.target ? [move.target] : [])] : [move.target ?? ''];
  for (const id of chosen.filter((each) => !targets?.includes(each))) {
    const at = fight.fighters[id]?.at;
    refuse((map && from && at && reach && whyOutOfReach(map.rows, from, at, reach)) || 'bad-target');
  }
}

/** The option that a move takes up, however it is aimed. */
export function optionOf(rules: Ruleset, fight: FightView, prompt: Prompt, move: Move): Option | undefined {
  const given: Record<string, unknown> = { ...move };
  const fits = (option: Option): boolean =>
    option.move.type === move.type &&
    Object.entries(option.move).every(
      ([field, value]) =>
        sameJson(given[field], value) || option.open?.includes(field) || (field === 'target' && option.targets),
    );
  return optionsFor(rules, fight, prompt).find(fits);
}

/** Refuses a move that is not among the prompt's options. */
export function checkMove(rules: Ruleset, fight: FightView, prompt: Prompt, move: Move): void {
  if (isMapMove(move) && !mapOf(fight)) refuse('no-map');
  const given: Record<string, unknown> = { ...move };
  const option =
    optionOf(rules, fight, prompt, move) ??
    refuse(move.type === 'door' && prompt.kind === 'turn' ? 'no-door-near' : 'not-an-option');
  if (option.barred) refuse(option.barred);
  const fighter = fighterOf(fight, prompt.fighter);
  if (!isMapMove(move)) checkAim(fight, fighter, option, move);
  else if (move.type === 'walk') checkWalk(rules, fight, fighter, move);
  for (const field of option.requires ?? []) if (!given[field]) refuse(`${field}-required`);
}
