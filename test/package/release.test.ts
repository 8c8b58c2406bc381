// The first release itself, installed from this repository's history, against today's server.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { releasedData, tables } from '../formats/tables.ts';
import { duelOfDocumentedBots } from '../support/documented-bot.ts';
import { spawnServer, tempFolder } from '../support/server.ts';
import { checkout, install, run, serve } from './support.ts';

const firstRelease = '800df34';

test('the first release’s bot, reads and command line meet today’s server', async () => {
  const commit = await run(checkout, 'git', 'rev-parse', firstRelease);
  const folder = await install(async () => `git+${pathToFileURL(checkout)}#${commit}`);
  const today = await spawnServer({ data: releasedData() });

  const page = join(folder, 'node_modules/rodada/docs/protocol.md');
  for (const { ruleset } of tables) await duelOfDocumentedBots(today, folder, { page, ruleset });

  const home = tempFolder();
  await run(folder, 'npx', 'rodada', 'restore', join(releasedData(), 'rodada.db'), '--data', join(home, 'rodada'));
  const released = await serve(folder, home);
  const withoutAdditions = (text: string) =>
    JSON.parse(text, (key, value) => {
      if (key === 'fight' && value.phase) delete value.memo;
      if (key === 'settings')
        return {
          ...value,
          computerDelay: undefined,
          timerRuns: undefined,
          practice: undefined,
          audience: undefined,
          audienceChat: undefined,
        };
      if (key === 'houseRules') delete value.blasts;
      return key === 'patch' ? value.filter(({ path }: { path: string[] }) => path[1] !== 'memo') : value;
    });
  for (const { id, keys } of tables) {
    for (const key of [keys.gm, keys.ana, keys.spectator]) {
      for (const route of ['', '/log?limit=1000', '/fights', '/replay?after=1']) {
        const [was, is] = await Promise.all(
          [released, today].map((site) => site.get(`/api/tables/${id}${route}`, key)),
        );
        expect(sorted(withoutAdditions(is.text))).toEqual(sorted(was.body));
      }
    }
  }

  await today.kill('SIGTERM');
  await expect(run(folder, 'npx', 'rodada', '--port', '0', '--data', today.data)).rejects.toMatchObject({
    stderr: expect.stringContaining('written by a newer Rodada'),
  });
});

/** The patches of one update touch different paths, so their order means nothing. */
const sorted = (page: unknown) =>
  JSON.parse(JSON.stringify(page), (key, value) =>
    key === 'patch'
      ? value.toSorted((a: { path: string[] }, b: { path: string[] }) => a.path.join().localeCompare(b.path.join()))
      : value,
  );
