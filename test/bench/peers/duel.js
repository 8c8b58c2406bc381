// The peers' game: Rodada's example fighters take turns to attack and defend, by rules far simpler than its own.

export function attack(fight, target, face) {
  fight.target = target;
  fight.attack = face + 5;
}

export function defend(fight, face) {
  const defender = fight.fighters[fight.target];
  fight.defence = face + 4;
  defender.damage += Math.max(0, fight.attack - fight.defence);
  fight.turn = (fight.turn + 1) % fight.fighters.length;
  if (defender.damage >= 10) fight.fighters.forEach((fighter) => (fighter.damage = 0));
}
