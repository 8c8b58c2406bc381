import { inOrder, who } from './fighters.ts';
import type { Fighter, Health, Modifier } from './model.ts';
import { makeRoom } from './placing.ts';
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
export function changeHealth(context: Context, fighter: Fighter, parts: Modifier[], byGm?: true): void {
  if (parts.length === 0) return;
  const change = harm(context.rules, fighter, sum(parts));
  if (change === 0 && parts.length < 2) return;
  // Without its numbers, a line about parts that cancel out would tell the others nothing true.
  const privateTo = change === 0 && fighter.veiled ? [] : undefined;
  context.emit({ type: 'healthChanged', who: who(fighter), worse: change > 0, change, parts, byGm }, privateTo);
}

/** Puts down the beaten and stands up the healed. */
export function updateStanding(context: Context): void {
  for (const fighter of inOrder(context.fight)) {
    const beaten = fighter.damage >= context.rules.capacity(fighter.sheet);
    if (fighter.out !== (beaten ? null : 'down')) continue;
    fighter.out = beaten ? 'down' : null;
    context.emit({ type: beaten ? 'wentDown' : 'stoodUp', who: who(fighter) });
    if (!beaten) makeRoom(context, [fighter]);
  }
}

export function healthOf(rules: Ruleset, fighter: Fighter): Health {
  const share = fighter.damage / rules.capacity(fighter.sheet);
  if (fighter.damage === 0) return 'unhurt';
  return share < 0.5 ? 'hurt' : share < 0.8 ? 'badly-hurt' : 'failing';
}
