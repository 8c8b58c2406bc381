import { createHmac, hash, randomBytes, randomInt } from 'node:crypto';
import type { Draw, Proof } from '#shared/dice/model.ts';
import { facesFrom } from '#shared/dice/proof.ts';
import type { Dice } from '#shared/encounter/ruleset.ts';

/** Part of the stored format: a table's place in its chains is worked out from its number of rolls. */
export const chainLength = 64;
const linkBytes = 32;

export const newDiceSecret = (): string => randomBytes(linkBytes).toString('base64url');

export interface CommandDice {
  dice: Dice;
  /** Undefined while no public die has been drawn. */
  proof(): Proof | undefined;
}

/** An endless run of short hash chains, all derived from one secret, so that a roll has nothing extra to store. */
export class Chain {
  /** Kept as text: a small `Buffer` would keep the whole 8 kB pool that it was cut from. */
  readonly #secret: string;
  /** The commitment of chain number `#built`, then its links in the order in which they are revealed. */
  readonly #links = Buffer.alloc((chainLength + 1) * linkBytes);
  #built = -1;

  constructor(secret: string) {
    this.#secret = secret;
  }

  commitment(rolls: number): string {
    return this.#link(rolls, 0).toString('base64url');
  }

  /** The dice for one command, after `rolls` links have been revealed. */
  diceFor(rolls: number, nonce: string): CommandDice {
    let proof: Proof | undefined;
    let draw: Draw | undefined;
    const dice: Dice = (sides, { secret }) => {
      if (secret) return randomInt(1, sides + 1);
      if (!proof || !draw) {
        const link = Buffer.from(this.#link(rolls, 1));
        draw = facesFrom((block) => createHmac('sha256', link).update(`${nonce}:${block}`).digest());
        proof = { link: link.toString('base64url'), nonce, dice: [] };
        if ((rolls + 1) % chainLength === 0) proof.next = this.commitment(rolls + 1);
      }
      const face = draw(sides);
      proof.dice.push([sides, face]);
      return face;
    };
    return { dice, proof: () => proof };
  }

  #link(rolls: number, ahead: 0 | 1): Buffer {
    const chain = Math.floor(rolls / chainLength);
    if (chain !== this.#built) this.#build(chain);
    const start = ((rolls % chainLength) + ahead) * linkBytes;
    return this.#links.subarray(start, start + linkBytes);
  }

  #build(chain: number): void {
    let link = createHmac('sha256', Buffer.from(this.#secret, 'base64url')).update(`chain:${chain}`).digest();
    for (let place = chainLength; place >= 0; place--) {
      link.copy(this.#links, place * linkBytes);
      link = hash('sha256', link, 'buffer');
    }
    this.#built = chain;
  }
}
