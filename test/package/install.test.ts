import { execFile, spawn } from 'node:child_process';
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { duelOfDocumentedBots } from '../support/documented-bot.ts';
import { cleanEnv, Site, tempFolder } from '../support/server.ts';

const checkout = process.cwd();
/** As in a stranger's terminal: without what the npm running these tests has set. */
const env = Object.fromEntries(
  Object.entries(cleanEnv).filter(([name]) => !/^npm_(package|lifecycle|config_local_prefix)/.test(name)),
);
const run = async (cwd: string, command: string, ...args: string[]) =>
  (await promisify(execFile)(command, args, { cwd, env })).stdout.trim();

const sources = {
  'the tarball': async (folder: string) =>
    join(folder, await run(checkout, 'npm', 'pack', '--silent', '--pack-destination', folder)),
  // Only what is committed gets installed this way.
  'a git URL': async () => `git+${pathToFileURL(checkout)}#${await run(checkout, 'git', 'rev-parse', 'HEAD')}`,
};

async function serve(folder: string, home: string) {
  const site = new Site();
  const options = { cwd: folder, env: { ...env, XDG_DATA_HOME: home }, detached: true };
  const npx = spawn('npx', ['rodada', '--port', '0', '--no-rate-limit'], options);
  // The whole group, since npx starts the server through a shell.
  onTestFinished(() => void (npx.pid && process.kill(-npx.pid, 'SIGKILL')));
  let output = '';
  for await (const chunk of npx.stdout.iterator({ destroyOnReturn: false })) {
    site.url = /running at (\S+)\n/.exec((output += chunk))?.[1] ?? '';
    if (site.url) return site;
  }
  throw new Error(`The server did not start: ${output}`);
}

const typedBot = `
import { optionsFor, type Snapshot } from 'rodada/rules';
export const types = ({ view }: Snapshot): string[] =>
  view.fight.prompts.flatMap((prompt) => optionsFor(view, prompt)).map(({ move }) => move.type);
// @ts-expect-error A view has no such field, so its type is not \`any\`.
export const wrong = ({ view }: Snapshot) => view.fight.nothing;
`;

test.each(Object.entries(sources))('installed from %s, it serves a table that can be played', async (_name, source) => {
  const [folder, home] = [tempFolder(), tempFolder()];
  writeFileSync(join(folder, 'package.json'), '{"type": "module"}');
  await run(
    folder,
    'npm',
    'install',
    await source(folder),
    `socket.io-client@${manifest.devDependencies['socket.io-client']}`,
  );

  expect(await run(folder, 'npx', 'rodada', '--version')).toContain(manifest.version);
  expect(await run(folder, 'npx', 'rodada', '--help')).toContain('--port');
  await expect(run(folder, 'npx', 'rodada', '--prot')).rejects.toMatchObject({
    stderr: expect.stringContaining('--prot'),
  });

  const site = await serve(folder, home);
  const script = /src="(\/assets\/[^"]+)"/.exec((await site.get('/')).text)?.[1] ?? 'no script';
  expect((await site.get(script)).status).toBe(200);
  await duelOfDocumentedBots(site, folder);
  expect(existsSync(join(home, 'rodada', 'rodada.db'))).toBe(true);

  writeFileSync(join(folder, 'bot.ts'), typedBot);
  await run(folder, join(checkout, 'node_modules/.bin/tsc'), '--noEmit', '--strict', '--module', 'nodenext', 'bot.ts');
});
