import { expect, test } from 'vitest';
import { punch } from '../server/support.ts';
import { Ear } from '../support/audience.ts';
import { sql } from '../support/postgres.ts';
import { startTestServer } from '../support/server.ts';
import { splitDuel, usePostgres } from './support.ts';

const postgres = usePostgres();

async function audienceOnTwo() {
  const databaseUrl = await postgres().createDatabase();
  const start = () => startTestServer({ databaseUrl });
  const [one, two] = [await start(), await start()];
  const party = await splitDuel(one, two, { audienceChat: true });
  const [near, far] = [await Ear.spectator(one, party.table, 'near'), await Ear.spectator(two, party.table, 'far')];
  return { ...party, databaseUrl, start, one, two, near, far, master: await Ear.of(party.gm) };
}

test('reactions, picks, lines and mutes cross between servers', async () => {
  const { table, one, gm, ana, mira, near, far, master } = await audienceOnTwo();
  await near.ask({ type: 'react', taps: { fire: 2 } });
  await far.ask({ type: 'react', taps: { fire: 3, love: 1 } });
  await Promise.all([near.pick('A'), far.pick('A'), far.say('Troll', '🔥'.repeat(200))]);
  for (const ear of [near, far, master]) {
    await ear.until(({ taps, said }) => taps.fire === 5 && said.length > 0);
    await ear.seesPicks('open A:2 B:0');
    expect([ear.taps, ear.said]).toEqual([{ fire: 5, love: 1 }, [`Troll: ${'🔥'.repeat(200)}`]]);
  }

  const moved = await Ear.spectator(one, table, 'far');
  await moved.pick('B');
  await far.seesPicks('open A:1 B:1');
  await master.ask({ type: 'mute', fan: far.fan });
  await far.until(() => far.latest('you')?.muted);
  expect([await far.say('Anjo'), await moved.say('Anjo')]).toEqual(['audience-muted', 'audience-muted']);

  await ana.do(punch(ana, mira));
  await far.seesPicks('closed A:1 B:1');
  await gm.do({ type: 'endFight' });
  await gm.do({ type: 'nextFight', keepDamage: false });
  await Promise.all([near, far].map((ear) => ear.seesPicks('open A:0 B:0')));
});

test('a server that starts later learns it all from the others', async () => {
  const { table, start, near, far, master } = await audienceOnTwo();
  // Together they need several notifications.
  const texts = Array.from({ length: 40 }, (_, index) => `${index} ${'語'.repeat(190)}`);
  for (const text of texts) await near.say('Zé', text);
  await Promise.all([near.pick('A'), far.pick('B'), far.say('Troll')]);
  await master.until(({ said }) => said.length === 41);
  await master.ask({ type: 'mute', fan: far.fan });
  await far.until(() => far.latest('you')?.muted);

  const late = await Ear.spectator(await start(), table, 'far');
  await late.until(({ said }) => said.length >= 40 && late.latest('you')?.muted);
  await late.seesPicks('open A:1 B:1');
  expect(late.said).toEqual(texts.map((text) => `Zé: ${text}`));
});

test('what was said while the servers could not hear each other arrives afterwards', async () => {
  const { databaseUrl, near, far } = await audienceOnTwo();
  await sql(
    databaseUrl,
    'SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE datname = current_database() AND pid <> pg_backend_pid()',
  );
  expect([await near.say('Zé', 'alô?'), await far.pick('B')]).toEqual(['ok', 'ok']);
  await Promise.all([far.until(({ said }) => said.includes('Zé: alô?')), near.seesPicks('open A:0 B:1')]);
});
