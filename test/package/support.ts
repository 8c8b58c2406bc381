import { execFile, spawn } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { onTestFinished } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { cleanEnv, Site, tempFolder } from '../support/server.ts';

export const checkout = process.cwd();
/** As in a stranger's terminal: without what the npm running these tests has set. */
const env = Object.fromEntries(
  Object.entries(cleanEnv).filter(([name]) => !/^npm_(package|lifecycle|config_local_prefix)/.test(name)),
);
export const run = async (cwd: string, command: string, ...args: string[]) =>
  (await promisify(execFile)(command, args, { cwd, env })).stdout.trim();

export async function serve(folder: string, home: string) {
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

/** A new project with Rodada and a Socket.IO client installed. */
export async function install(source: (folder: string) => Promise<string>): Promise<string> {
  const folder = tempFolder();
  writeFileSync(join(folder, 'package.json'), '{"type": "module"}');
  await run(
    folder,
    'npm',
    'install',
    await source(folder),
    `socket.io-client@${manifest.devDependencies['socket.io-client']}`,
  );
  return folder;
}
