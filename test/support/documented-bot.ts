import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { expect, onTestFinished } from 'vitest';
import { rulesetOf } from '#shared/rulesets/registry.ts';
import type { Site } from './server.ts';

const page = readFileSync(new URL('../../docs/protocol.md', import.meta.url), 'utf8');
const source = page.split('## A bot')[1].split('```js\n')[1].split('```')[0];

/** Two copies of the protocol page's bot fight the example duel, with the packages that `folder` resolves. */
export async function duelOfDocumentedBots(site: Site, folder: string) {
  const { exampleTable } = await rulesetOf('sons-of-freedom').examples();
  const table = await site.createTable(exampleTable('en'));
  const gm = await site.connect(table, table.keys.gm);
  const args = ['--input-type=module', '--eval', source, 'bot.mjs', `${site.url}/t/${table.id}#${table.keys.player}`];
  const bots = [1, 2].map(() => promisify(execFile)(process.execPath, args, { cwd: folder }));
  onTestFinished(() => bots.forEach(({ child }) => child.kill()));

  await Promise.race([...bots, gm.until(({ view }) => Object.keys(view.owners).length === 2)]);
  await gm.do({ type: 'start' });
  await Promise.all(bots);
  expect((await gm.event('fightEnded')).winners).toHaveLength(1);
}
