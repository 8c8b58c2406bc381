import type { Who } from '../../encounter/events.ts';
import type { FighterId } from '../../encounter/model.ts';
import type { Ruleset } from '../../encounter/ruleset.ts';

export type Contradiction =
  | 'out-of-place'
  | 'wrong-undo'
  | 'wrong-roll'
  | 'missing-numbers'
  | 'wrong-attack'
  | 'wrong-hit'
  | 'wrong-critical'
  | 'wrong-damage'
  | 'wrong-test'
  | 'wrong-fall'
  | 'wrong-winner'
  | 'other-telling'
  | 'other-table';

export class Contradicted extends Error {
  constructor(readonly contradiction: Contradiction) {
    super(contradiction);
  }
}

export function demand(holds: unknown, otherwise: Contradiction): asserts holds {
  if (!holds) throw new Contradicted(otherwise);
}

/** What a log has told of a fighter. An absent field is one that it has not told, and nothing is concluded from it. */
export interface Figure {
  /** As last named in this fight. */
  who?: Who;
  /** `unseen` is removed or hidden. */
  place?: 'standing' | 'down' | 'left' | 'unseen';
  veiled?: boolean;
}

export interface OpenAttack {
  attacker: FighterId;
  total: number;
  /** Nobody gains or suffers a critical. */
  blast?: true;
  /** Once it is defended and waits for a verdict. A defender who did not roll has no total. */
  defence?: { total?: number };
}

/** A blast is an attack on each of the caught, all in one exchange. */
export const attackKey = (exchange: number, defender: Who): string => `${exchange} ${defender.id}`;

/** What follows from a log up to some entry. */
export interface Story {
  phase: 'setup' | 'fighting' | 'over';
  began: number | null;
  round: number;
  winner: string | null;
  /** The latest action known to have moved the fight on. An undo cannot reach past it. */
  action: number;
  /** By `attackKey`. */
  attacks: Record<string, OpenAttack>;
  figures: Record<FighterId, Figure>;
}

/** What the checks of one entry share. */
export interface StoryContext {
  story: Story;
  rules: Ruleset;
  /** The GMs' telling, in which nothing is veiled. */
  isFull: boolean;
}
