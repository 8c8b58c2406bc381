// Loaded before a spawned server, so that its dice follow a seed. The product itself has no way to seed them.
import crypto from 'node:crypto';
import { syncBuiltinESMExports } from 'node:module';

const seed = new URL(import.meta.url).searchParams.get('seed');
const { randomBytes, randomInt } = crypto;

function stream(name) {
  let drawn = 0;
  return () =>
    crypto
      .createHash('sha256')
      .update(`${seed}:${name}:${(drawn += 1)}`)
      .digest();
}
const [nextChain, nextSecretDie] = [stream('chain'), stream('secret')];

// A table's dice secret is the only 32-byte draw, and a secret die the only draw with two bounds. Keys stay random.
crypto.randomBytes = (size, ...rest) => (size === 32 && rest.length === 0 ? nextChain() : randomBytes(size, ...rest));
crypto.randomInt = (min, max) =>
  max === undefined ? randomInt(min) : min + (nextSecretDie().readUInt32BE() % (max - min));
syncBuiltinESMExports();
