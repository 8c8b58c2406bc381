// A side's strength is the harm that it does in a round times the harm that it can take, so each thing is worth the
// share of a side's strength that it adds or removes. That is why a weak, dangerous enemy is the one to strike.
import { standing } from '../encounter/fighters.ts';
import type { Fight, Fighter } from '../encounter/model.ts';
import type { Ruleset } from '../encounter/ruleset.ts';
import type { Scales, Tactics } from '../encounter/tactics.ts';

/** How much it counts to bring a fighter's fall nearer, to fell them now, and that they bleed anyway. Set by playing. */
const weights = { nearer: 1.5, fall: 0.3, bleeding: 0.9 };
const mostRounds = 8;

export function scalesFor(rules: Ruleset, tactics: Tactics, fight: Fight, side: string): Scales {
  const left = ({ sheet, damage }: Fighter): number => Math.max(0, rules.capacity(sheet) - damage);
  const threat = ({ sheet }: Fighter): number => tactics.menace(sheet).damage;
  const [ours, theirs] = [
    { health: 0.01, threat: 0.01 },
    { health: 0.01, threat: 0.01 },
  ];
  const groupOf = (fighter: Fighter): typeof ours => (fighter.side === side ? ours : theirs);
  for (const fighter of standing(fight)) {
    groupOf(fighter).health += left(fighter);
    groupOf(fighter).threat += threat(fighter);
  }
  const rounds = Math.max(1, Math.min(mostRounds, theirs.health / ours.threat, ours.health / theirs.threat));
  const sign = (fighter: Fighter): number => (fighter.side === side ? -1 : 1);

  return {
    left,
    rounds,
    harm(fighter, amount) {
      const [group, health] = [groupOf(fighter), left(fighter)];
      const dealt = Math.min(amount, health);
      if (dealt <= 0) return 0;
      const share = (weights.nearer * dealt) / health + (dealt === health ? weights.fall : 0);
      // What bleeding will do anyway is less worth doing by hand.
      const bleeds = fighter.conditions.reduce((all, { damagePerTurn = 0 }) => all + damagePerTurn, 0) * rounds;
      const discount = 1 - weights.bleeding * Math.max(0, Math.min(1, bleeds / health));
      return sign(fighter) * discount * (dealt / group.health + (share * threat(fighter)) / group.threat);
    },
    heal(fighter, amount) {
      const [group, health] = [groupOf(fighter), left(fighter)];
      const healed = Math.min(amount, rules.capacity(fighter.sheet) - health);
      if (healed <= 0) return 0;
      const share = healed / (health + healed);
      return (
        -sign(fighter) *
        (healed / (group.health + healed) +
          (share * threat(fighter)) / (group.threat + (fighter.out ? threat(fighter) : 0)))
      );
    },
    idle(fighter, turns) {
      const spared = fighter.side === side ? theirs : ours;
      return (
        (sign(fighter) * turns * threat(fighter) * (1 + weights.nearer)) / Math.max(spared.health, threat(fighter))
      );
    },
  };
}
