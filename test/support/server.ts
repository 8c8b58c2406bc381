// Servers for tests. All that a test starts here is stopped and removed when the test ends.
import { type ChildProcess, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished } from 'vitest';
import type { CreatedTable } from '#shared/protocol/messages.ts';
import { type Config, flags, readConfig } from '../../server/config.ts';
import { createLog } from '../../server/log.ts';
import { type RunningServer, type ServerOptions, startServer } from '../../server/server.ts';
import { Client, type ClientOptions } from './client.ts';

export { Client } from './client.ts';
export { ManualClock } from './clock.ts';

export const bin = fileURLToPath(new URL('../../server/bin/rodada.js', import.meta.url));

/** This process's environment, without anything that would configure a server. */
export const cleanEnv = {
  ...process.env,
  ...Object.fromEntries(Object.values(flags).map(({ env }) => [env, undefined])),
};

/** Runs the built command line to its end. */
export const rodada = (...args: string[]) =>
  spawnSync(process.execPath, [bin, ...args], { env: cleanEnv, encoding: 'utf8' });

export function expectPlainFailure(args: string[], words: string): string {
  const { status, stdout, stderr } = rodada(...args);
  expect(stderr).toMatch(/^rodada: [^\n]+\n$/);
  expect([status, stdout, stderr]).toEqual([1, '', expect.stringContaining(words)]);
  return stderr;
}

export function tempFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'rodada-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

interface Call {
  key?: string;
  body?: unknown;
  headers?: Record<string, string>;
}

/** The routes and sockets of a server, wherever it runs. */
export class Site {
  url = '';
  /** What the server has logged. */
  logs = '';

  async request(method: string, path: string, { key, body, headers }: Call = {}) {
    const response = await fetch(this.url + path, {
      method,
      // Without keep-alive, no request meets the socket of a server that has since been restarted.
      headers: {
        connection: 'close',
        'content-type': 'application/json',
        ...(key && { authorization: `Bearer ${key}` }),
        ...headers,
      },
      body: body === undefined ? undefined : JSON.stringify(body),
    });
    const text = await response.text();
    const isJson = response.headers.get('content-type')?.includes('json');
    return { status: response.status, headers: response.headers, text, body: isJson && text ? JSON.parse(text) : null };
  }

  get(path: string, key?: string) {
    return this.request('GET', path, { key });
  }

  async createTable(body: object = {}): Promise<CreatedTable> {
    return this.#created('/api/tables', { name: 'Arena', ruleset: 'sons-of-freedom', ...body });
  }

  /** Returns the new seat's key. */
  async join({ id, keys }: CreatedTable, name: string): Promise<string> {
    return (await this.#created(`/api/tables/${id}/seats`, { key: keys.player, name })).key;
  }

  /** Returns the portrait's id. */
  async addPortrait({ id }: { id: string }, key: string, body: Buffer): Promise<string> {
    const headers = { connection: 'close', authorization: `Bearer ${key}` };
    const response = await fetch(`${this.url}/api/tables/${id}/portraits`, { method: 'POST', headers, body });
    if (response.status !== 201) throw new Error(`The portrait was refused: ${await response.text()}`);
    return (await response.json()).id;
  }

  async connect({ id }: { id: unknown }, key: unknown, options?: ClientOptions): Promise<Client> {
    const client = await Client.connect(this.url, id, key, options);
    onTestFinished(() => client.close());
    return client;
  }

  async #created(path: string, body: object) {
    const response = await this.request('POST', path, { body });
    if (response.status !== 201) throw new Error(`${path} answered ${response.status}: ${response.text}`);
    return response.body;
  }
}

export class InProcessServer extends Site {
  running!: RunningServer;

  constructor(
    readonly config: Config,
    private readonly options: ServerOptions,
  ) {
    super();
  }

  /** Starts again on the same folder and port. */
  async start(): Promise<void> {
    const log = createLog({ write: (line) => (this.logs += line) });
    this.running = await startServer(this.config, { log, ...this.options });
    this.url = this.running.url;
    this.config.port = this.running.port;
  }

  stop(): Promise<void> {
    return this.running.close();
  }

  async restart(): Promise<void> {
    await this.stop();
    await this.start();
  }
}

/** A server inside the test's process, from the sources. Rate limits are off unless asked for. */
export async function startTestServer(options: Partial<Config> & ServerOptions = {}): Promise<InProcessServer> {
  const config = readConfig(['--port=0', '--no-rate-limit', `--data=${options.data ?? tempFolder()}`], {});
  const server = new InProcessServer({ ...config, ...options }, options);
  await server.start();
  onTestFinished(() => server.stop());
  return server;
}

export class SpawnedServer extends Site {
  child!: ChildProcess;
  /** What it has printed on standard output. */
  output = '';

  constructor(
    readonly data: string,
    private readonly args: string[],
    private readonly diceSeed?: string,
  ) {
    super();
  }

  /** Starts again on the same folder and port. */
  start(): Promise<void> {
    const port = this.url ? new URL(this.url).port : '0';
    const seeded = new URL(`seeded-dice.js?seed=${encodeURIComponent(this.diceSeed ?? '')}`, import.meta.url);
    const args = [
      ...(this.diceSeed ? ['--import', seeded.href] : []),
      bin,
      '--port',
      port,
      '--data',
      this.data,
      ...this.args,
    ];
    this.child = spawn(process.execPath, args, { env: cleanEnv, stdio: ['ignore', 'pipe', 'pipe'] });
    this.output = '';
    this.child.stderr?.on('data', (chunk) => (this.logs += chunk));
    return new Promise((resolve, reject) => {
      this.child.once('close', () => reject(new Error(`The server did not start: ${this.logs}`)));
      this.child.stdout?.on('data', (chunk) => {
        this.output += chunk;
        const url = /running at (\S+)\n/.exec(this.output)?.[1];
        if (url) resolve(void (this.url = url));
      });
    });
  }

  /** Returns the exit code, which is null after `SIGKILL`. */
  async kill(signal: NodeJS.Signals = 'SIGKILL'): Promise<number | null> {
    if (this.child.kill(signal)) await once(this.child, 'close');
    return this.child.exitCode;
  }

  async restart(signal?: NodeJS.Signals): Promise<void> {
    await this.kill(signal);
    await this.start();
  }
}

/** The built server in a process of its own. `npm test` builds it first. */
export async function spawnServer({
  data = tempFolder(),
  args = ['--no-rate-limit'],
  diceSeed = '',
} = {}): Promise<SpawnedServer> {
  const server = new SpawnedServer(data, args, diceSeed);
  onTestFinished(async () => void (await server.kill()));
  await server.start();
  return server;
}
