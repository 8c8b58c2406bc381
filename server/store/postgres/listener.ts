import pg from 'pg';
import { connectionOptions, type Query, queryOn } from './database.ts';

/**
 * What has changed at a table. `keys` also stands for contacts, pictures and deletion. Pointing and the audience are
 * stored nowhere, so `point` carries its seat and square, and `audience` its note.
 */
export type Topic = 'entries' | 'keys' | 'presence' | `point:${string}` | `audience:${string}`;

const channel = 'rodada';

/** PostgreSQL takes less than 8,000 bytes. Notices are ASCII, and the longest has about 2,000 characters. */
const longestPayload = 7_900;

/** The connection on which a server listens to the others. A payload is the sender's id, then a notice a line. */
export class Listener {
  #client: pg.Client | undefined;

  constructor(
    private readonly url: string,
    private readonly server: string,
    private readonly heard: (topic: string, table: string) => void,
  ) {}

  async open(): Promise<Query> {
    if (this.#client) return queryOn(this.#client);
    const client = new pg.Client({ ...connectionOptions(this.url), query_timeout: 10_000 });
    this.#client = client;
    // The next query fails too, and that is where it is handled.
    client.on('error', () => undefined);
    client.on('notification', ({ payload = '' }) => {
      const [sender, ...notices] = payload.split('\n');
      if (sender === this.server) return;
      for (const [topic = '', table = ''] of notices.map((notice) => notice.split(' '))) this.heard(topic, table);
    });
    await client.connect();
    await client.query(`SET default_transaction_isolation = 'read committed'; LISTEN ${channel}`);
    return queryOn(client);
  }

  async notify(query: Query, notices: string[]): Promise<void> {
    const payloads: string[] = [];
    for (const notice of notices) {
      const fits = (payloads.at(-1)?.length ?? Infinity) + notice.length < longestPayload;
      payloads.push(`${fits ? payloads.pop() : this.server}\n${notice}`);
    }
    if (payloads.length > 0) await query(`SELECT pg_notify('${channel}', unnest($1::text[]))`, [payloads]);
  }

  async close(): Promise<void> {
    const client = this.#client;
    this.#client = undefined;
    await client?.end();
  }
}
