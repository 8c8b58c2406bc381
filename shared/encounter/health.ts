import { fighterOf, lineUpOf, who } from './fighters.ts';
import type { Fighter, Health, Modifier } from './model.ts';
import { sum } from './rolls.ts';
import type { Context, Ruleset } from './ruleset.ts';

/** Adds damage, or heals when negative. Returns what really changed. */
export function harm(rules: Ruleset, fighter: Fighter, amount: number): number {
  const most = rules.track === 'hit-points' ? rules.capacity(fighter.sheet) : Infinity;
  const before = Math.min(most, fighter.damage);
  fighter.damage = Math.max(0, Math.min(most, before + amount));
  return fighter.damage - before;
}

/** Damage or healing that no attack line accounts for, so it gets a line of its own. */
export function changeHealth(context: Context, fighter: Fighter, parts: Modifier[]): void {
  if (parts.length === 0) return;
  const change = harm(context.rules, fighter, sum(parts));
  if (change === 0 && (parts.length < 2 || fighter.veiled)) return;
  context.emit({ type: 'healthChanged', who: who(fighter), worse: change > 0, change, parts });
}

/** Puts down the beaten and stands up the healed. Returns the line-up after that. */
export function updateStanding(context: Context): Fighter[] {
  const { fight, rules } = context;
  const lineUp = lineUpOf(fight);
  const changed = lineUp.filter(({ out, damage, sheet }) => out === (damage >= rules.capacity(sheet) ? null : 'down'));
  for (const { id, out } of changed) {
    const fighter = fighterOf(fight, id);
    fighter.out = out ? null : 'down';
    context.emit({ type: out ? 'stoodUp' : 'wentDown', who: who(fighter) });
  }
  return changed.length > 0 ? lineUpOf(fight) : lineUp;
}

export function healthOf(rules: Ruleset, fighter: Fighter): Health {
  const share = fighter.damage / rules.capacity(fighter.sheet);
  if (fighter.damage === 0) return 'unhurt';
  return share < 0.5 ? 'hurt' : share < 0.8 ? 'badly-hurt' : 'failing';
}
