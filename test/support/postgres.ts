// A throwaway PostgreSQL: a temporary folder, a free loopback port and no Unix socket. It does not need vitest.
import { type ChildProcess, execFile, execFileSync, spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import pg from 'pg';
import { findProgram, freePort } from './program.ts';

export const noPostgres =
  'No PostgreSQL found: install it (apt install postgresql), or set POSTGRES_BIN to the folder that holds initdb.';

/** The `bin` folders of the versions under `parent`, newest first. */
const versionsIn = (parent: string, name: RegExp): string[] =>
  (existsSync(parent) ? readdirSync(parent) : [])
    .filter((folder) => name.test(folder))
    .sort((a, b) => b.localeCompare(a, 'en', { numeric: true }))
    .map((folder) => join(parent, folder, 'bin'));

/** The folder with PostgreSQL's programs, which Debian, Red Hat and Homebrew keep off PATH. */
export function postgresFolder(): string | undefined {
  if (process.env.POSTGRES_BIN) return process.env.POSTGRES_BIN;
  const server = findProgram('postgres', [
    ...versionsIn('/usr/lib/postgresql', /^\d/),
    ...versionsIn('/usr', /^pgsql-/),
    ...versionsIn('/opt/homebrew/opt', /^postgresql/),
    ...versionsIn('/usr/local/opt', /^postgresql/),
  ]);
  return server && dirname(realpathSync(server));
}

/** PostgreSQL refuses to run as root. */
function account(): { uid: number; gid: number } | undefined {
  if (process.getuid?.() !== 0) return undefined;
  const id = (flag: string) => Number(execFileSync('id', [flag, 'nobody'], { encoding: 'utf8' }));
  return { uid: id('-u'), gid: id('-g') };
}

/** Runs SQL on a connection of its own, and returns the rows. */
export async function sql(url: string, text: string, values?: unknown[]) {
  const client = new pg.Client(url).on('error', () => undefined);
  await client.connect();
  try {
    return (await client.query(text, values)).rows;
  } finally {
    await client.end();
  }
}

export class Postgres {
  readonly password = randomBytes(12).toString('hex');
  readonly #folder = mkdtempSync(join(tmpdir(), 'rodada-postgres-'));
  readonly #options = { ...account(), cwd: this.#folder, env: { PATH: process.env.PATH, LC_ALL: 'C' } };
  readonly #onExit = () => this.#child?.kill('SIGQUIT');
  #child: ChildProcess | undefined;
  #databases = 0;

  private constructor(
    readonly bin: string,
    readonly port: number,
  ) {}

  /** Its settings are PostgreSQL's own, `fsync` included. Call `remove` when done. */
  static async create(): Promise<Postgres> {
    const bin = postgresFolder();
    if (!bin) throw new Error(noPostgres);
    const postgres = new Postgres(bin, await freePort());
    try {
      await postgres.#initialise();
      await postgres.start();
      return postgres;
    } catch (error) {
      await postgres.remove();
      throw error;
    }
  }

  get pid(): number | undefined {
    return this.#child?.pid;
  }

  url(database = 'postgres'): string {
    return `postgres://rodada:${this.password}@127.0.0.1:${this.port}/${database}`;
  }

  /** Makes an empty database, and returns its URL. */
  async createDatabase(options = ''): Promise<string> {
    const name = `tables${++this.#databases}`;
    await sql(this.url(), `CREATE DATABASE ${name} ${options}`);
    return this.url(name);
  }

  /** Starts again on the same folder and port. */
  start(): Promise<void> {
    const args = ['-D', 'data', '-h', '127.0.0.1', '-p', String(this.port), '-c', 'unix_socket_directories='];
    const child = spawn(join(this.bin, 'postgres'), args, { ...this.#options, stdio: ['ignore', 'ignore', 'pipe'] });
    this.#child = child;
    process.once('exit', this.#onExit);
    return new Promise((resolve, reject) => {
      let log = '';
      child.once('error', reject).once('close', () => reject(new Error(`PostgreSQL did not start: ${log}`)));
      child.stderr.on('data', (chunk) => {
        log = log.slice(-2000) + chunk;
        if (log.includes('ready to accept connections')) resolve();
      });
    });
  }

  /** `immediate` is a crash: the next start has to recover from the write-ahead log. */
  async stop(mode: 'fast' | 'immediate' = 'fast'): Promise<void> {
    process.off('exit', this.#onExit);
    if (this.#child?.kill(mode === 'fast' ? 'SIGINT' : 'SIGQUIT')) await once(this.#child, 'close');
  }

  async remove(): Promise<void> {
    await this.stop('immediate');
    rmSync(this.#folder, { recursive: true, force: true });
  }

  async #initialise(): Promise<void> {
    const { uid, gid } = this.#options;
    if (uid !== undefined && gid !== undefined) chownSync(this.#folder, uid, gid);
    writeFileSync(join(this.#folder, 'password'), this.password, { mode: 0o644 });
    const args = ['-D', 'data', '-U', 'rodada', '--pwfile=password', '-A', 'scram-sha-256', '-E', 'UTF8', '--no-sync'];
    await promisify(execFile)(join(this.bin, 'initdb'), args, this.#options);
  }
}
