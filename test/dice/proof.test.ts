import { createHash, createHmac } from 'node:crypto';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { Die, Draw, Proof } from '#shared/dice/model.ts';
import { checkProof, commitmentAfter, drawFromLink, facesFrom, hashLink } from '#shared/dice/proof.ts';
import { seededDraw } from '#shared/dice/seeded.ts';

const sha256 = (data: string | Uint8Array) => createHash('sha256').update(data).digest();

/** The documented rule, written again on Node's own crypto. */
function referenceDice(link: Uint8Array, nonce: string, sidesList: number[]): Die[] {
  const blocks = Array.from({ length: 32 }, (_, j) => createHmac('sha256', link).update(`${nonce}:${j}`).digest());
  const stream = Buffer.concat(blocks);
  let offset = 0;
  return sidesList.map((sides) => {
    for (;;) {
      const word = stream.readUInt32BE(4 * offset++);
      if (word < Math.floor(2 ** 32 / sides) * sides) return [sides, (word % sides) + 1];
    }
  });
}

const secret = sha256('a link');
const commitment = sha256(secret).toString('base64url');
const otherLink = sha256('another link').toString('base64url');
const proof: Proof = {
  link: secret.toString('base64url'),
  nonce: 'command-1',
  dice: referenceDice(secret, 'command-1', [20, 6, 6, 100]),
};

test('links and faces agree with node:crypto', () => {
  const bytes = fc.uint8Array({ minLength: 32, maxLength: 32 });
  const sides = fc.array(fc.integer({ min: 1, max: 10_000 }), { maxLength: 100, size: 'max' });
  fc.assert(
    fc.property(bytes, fc.string({ unit: 'binary' }), sides, (key, nonce, sidesList) => {
      const link = Buffer.from(key).toString('base64url');
      const dice = referenceDice(key, nonce, sidesList);
      expect(hashLink(link)).toBe(sha256(key).toString('base64url'));
      expect(checkProof(hashLink(link), { link, nonce, dice })).toBeNull();
      expect(sidesList.map(drawFromLink(link, nonce))).toEqual(dice.map(([, face]) => face));
    }),
    { seed: 1, numRuns: 200 },
  );
});

test('words that would favour low faces are skipped, even across blocks', () => {
  const firstUnfair = 2 ** 32 - 4;
  const words = Buffer.alloc(64, 0xff);
  words.writeUInt32BE(firstUnfair - 1, 0);
  words.writeUInt32BE(firstUnfair, 4);
  words.writeUInt32BE(8, 36);
  const draw = facesFrom((index) => words.subarray(32 * index, 32 * index + 32));
  expect([draw(6), draw(6)]).toEqual([6, 3]);
});

test.each([0, -1, 1.5, NaN, 2 ** 33])('a die of %d sides is an error, not an endless search', (sides) => {
  expect(() => drawFromLink(proof.link, 'n')(sides)).toThrow(RangeError);
});

test('a change to any face is caught', () => {
  expect(checkProof(commitment, proof)).toBeNull();
  for (const [index, [sides, face]] of proof.dice.entries()) {
    const dice = proof.dice.with(index, [sides, (face % sides) + 1]);
    expect(checkProof(commitment, { ...proof, dice })).toBe('wrong-face');
  }
});

test('a changed nonce or link is caught', () => {
  expect(checkProof(commitment, { ...proof, nonce: 'command-2' })).toBe('wrong-face');
  expect(checkProof(commitment, { ...proof, link: otherLink })).toBe('broken-link');
});

test('a link has one spelling', () => {
  const respelt = proof.link.slice(0, -1) + String.fromCharCode(proof.link.charCodeAt(42) + 1);
  expect(Buffer.from(respelt, 'base64url')).toEqual(secret);
  expect(checkProof(commitment, { ...proof, link: respelt })).toBe('broken-link');
});

test('a roll cut from the record breaks the chain', () => {
  const earlierCommitment = hashLink(commitment);
  const cut: Proof = { link: commitment, nonce: 'command-0', dice: [] };
  expect(checkProof(earlierCommitment, cut)).toBeNull();
  expect(checkProof(commitmentAfter(cut), proof)).toBeNull();
  expect(checkProof(earlierCommitment, proof)).toBe('broken-link');
});

test('the last link of a chain hands over to the next chain', () => {
  const last = { ...proof, next: otherLink };
  expect(checkProof(commitment, last)).toBeNull();
  expect(commitmentAfter(last)).toBe(otherLink);
});

test.each([
  [{ link: 7 }, 'broken-link'],
  [{ link: '' }, 'broken-link'],
  [{ next: 'short' }, 'broken-link'],
  [{ nonce: null }, 'wrong-face'],
  [{ dice: 'none' }, 'wrong-face'],
  [{ dice: [null] }, 'wrong-face'],
  [{ dice: [[0, 1]] }, 'wrong-face'],
  [{ dice: [[1e30, 1]] }, 'wrong-face'],
])('a proof with %j is a %s', (damage, verdict) => {
  expect(checkProof(commitment, JSON.parse(JSON.stringify({ ...proof, ...damage })))).toBe(verdict);
});

test('arbitrary JSON is never a proof', () => {
  fc.assert(
    fc.property(fc.json(), (json) => checkProof(commitment, JSON.parse(json)) === 'broken-link'),
    { seed: 1 },
  );
});

/** Walks a chain, drawing ten dice from each link. */
function chainDraw(): Draw {
  let link = proof.link;
  let draw = drawFromLink(link, 'roll');
  let drawn = 0;
  return (sides) => {
    if (++drawn % 10 === 0) {
      link = hashLink(link);
      draw = drawFromLink(link, 'roll');
    }
    return draw(sides);
  };
}

// A fair die exceeds these critical values once in a thousand seeds.
test.each([
  ['chain', 6, 20.52, chainDraw()],
  ['chain', 20, 43.82, chainDraw()],
  ['seeded', 20, 43.82, seededDraw(1)],
])('%s dice of %i sides have a chi-square below %d', (_, sides, critical, draw) => {
  const faces = Array.from({ length: 60_000 }, () => draw(sides));
  const expected = faces.length / sides;
  const counts = Array.from({ length: sides }, (_, index) => faces.filter((face) => face === index + 1).length);
  expect(counts.reduce((sum, count) => sum + count)).toBe(faces.length);
  expect(counts.reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0)).toBeLessThan(critical);
});
