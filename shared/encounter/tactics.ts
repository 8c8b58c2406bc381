// What a rule set tells the computer player about its moves. It loads apart from the rules, since a page has no use for it.
import type { Fight, Fighter, Prompt, Rules } from './model.ts';

/** Turns what befalls a fighter into what that is worth to the side that is choosing. Bad for that side is below zero. */
export interface Scales {
  /** The damage that would put the fighter down. */
  left(fighter: Fighter): number;
  harm(fighter: Fighter, amount: number): number;
  heal(fighter: Fighter, amount: number): number;
  /** The fighter does no harm for so many turns. */
  idle(fighter: Fighter, turns: number): number;
  /** Roughly how many more rounds the fight will last. */
  rounds: number;
}

/** How a victim stands to an attack. Without a map the move itself says whether it is near. */
export interface Stance {
  cover: boolean;
  near?: boolean;
  /** It is made outside the attacker's turn. */
  opportunity?: boolean;
}

/** What a fighter can do, roughly and whoever the enemy. */
export interface Menace {
  /** Damage in a turn. */
  damage: number;
  /** Metres, counting those that the fighter can walk first. Melee fighters can be kept away from. */
  reach: number;
}

export interface Tactics<R extends Rules = Rules> {
  menace(sheet: R['sheet']): Menace;
  /** What a move that takes a target is expected to be worth, on one of those whom it falls on. */
  worth(fight: Fight<R>, user: Fighter<R>, move: R['move'], victim: Fighter<R>, stance: Stance, scales: Scales): number;
  /** How many of the turn's actions the move takes, or nothing if the computer is not to make it now. */
  actions(fight: Fight<R>, user: Fighter<R>, move: R['move']): number | undefined;
  defence(fight: Fight<R>, prompt: Prompt<R>, scales: Scales): R['move'];
}
