import { existsSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join, sep } from 'node:path';
import { fileURLToPath } from 'node:url';

const packageAbove = (folder: string): string =>
  existsSync(join(folder, 'package.json')) || folder === dirname(folder) ? folder : packageAbove(dirname(folder));

/** This file runs both from the sources and from the bundle, at different depths. */
const root = packageAbove(dirname(fileURLToPath(import.meta.url)));

export const builtClient = join(root, 'dist', 'client');

export const builtImportWorker = join(root, 'dist', 'server', 'import-worker.js');

export const version = (): string => JSON.parse(readFileSync(join(root, 'package.json'), 'utf8')).version;

function userDataFolder(env: NodeJS.ProcessEnv): string {
  if (process.platform === 'win32') return env.LOCALAPPDATA || join(homedir(), 'AppData', 'Local');
  if (process.platform === 'darwin') return join(homedir(), 'Library', 'Application Support');
  return env.XDG_DATA_HOME || join(homedir(), '.local', 'share');
}

/** An installed package is replaced on upgrade, so only a checkout keeps the tables beside the code. */
export function defaultDataFolder(env: NodeJS.ProcessEnv): string {
  const checkout = existsSync(join(root, 'server', 'cli.ts')) && !root.split(sep).includes('node_modules');
  return checkout ? join(root, 'data') : join(userDataFolder(env), 'rodada');
}
