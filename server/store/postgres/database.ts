import { Socket } from 'node:net';
import pg from 'pg';
import { describeDatabase } from '../../database-url.ts';
import { errorCode, errorMessage, Problem } from '../../problem.ts';
import type { Cell } from '../rows.ts';
import { StoreError } from '../store.ts';

type Value = Cell | Cell[];
type Row = unknown[];
export type Statement = [sql: string, values: Value[]];

/** Runs one statement. Calls that do not wait for each other share a round trip, and run in order. */
export type Query = (sql: string, values?: Value[]) => Promise<Row[]>;

export interface Transaction {
  query: Query;
  /** Sends the last statements together with the commit. Without this call, all is rolled back. */
  commit(...statements: Statement[]): Promise<void>;
}

const poolSize = 10;

export const connectionOptions = (url: string): pg.ClientConfig => ({
  connectionString: url,
  fallback_application_name: 'rodada',
  pipeline: true,
  keepAlive: true,
  connectionTimeoutMillis: 10_000,
  // In pipeline mode this also closes the connection, so a database that has gone silent holds nothing for good.
  query_timeout: 30_000,
});

/** A frozen server must not keep a table locked, and a commit must not be answered before it is on disk. */
const sessionSettings = `
  SET idle_in_transaction_session_timeout = '10s';
  SET default_transaction_isolation = 'read committed';
  SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off'`;

const statementNames = new Map<string, string>();

/** A named statement is planned once per connection. */
function nameOf(sql: string): string {
  const name = statementNames.get(sql) ?? `rodada${statementNames.size}`;
  statementNames.set(sql, name);
  return name;
}

export const queryOn =
  (client: pg.ClientBase | pg.Pool): Query =>
  async (text, values) => {
    try {
      const { rows } = await client.query<Row>({ text, values, name: values && nameOf(text), rowMode: 'array' });
      return rows;
    } catch (error) {
      throw new StoreError('failed', error);
    }
  };

/** Errors of the connection, of a shutdown or of the system can also come after a commit has taken effect. */
const wasRefused = (cause: unknown): boolean =>
  cause instanceof pg.DatabaseError && !/^(08|57|58|XX)/.test(cause.code ?? '');

function commitFault(error: unknown): StoreError {
  const cause = error instanceof StoreError ? error.cause : error;
  return new StoreError(wasRefused(cause) ? 'failed' : 'unknown', cause);
}

const ignore = (): void => undefined;

/** The one way to the connection pool. It throws `StoreError`s. */
export class Database {
  readonly query: Query;
  readonly #pool: pg.Pool;
  readonly #sockets = new Set<Socket>();

  constructor(url: string) {
    const onConnect = (client: pg.ClientBase): Promise<unknown> => client.query(sessionSettings);
    this.#pool = new pg.Pool({ ...connectionOptions(url), max: poolSize, onConnect, stream: () => this.#newSocket() });
    // A broken connection also fails its queries. Unheard, the event would end the process, and the pool itself
    // does not listen on a connection that it has lent out.
    this.#pool.on('error', ignore).on('connect', (client) => client.on('error', ignore));
    this.query = queryOn(this.#pool);
  }

  async transaction<T>(work: (transaction: Transaction) => Promise<T>): Promise<T> {
    const client = await this.#connect();
    const query = queryOn(client);
    let committed = false;
    const begun = query('BEGIN');
    begun.catch(ignore);

    const commit: Transaction['commit'] = async (...statements) => {
      await begun;
      try {
        await Promise.all([...statements.map(([sql, values]) => query(sql, values)), query('COMMIT')]);
        committed = true;
      } catch (error) {
        throw commitFault(error);
      }
    };

    try {
      return await work({ query, commit });
    } finally {
      if (committed) client.release();
      else
        query('ROLLBACK').then(
          () => client.release(),
          () => client.release(true),
        );
    }
  }

  /** One statement that writes, in one round trip. */
  async commitOne(...statement: Statement): Promise<Row[]> {
    const client = await this.#connect();
    try {
      const rows = await queryOn(client)(...statement);
      client.release();
      return rows;
    } catch (error) {
      const fault = commitFault(error);
      client.release(fault.fault === 'unknown');
      throw fault;
    }
  }

  async close(): Promise<void> {
    if (!this.#pool.ending) await this.#pool.end();
    // When pg gives up on a login by itself it leaves the socket open, which would keep the process alive.
    for (const socket of this.#sockets) socket.unref();
  }

  #connect(): Promise<pg.PoolClient> {
    return this.#pool.connect().catch((error: unknown) => {
      throw new StoreError('failed', error);
    });
  }

  #newSocket(): Socket {
    const socket = new Socket().once('close', () => this.#sockets.delete(socket));
    this.#sockets.add(socket);
    return socket;
  }
}

const reasons: Record<string, string> = {
  ECONNREFUSED: 'nothing answers there',
  ENOTFOUND: 'there is no such host',
  EAI_AGAIN: 'the host name could not be looked up',
  '28P01': 'the user name or the password is wrong',
  '3D000': 'there is no such database',
  '42501': 'this user lacks permission, and should own the database',
};

export function cannotUse(url: string, error: unknown): Problem {
  if (error instanceof Problem) return error;
  const cause = error instanceof StoreError ? error.cause : error;
  const said = errorMessage(cause) || errorCode(cause);
  const reason = reasons[errorCode(cause)] ?? (said.includes('password must be') ? 'it wants a password' : said);
  return new Problem(`Cannot use ${describeDatabase(url)}: ${reason}. Check the database and --database-url.`);
}
