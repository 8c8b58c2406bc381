import { join } from 'node:path';
import { expect, test } from 'vitest';
import { duel, punch } from '../server/support.ts';
import { rodada, spawnServer, tempFolder } from '../support/server.ts';
import { defend, lookAway, put, standIns, subscribe } from './support.ts';

/** A server that was killed with an attack and a push committed, and neither delivered. */
async function killedWithMail() {
  const { discord, push, args } = await standIns();
  const server = await spawnServer({ args });
  const { table, path, keys, ana, bia, mira } = await duel(server);
  await subscribe(server, path, keys.bia, push, 'phone');
  await lookAway(bia);
  discord.always = push.always = 'hang';
  await put(server, `${path}/discord`, keys.gm, { url: discord.webhook(), locale: 'en' });
  await ana.do(punch(ana, mira));
  await Promise.all([discord, push].map((service) => service.until(({ requests }) => requests > 0)));
  await server.kill();
  discord.always = push.always = undefined;
  const allArrive = async () => {
    await Promise.all([discord.until(({ taken }) => taken.length === 2), push.until(({ taken }) => taken.length)]);
    expect([discord.text, push.told]).toEqual([
      expect.stringMatching(/now follows.*attacks/s),
      ['phone: Defend yourself'],
    ]);
  };
  return { server, table, keys, discord, args, allArrive };
}

test('what was committed before a kill is sent after it, with nobody connected and under the same push key', async () => {
  const { server, table, keys, discord, allArrive } = await killedWithMail();
  await server.start();
  await allArrive();
  const bia = await server.connect(table, keys.bia);
  await bia.do(defend(bia));
  await discord.until(({ text }) => text.includes('**Mira** to move'));
  expect(discord.taken).toHaveLength(3);
});

test.each(['backup', 'salvage'])('%s keeps the contacts, the push key and what was waiting', async (command) => {
  const { server, args, allArrive } = await killedWithMail();
  const [file, data] = [join(tempFolder(), 'copy.db'), tempFolder()];
  expect(rodada(command, file, '--data', server.data).stderr).toBe('');
  expect(rodada('restore', file, '--data', data).stderr).toBe('');
  await spawnServer({ data, args });
  await allArrive();
});
