import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { pack, shortCodes, unpack } from '#shared/protocol/codec.ts';
import type { Update } from '#shared/protocol/messages.ts';
import phrases from '#shared/protocol/phrases-1.ts';
import { startTestServer } from '../support/server.ts';
import { throughJson } from '../support/table.ts';
import { sampleUpdates } from '../support/updates.ts';
import { duel, punch } from './support.ts';

const seed = Number(process.env.RODADA_SEED ?? 1);
const bytes = (text: string) => Buffer.byteLength(JSON.stringify(text));

/** Text that is made of the codec's own characters and phrases, among any others. */
const awkward = fc
  .array(
    fc.oneof(
      fc.string({ unit: 'binary' }),
      fc.constantFrom(...shortCodes, '~', '\\', '\ud800', 'Ā', 'Ͽ', '\n'),
      fc.constantFrom(...phrases),
    ),
  )
  .map((parts) => parts.join(''));

const saying = (...texts: string[]) =>
  ({ seq: 1, patch: [], events: texts.map((text) => ({ type: 'said', text })) }) as unknown as Update;

test('any update comes back as it was, whatever people have typed', () => {
  const anything = fc.oneof(
    fc.jsonValue(),
    fc.dictionary(awkward, awkward),
    awkward.map((text) => saying(text)),
  );
  fc.assert(
    fc.property(
      anything,
      (value) => void expect(JSON.stringify(unpack(pack(value as Update)))).toBe(JSON.stringify(value)),
    ),
    { seed, numRuns: 2000 },
  );
});

test('a guess makes a message no shorter for matching a secret in it', () => {
  fc.assert(
    fc.property(awkward, fc.stringMatching(/^[0-9]{8}$/), (guess, other) => {
      const cost = (secret: string) =>
        bytes(pack(saying(secret, guess + '12345678'))) - bytes(pack(saying(secret, '')));
      expect(cost('12345678')).toBe(cost(other));
    }),
    { seed },
  );
});

test('fights that the phrases were not made from shrink to under 250 bytes an update', async () => {
  const updates = await sampleUpdates(99, 1);
  const packed = updates.map(pack);
  expect(packed.map(unpack)).toEqual(throughJson(updates));
  expect(packed.reduce((total, each) => total + bytes(each), 0) / updates.length).toBeLessThan(250);
});

test('version 1 never changes, and each of its phrases has a character', () => {
  expect(createHash('sha256').update(phrases.join('\n')).digest('hex').slice(0, 16)).toBe('df9d46d2c143a726');
  expect(0x100 + phrases.length).toBeLessThanOrEqual(0x400);
});

test('a client gets the form that it asks for, and both forms say the same to each audience', async () => {
  const server = await startTestServer();
  const { table, keys, gm, ana, bia, spectator, mira, settled } = await duel(server);
  const twins = await Promise.all(
    [keys.gm, keys.ana, keys.bia, keys.spectator].map(async (key, index) => {
      const client = await server.connect(table, key, { auth: { table: table.id, key, codec: 1 + index } });
      const heard: Update[] = [];
      client.socket.on('u', (packed) => heard.push(unpack(packed)));
      return { client, heard };
    }),
  );
  const began = await gm.do({ type: 'say', text: 'For Ana~', to: [ana.you.seat] });
  await gm.do({ type: 'setNotes', notes: 'Secret' });
  await ana.do(punch(ana, mira));
  await Promise.all([settled(), ...twins.map(({ client }) => client.settled())]);
  expect(twins.map(({ heard }) => heard)).toEqual(
    [gm, ana, bia, spectator].map(({ updates }) => updates.filter(({ seq }) => seq >= began)),
  );
  expect([twins.map(({ heard }) => heard.length), twins.flatMap(({ client }) => client.updates)]).toEqual([
    [3, 2, 1, 1],
    [],
  ]);
});
