import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { describe, expect, test } from 'vitest';
import { flags, readConfig } from '../../server/config.ts';
import { localUrl, reachOf } from '../../server/network.ts';
import { databaseFile } from '../../server/store/sqlite/folder.ts';
import { openSqliteStore } from '../../server/store/sqlite/store.ts';
import { freePort } from '../support/program.ts';
import { bin, cleanEnv, expectPlainFailure, rodada, spawnServer, tempFolder } from '../support/server.ts';
import { gather, say } from './support.ts';

test('--help lists every flag, and --version prints the version', () => {
  const { status, stdout } = rodada('--help');
  expect(status).toBe(0);
  for (const [flag, { env }] of Object.entries(flags)) expect(stdout).toMatch(new RegExp(`--${flag} .*${env}`));
  expect(rodada('--version').stdout).toBe(`${JSON.parse(readFileSync('package.json', 'utf8')).version}\n`);
});

describe('a plain message for', () => {
  test.each([
    [['--prot', '3000'], "Unknown option '--prot'"],
    [['--port'], '--port'],
    [['--port', '-1'], '--port'],
    [['--port', '70000'], 'from 0 to 65535'],
    [['--public-url', 'mesa.example'], 'such as https://'],
    [['dance'], 'no "dance" command'],
  ])('%j', (args, words) => expectPlainFailure(args, words));

  test('a port in use, and a second server on the same folder', async () => {
    const server = await spawnServer();
    expectPlainFailure(['--port', new URL(server.url).port, '--data', tempFolder()], 'already in use');
    expectPlainFailure(['--port', '0', '--data', server.data], 'Another Rodada server');
    await server.createTable();
  });

  test('data from a newer format, which is left as it was', async () => {
    const data = tempFolder();
    const store = openSqliteStore(data);
    store.database.exec('PRAGMA user_version = 99');
    await store.close();
    const before = readFileSync(databaseFile(data));
    expectPlainFailure(['--port', '0', '--data', data], 'newer Rodada');
    expect(readFileSync(databaseFile(data)).equals(before)).toBe(true);
  });

  test('a database that is not one, and a data folder that is a file', () => {
    const data = tempFolder();
    writeFileSync(databaseFile(data), 'not a database '.repeat(100));
    expectPlainFailure(['--port', '0', '--data', data], 'not a database');
    expectPlainFailure(['--port', '0', '--data', databaseFile(data)], 'Cannot keep tables');
  });
});

test('the banner is on stdout, and the JSON log on stderr holds no key and no text', async () => {
  const server = await spawnServer({ args: ['--public-url', 'https://mesa.example/'] });
  const { path, keys, ana } = await gather(server, { name: 'Private name' });
  await ana.do(say('private words'));
  await server.get(`${path}/log`, keys.gm);
  await server.request('POST', `${path}/seats`, { body: `private ${keys.player}` });
  expect(await server.kill('SIGINT')).toBe(0);

  for (const text of [server.url, server.data, 'https://mesa.example\n', '█']) expect(server.output).toContain(text);
  const messages = server.logs
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line).msg);
  expect(messages).toEqual(['listening', 'table created', 'stopped']);
  expect(server.logs + server.output).not.toMatch(new RegExp(['private', ...Object.values(keys)].join('|'), 'i'));
});

describe('configuration', () => {
  test('by default the server is for this computer, with its data in the checkout', () => {
    const defaults = { port: 3000, host: '127.0.0.1', publicUrl: null, trustProxy: 0, rateLimit: true };
    expect(readConfig([], {})).toMatchObject({ ...defaults, data: resolve('data') });
  });

  test('each flag has an environment variable, and the flag wins', () => {
    const env = {
      ...{ PORT: '1', HOST: '::1', RODADA_DATA: 'here', RODADA_PUBLIC_URL: 'https://Mesa.example:443/' },
      ...{ RODADA_TRUST_PROXY: '2', RODADA_NO_RATE_LIMIT: 'true' },
    };
    const rest = { host: '::1', data: join(process.cwd(), 'here'), publicUrl: 'https://mesa.example', trustProxy: 2 };
    expect(readConfig(['--port', '0'], env)).toMatchObject({ port: 0, rateLimit: false, ...rest });
  });

  test('the listening address decides which links are offered', () => {
    const at = (address: string) => ({ address, port: 80, family: '' });
    expect([localUrl(at('0.0.0.0')), localUrl(at('::1'))]).toEqual(['http://127.0.0.1:80', 'http://[::1]:80']);
    expect(reachOf(at('192.0.2.7'))).toEqual({ loopback: false, lanUrls: ['http://192.0.2.7:80'] });
    expect(reachOf(at('::1'))).toEqual({ loopback: true, lanUrls: [] });
    expect(reachOf(at('0.0.0.0')).lanUrls.join()).not.toContain('127.0.0.1');
  });
});

test.each([
  ['win32', 'arm64'],
  ['linux', 'riscv64'],
])('where libsql has no binary, as for %s on %s, it says so, and PostgreSQL is still tried', async (platform, arch) => {
  const pretend = `Object.defineProperties(process, { platform: { value: '${platform}' }, arch: { value: '${arch}' } })`;
  const start = (...args: string[]) =>
    spawnSync(process.execPath, ['--import', `data:text/javascript,${pretend}`, bin, '--port=0', ...args], {
      env: cleanEnv,
      encoding: 'utf8',
    });
  expect(start('--data', tempFolder())).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(
      `^rodada: SQLite .* no build for this system .${platform} on ${arch}.*--database-url.\n$`,
    ),
  });
  expect(start('--database-url', `postgres://127.0.0.1:${await freePort()}/none`).stderr).toContain(
    'nothing answers there',
  );
});
