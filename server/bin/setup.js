// Brings a checkout up to date before `npm start` and `npm test`. It runs before any package is installed.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

process.chdir(fileURLToPath(new URL('../..', import.meta.url)));

const sources = [
  'client',
  'docs',
  'server',
  'shared',
  'package.json',
  'package-lock.json',
  'tsconfig.json',
  'vite.config.ts',
];
const outputs = ['dist/client/index.html', 'dist/server/cli.js'];
const stamp = 'dist/.sources';

/** @type {(path: string) => string} */
const readOrEmpty = (path) => (existsSync(path) ? readFileSync(path, 'utf8') : '');

/** @type {(command: string) => void} */
function run(command) {
  console.error(`> ${command}`);
  // Standard output is left to the caller: `npm pack` and `npm run test:cases` print results there.
  const { status } = spawnSync(command, { shell: true, stdio: ['ignore', 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
}

/** @type {() => boolean} */
function matchesLockfile() {
  /** @type {Record<string, { version: string, optional?: boolean }>} */
  const locked = JSON.parse(readFileSync('package-lock.json', 'utf8')).packages;
  return Object.entries(locked).every(([folder, { version, optional }]) => {
    if (folder === '') return true;
    const manifest = readOrEmpty(join(folder, 'package.json'));
    // Optional packages are mostly binaries for other platforms.
    return manifest ? JSON.parse(manifest).version === version : optional;
  });
}

/** @type {(path: string) => string[]} */
function filesAt(path) {
  if (!existsSync(path)) return [];
  return statSync(path).isDirectory() ? readdirSync(path).flatMap((name) => filesAt(join(path, name))) : [path];
}

/** @type {() => string} */
function hashOfSources() {
  const hash = createHash('sha256');
  for (const file of sources.flatMap(filesAt).sort()) hash.update(`\0${file}\0`).update(readFileSync(file));
  return hash.digest('hex');
}

/** @type {Record<string, () => void>} */
const steps = {
  install() {
    // npm would refuse libsql here, with a message that names neither the cause nor the cure.
    if (!['darwin', 'linux', 'win32'].includes(process.platform)) {
      console.error(`Rodada does not run on ${process.platform}: its SQLite (the libsql package) has no build for it.`);
      process.exit(1);
    }
    if (!matchesLockfile()) run('npm ci --include=dev --ignore-scripts');
  },
  build() {
    const hash = hashOfSources();
    if (readOrEmpty(stamp) === hash && outputs.every(existsSync)) return;
    rmSync(stamp, { force: true });
    run('npm run build');
    writeFileSync(stamp, hash);
  },
};

for (const name of process.argv.slice(2)) {
  const step = steps[name];
  if (!step) {
    console.error(`There is no "${name}" step. The steps are: ${Object.keys(steps).join(', ')}.`);
    process.exit(1);
  }
  step();
}
