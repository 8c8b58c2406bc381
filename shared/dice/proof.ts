// Pages served over plain http have no `crypto.subtle`, so the hashes come from a library.
import { hmac } from '@noble/hashes/hmac.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { utf8ToBytes } from '@noble/hashes/utils.js';
import { fromBase64url, toBase64url } from './base64url.ts';
import type { Draw, Proof } from './model.ts';

const wordValues = 2 ** 32;
const wordsPerBlock = 8;

/** The one spelling of 32 bytes: the last character has two spare bits, which must be zero. */
const isLink = (value: unknown): boolean => typeof value === 'string' && /^[\w-]{42}[AEIMQUYcgkosw048]$/.test(value);

const isDrawable = (sides: number): boolean => Number.isInteger(sides) && sides >= 1 && sides <= wordValues;

export const hashLink = (link: string): string => toBase64url(sha256(fromBase64url(link)));

/** Draws dice from the big-endian words of 32-byte blocks, skipping the words that would favour low faces. */
export function facesFrom(block: (index: number) => Uint8Array): Draw {
  let words: DataView | undefined;
  let taken = 0;

  function nextWord(): number {
    if (!words || taken % wordsPerBlock === 0) {
      const bytes = block(taken / wordsPerBlock);
      words = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
    }
    return words.getUint32((taken++ % wordsPerBlock) * 4);
  }

  return (sides) => {
    if (!isDrawable(sides)) throw new RangeError(`A die cannot have ${sides} sides`);
    const fairBelow = wordValues - (wordValues % sides);
    let word = nextWord();
    while (word >= fairBelow) word = nextWord();
    return 1 + (word % sides);
  };
}

export function drawFromLink(link: string, nonce: string): Draw {
  const key = fromBase64url(link);
  return facesFrom((index) => hmac(sha256, key, utf8ToBytes(`${nonce}:${index}`)));
}

/** Null when the proof holds. Proofs come from the network and from files, so their shape is not trusted. */
export function checkProof(commitment: string, proof: Proof): 'broken-link' | 'wrong-face' | null {
  if (!isLink(proof?.link) || hashLink(proof.link) !== commitment) return 'broken-link';
  if (proof.next !== undefined && !isLink(proof.next)) return 'broken-link';
  if (typeof proof.nonce !== 'string' || !Array.isArray(proof.dice)) return 'wrong-face';

  const draw = drawFromLink(proof.link, proof.nonce);
  const honest = proof.dice.every((die) => Array.isArray(die) && isDrawable(die[0]) && draw(die[0]) === die[1]);
  return honest ? null : 'wrong-face';
}

/** What the next proof's link must hash to. */
export const commitmentAfter = (proof: Proof): string => proof.next ?? proof.link;
