import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { tempFolder } from '../support/server.ts';

/** A tiny checkout, with an `npm` that only says how it was called and leaves a build behind. */
function checkout() {
  const root = tempFolder();
  const write = (path: string, text: string) => {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text, { mode: 0o755 });
  };
  const packages = {
    '': {},
    'node_modules/a': { version: '1.0.0' },
    'node_modules/b': { version: '1.0.0', optional: true },
  };
  write('package.json', '{ "type": "module" }');
  write('package-lock.json', JSON.stringify({ packages }));
  write('server/bin/setup.js', readFileSync('server/bin/setup.js', 'utf8'));
  write('shared/rule.ts', 'one');
  write(
    'tools/npm',
    '#!/bin/sh\nmkdir -p dist/client dist/server\ntouch dist/client/index.html dist/server/cli.js\nexit $STATUS',
  );
  const setup = (step: string, STATUS = '0', NODE_OPTIONS = '') => {
    const env = { PATH: `${join(root, 'tools')}:${process.env.PATH}`, STATUS, NODE_OPTIONS };
    const { status, stderr } = spawnSync(process.execPath, [join(root, 'server/bin/setup.js'), step], { env });
    return [status, String(stderr).trim()];
  };
  return { root, write, setup };
}

const nothing = [0, ''];
const posix = test.skipIf(process.platform === 'win32');

posix('install runs only when a package is missing or at another version', () => {
  const { write, setup } = checkout();
  const installs = [0, '> npm ci --include=dev --ignore-scripts'];
  expect(setup('install')).toEqual(installs);
  write('node_modules/a/package.json', '{ "version": "0.9.0" }');
  expect(setup('install')).toEqual(installs);
  write('node_modules/a/package.json', '{ "version": "1.0.0" }');
  expect(setup('install')).toEqual(nothing);
});

posix.each(['android', 'freebsd'])('install says that it cannot work on %s, before npm would fail', (platform) => {
  const pretend = encodeURIComponent(`Object.defineProperty(process, 'platform', { value: '${platform}' })`);
  expect(checkout().setup('install', '0', `--import=data:text/javascript,${pretend}`)).toEqual([
    1,
    expect.stringMatching(`^Rodada does not run on ${platform}: its SQLite[^\n]*$`),
  ]);
});

posix('build runs only when the sources say something new, or the last build is not whole', () => {
  const { root, write, setup } = checkout();
  const builds = [0, '> npm run build'];
  expect(setup('build')).toEqual(builds);
  utimesSync(join(root, 'shared/rule.ts'), 1, 1);
  expect(setup('build')).toEqual(nothing);
  rmSync(join(root, 'dist/server'), { recursive: true });
  expect(setup('build')).toEqual(builds);
  write('shared/rule.ts', 'two');
  expect(setup('build', '3')).toEqual([3, '> npm run build']);
  write('shared/rule.ts', 'one');
  expect(setup('build')).toEqual(builds);
});
