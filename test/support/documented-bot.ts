import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { expect, onTestFinished } from 'vitest';
import { rulesetOf } from '#shared/rulesets/registry.ts';
import type { Site } from './server.ts';

/** Two copies of the bot on a protocol `page` fight an example, with the packages that `folder` resolves. */
export async function duelOfDocumentedBots(
  site: Site,
  folder: string,
  { page = 'docs/protocol.md', ruleset = 'sons-of-freedom', onMap = false } = {},
) {
  const source = readFileSync(page, 'utf8').split('## A bot')[1].split('```js\n')[1].split('```')[0];
  const { exampleTable, exampleOnMap } = await rulesetOf(ruleset).examples();
  const { fighters, ...example } = (onMap ? exampleOnMap : exampleTable)('en');
  // The two whom players may take, face to face.
  const duellists = fighters.filter(({ claimable }) => claimable).map((each, side) => ({ ...each, side: 'AB'[side] }));
  const table = await site.createTable({ ...example, ruleset, fighters: duellists });
  const gm = await site.connect(table, table.keys.gm);
  const args = ['--input-type=module', '--eval', source, 'bot.mjs', `${site.url}/t/${table.id}#${table.keys.player}`];
  const bots = [1, 2].map(() => promisify(execFile)(process.execPath, args, { cwd: folder }));
  onTestFinished(() => bots.forEach(({ child }) => child.kill()));

  await Promise.race([...bots, gm.until(({ view }) => Object.keys(view.owners).length === 2)]);
  await gm.do({ type: 'start' });
  await Promise.all(bots);
  expect((await gm.event('fightEnded')).winners).toHaveLength(1);
}
