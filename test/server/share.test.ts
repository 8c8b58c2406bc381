// The real cloudflared is never run: these tests put a stand-in alone on PATH.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { freePort } from '../support/program.ts';
import { bin, cleanEnv, expectPlainFailure, Site, tempFolder } from '../support/server.ts';

const address = 'https://quiet-river-stand-in.trycloudflare.com';
const works = `console.error('INF Requesting new quick Tunnel on https://api.trycloudflare.com\\nINF |  ${address}  |'); setInterval(() => {}, 1e6);`;
const located = (program: string) =>
  spawnSync('sh', ['-c', `command -v ${program}`], { encoding: 'utf8' }).stdout.trim();

/** Runs the server, in a terminal if asked, with a `cloudflared` that runs this script. */
function start(args: string[], script?: string, inTerminal = false) {
  const folder = tempFolder();
  const record = join(folder, 'called.json');
  const remember = `require('node:fs').writeFileSync(${JSON.stringify(record)}, JSON.stringify([process.pid, ...process.argv.slice(2)]));`;
  if (script)
    writeFileSync(join(folder, 'cloudflared'), `#!${process.execPath}\n${remember}\n${script}`, { mode: 0o755 });
  if (inTerminal) symlinkSync(located('ps'), join(folder, 'ps'));
  const command = [process.execPath, bin, '--port=0', '--data', join(folder, 'data'), ...args];
  const [program, ...rest] = inTerminal
    ? [located('script'), '-qec', `exec ${command.join(' ')}`, '/dev/null']
    : command;
  const child = spawn(program, rest, { env: { ...cleanEnv, PATH: folder, SHELL: '/bin/sh' } });
  const closed = once(child, 'close');
  onTestFinished(async () => void (child.kill() && (await closed)));
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (chunk) => (output += chunk));

  async function printed(words: string) {
    await expect.poll(() => output, { timeout: 30_000 }).toContain(words);
    const [seen, unseen] = [output.slice(0, output.indexOf(words)), output.slice(output.indexOf(words) + words.length)];
    output = unseen;
    return Object.assign(new Site(), { url: /running at (\S+)/.exec(seen)?.[1] });
  }
  return { child, printed, closed, called: () => JSON.parse(readFileSync(record, 'utf8')) };
}

test('--share takes the tunnel’s address, trusts it as a proxy, and ends it with the server', async () => {
  const { child, printed, closed, called } = start(['--share'], works);
  const site = await printed(`Players join at ${address}`);
  const [pid, ...args] = called();
  expect(args).toEqual(['tunnel', '--no-autoupdate', '--url', site.url]);
  const table = await site.createTable();
  expect((await site.get(`/api/tables/${table.id}/invitations`, table.keys.gm)).body.publicUrl).toBe(address);

  const guess = async (from: string) =>
    (await site.request('GET', `/api/tables/${table.id}`, { key: 'wrong', headers: { 'x-forwarded-for': from } }))
      .status;
  for (let tries = 0; tries < 60; tries++) await guess('192.0.2.1');
  expect([await guess('192.0.2.1'), await guess('192.0.2.2')]).toEqual([429, 401]);

  child.kill('SIGINT');
  expect(await closed).toEqual([0, null]);
  expect(() => process.kill(pid, 0)).toThrow('ESRCH');
});

test('a GM who came before the tunnel’s address is told of it, and of its end', async () => {
  const port = await freePort();
  const cue = join(tempFolder(), 'cue');
  const late = `setInterval(() => require('node:fs').existsSync(${JSON.stringify(cue)}) && console.error('${address}'), 20);`;
  const { printed, called } = start(['--share', `--port=${port}`], late);
  await printed('Opening a tunnel');
  const site = Object.assign(new Site(), { url: `http://127.0.0.1:${port}` });
  const table = await site.createTable();
  const { socket } = await site.connect(table, table.keys.gm);
  async function addressAfter(change: () => void) {
    const told = new Promise((resolve) => socket.once('linksChanged', resolve));
    change();
    await told;
    return (await site.get(`/api/tables/${table.id}/invitations`, table.keys.gm)).body.publicUrl;
  }
  expect(await addressAfter(() => writeFileSync(cue, ''))).toBe(address);
  expect(await addressAfter(() => process.kill(called()[0]))).toBeNull();
});

test('a tunnel that closes is reported, and the server goes on without its address', async () => {
  const { printed, called } = start(['--share'], works);
  const site = await printed('Players join at');
  process.kill(called()[0]);
  await printed('The tunnel has closed');
  const table = await site.createTable();
  expect((await site.get(`/api/tables/${table.id}/invitations`, table.keys.gm)).body.publicUrl).toBeNull();
});

test.each([
  [undefined, 'which is not on PATH'],
  [
    `console.error('failed to request quick Tunnel: https://api.trycloudflare.com/tunnel'); process.exit(1);`,
    'It said: failed to request',
  ],
])('without a tunnel, it says why and exits, %#', async (script, words) => {
  const { printed, closed } = start(['--share'], script);
  await printed(words);
  expect(await closed).toEqual([1, null]);
});

test('--share is not mixed with another address', () => {
  const env = ['--port=0', '--share', '--data', tempFolder()];
  expectPlainFailure([...env, '--public-url', 'https://rodada.example.org'], 'brings its own address');
});

const terminalTest = test.runIf(process.platform === 'linux' && located('script') && located('ps'));

terminalTest('in a terminal it serves at once, and one key changes who may open it', async () => {
  const { child, printed, closed } = start([], works, true);
  const site = await printed('I for the internet');
  const table = await site.createTable();
  const reach = async () => (await site.get(`/api/tables/${table.id}/invitations`, table.keys.gm)).body;
  for (const [key, expected] of [
    ['i', { publicUrl: address }],
    ['W', { publicUrl: null, loopback: false }],
    ['c', { loopback: true }],
  ]) {
    child.stdin.write(key);
    await printed('I for the internet');
    expect(await reach()).toMatchObject(expected);
  }
  child.stdin.write('\x03');
  expect(await closed).toEqual([0, null]);
});

terminalTest('if another program has the port on the network, it says so and goes on for this computer', async () => {
  const { child, printed } = start([], works, true);
  const site = await printed('I for the internet');
  const other = createServer().listen(Number(new URL(site.url).port), '127.0.0.2');
  onTestFinished(() => void other.close());
  await once(other, 'listening');
  child.stdin.write('w');
  await printed('already in use');
  await printed('Only this computer can open it');
  expect((await site.get('/healthz')).status).toBe(200);
});
