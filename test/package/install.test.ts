import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { duelOfDocumentedBots } from '../support/documented-bot.ts';
import { tempFolder } from '../support/server.ts';
import { checkout, install, run, serve } from './support.ts';
import manifest from '../../package.json' with { type: 'json' };

const sources = {
  'the tarball': async (folder: string) =>
    join(folder, await run(checkout, 'npm', 'pack', '--silent', '--pack-destination', folder)),
  // Only what is committed gets installed this way.
  'a git URL': async () => `git+${pathToFileURL(checkout)}#${await run(checkout, 'git', 'rev-parse', 'HEAD')}`,
};

const typedBot = `
import { optionsFor, type Snapshot, type Square, walksFor } from 'rodada/rules';
export const types = ({ view }: Snapshot): string[] =>
  view.fight.prompts.flatMap((prompt) => optionsFor(view, prompt)).map(({ move }) => move.type);
export const ends = ({ view }: Snapshot): Square[] =>
  view.fight.prompts.flatMap((prompt) => walksFor(view, prompt)).map(({ at }) => at);
// @ts-expect-error A view has no such field, so its type is not \`any\`.
export const wrong = ({ view }: Snapshot) => view.fight.nothing;
`;

test.each(Object.entries(sources))('installed from %s, it serves a table that can be played', async (_name, source) => {
  const [folder, home] = [await install(source), tempFolder()];

  expect(await run(folder, 'npx', 'rodada', '--version')).toContain(manifest.version);
  expect(await run(folder, 'npx', 'rodada', '--help')).toContain('--port');
  await expect(run(folder, 'npx', 'rodada', '--prot')).rejects.toMatchObject({
    stderr: expect.stringContaining('--prot'),
  });

  const site = await serve(folder, home);
  const script = /src="(\/assets\/[^"]+)"/.exec((await site.get('/')).text)?.[1] ?? 'no script';
  expect((await site.get(script)).status).toBe(200);
  expect((await site.get('/manual/jogar')).text).toContain('<html lang="pt-BR">');
  for (const onMap of [false, true]) await duelOfDocumentedBots(site, folder, { onMap });
  expect(existsSync(join(home, 'rodada', 'rodada.db'))).toBe(true);

  writeFileSync(join(folder, 'bot.ts'), typedBot);
  await run(folder, join(checkout, 'node_modules/.bin/tsc'), '--noEmit', '--strict', '--module', 'nodenext', 'bot.ts');
});
