import pg from 'pg';
import { connectionOptions, type Query, queryOn } from './database.ts';

/** What has changed at a table. A deletion counts as `keys`. Pointing is stored nowhere, so it carries its seat and square. */
export type Topic = 'entries' | 'keys' | 'presence' | `point:${string}`;

const channel = 'rodada';

/** A payload must stay under 8,000 bytes, and a notice is a topic and an id of at most 64 characters. */
const noticesPerPayload = 80;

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
    for (let start = 0; start < notices.length; start += noticesPerPayload) {
      payloads.push([this.server, ...notices.slice(start, start + noticesPerPayload)].join('\n'));
    }
    if (payloads.length > 0) await query(`SELECT pg_notify('${channel}', unnest($1::text[]))`, [payloads]);
  }

  async close(): Promise<void> {
    const client = this.#client;
    this.#client = undefined;
    await client?.end();
  }
}
