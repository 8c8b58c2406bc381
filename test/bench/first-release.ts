import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { options } from './options.ts';
import { dataFolder, ServerProcess } from './processes.ts';

export const firstRelease = '800df34';

const checkout = fileURLToPath(new URL('../..', import.meta.url));
const folder = join(checkout, 'test/output', firstRelease);

/** From the git history, with today's libraries, so that only Rodada's own code differs. It is kept for the next run. */
function build(): void {
  const done = join(folder, 'built');
  if (existsSync(done)) return;
  mkdirSync(folder, { recursive: true });
  const input = execFileSync('git', ['archive', firstRelease, '.', ':!test'], { cwd: checkout, maxBuffer: 2 ** 28 });
  execFileSync('tar', ['-x'], { cwd: folder, input });
  if (!existsSync(join(folder, 'node_modules')))
    symlinkSync(join(checkout, 'node_modules'), join(folder, 'node_modules'), 'junction');
  for (const flags of [[], ['--ssr']])
    execFileSync(process.execPath, ['node_modules/vite/bin/vite.js', 'build', ...flags], {
      cwd: folder,
      stdio: 'pipe',
    });
  writeFileSync(done, '');
}

/** A smoke run builds nothing, and so leaves out whatever is compared with the first release. */
export const withFirstRelease = !options.smoke;

// Before any bot connects: a server drops one that answers no ping while this blocks.
if (withFirstRelease) build();

export function startFirstRelease(store = ['--data', dataFolder()]): Promise<ServerProcess> {
  return ServerProcess.start(join(folder, 'server/bin/rodada.js'), ['--port', '0', '--no-rate-limit', ...store]);
}
