// Communities in either database: a version, records as JSON, and the index of the lists that each record is on.
import type { Change, Listed, Part, Reader } from '#shared/community/draft.ts';
import { type Listing, listingsOf, type Lists } from '#shared/community/lists.ts';
import { communityFormat, type Filed, type Kind, type Records } from '#shared/community/records.ts';
import { backgroundTurn } from '../fairness.ts';
import type { Sql, Statement } from './sql.ts';
import { StoreError, touchEvery } from './store.ts';

/** From this many rows, a read waits its turn behind the tables' commands. */
const longRead = 100;
const lastCharacter = '\u{10ffff}';

function recordIn<K extends Kind>(json: unknown): Records[K] {
  try {
    const { format, ...filed } = JSON.parse(String(json));
    if (!communityFormat.canRead(format)) throw new RangeError('A record is of an unknown format');
    return (communityFormat.upgrade(filed, format) as Filed).record as Records[K];
  } catch (error) {
    throw new StoreError('damaged', error);
  }
}

/** Padded to a power of two, since each length is a statement that a database keeps prepared. */
export function oneOf(values: string[], firstPlace: number): { sql: string; values: string[] } {
  const padded = Array.from({ length: 2 ** Math.ceil(Math.log2(values.length)) }, (_, index) => values[index] ?? '');
  return { sql: `IN (${padded.map((_, index) => `$${firstPlace + index}`).join()})`, values: padded };
}

export function changeStatements(community: string, { before, after }: Change): Statement[] {
  const { kind, record } = after ?? before ?? {};
  if (!kind || !record) return [];
  const [was, is] = [before ? listingsOf(before) : [], after ? listingsOf(after) : []];
  const notIn = (others: Listing[]) => (listing: Listing) =>
    !others.some((other) => other.join(' ') === listing.join(' '));
  const json = JSON.stringify({ format: communityFormat.version, ...after });
  return [
    after
      ? [
          `INSERT INTO rodada.records VALUES ($1, $2, $3, $4) ON CONFLICT (community, kind, id) DO UPDATE SET json = $4`,
          [community, kind, record.id, json],
        ]
      : ['DELETE FROM rodada.records WHERE community = $1 AND kind = $2 AND id = $3', [community, kind, record.id]],
    ...was
      .filter(notIn(is))
      .map((listing): Statement => [
        'DELETE FROM rodada.listings WHERE community = $1 AND list = $2 AND place = $3 AND id = $4',
        [community, ...listing, record.id],
      ]),
    ...is
      .filter(notIn(was))
      .map((listing): Statement => [
        'INSERT INTO rodada.listings VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING',
        [community, ...listing, record.id],
      ]),
  ];
}

export class RecordReader implements Reader {
  constructor(
    private readonly sql: Sql,
    private readonly community: string,
  ) {}

  async get<K extends Kind>(kind: K, ids: string[]): Promise<Records[K][]> {
    if (ids.length === 0) return [];
    const { sql, values } = oneOf(ids, 3);
    const rows = await this.sql.read(
      `SELECT json FROM rodada.records WHERE community = $1 AND kind = $2 AND id ${sql}`,
      [this.community, kind, ...values],
    );
    return rows.map(([json]) => recordIn<K>(json));
  }

  async list<K extends Kind>(
    kind: K,
    list: Lists[K],
    { after, startsWith = '', limit }: Part,
  ): Promise<Listed<Records[K]>[]> {
    if (limit > longRead) await backgroundTurn(this.community);
    // The least text that comes after a position is that one with the least character added.
    const from = after === undefined ? startsWith : `${after}\u0001`;
    const rows = await this.sql.read(
      `SELECT place, (SELECT json FROM rodada.records WHERE community = $1 AND kind = $2 AND id = listings.id)
       FROM rodada.listings WHERE community = $1 AND list = $3 AND place >= $4 AND place < $5 ORDER BY place LIMIT $6`,
      [this.community, kind, list, from, startsWith + lastCharacter, limit],
    );
    return rows.map(([position, json]) => ({ position: String(position), record: recordIn<K>(json) }));
  }

  /** Every record of a kind, in batches. */
  async *scan<K extends Kind>(kind: K): AsyncGenerator<Records[K][]> {
    const sql = 'SELECT json FROM rodada.records WHERE community = $1 AND kind = $2 AND id > $3 ORDER BY id LIMIT $4';
    for (let after: string | undefined = ''; after !== undefined;) {
      await backgroundTurn(this.community);
      const rows: unknown[][] = await this.sql.read(sql, [this.community, kind, after, longRead]);
      const records = rows.map(([json]) => recordIn<K>(json));
      yield records;
      after = records[longRead - 1]?.id;
    }
  }
}

const rowsPerDeletion = 500;

export class CommunityStore {
  constructor(private readonly sql: Sql) {}

  reader(community: string): RecordReader {
    return new RecordReader(this.sql, community);
  }

  /** False if the id is taken. */
  create(id: string, now: number, statements: Statement[]): Promise<boolean> {
    const sql = 'INSERT INTO rodada.communities VALUES ($1, 1, $2) ON CONFLICT DO NOTHING RETURNING 1';
    return this.sql.writeIf([sql, [id, now]], statements);
  }

  /** Each commit raises its community's version. */
  async versions(ids: string[]): Promise<Map<string, number>> {
    const { sql, values } = oneOf(ids, 1);
    const rows = await this.sql.read(`SELECT id, version FROM rodada.communities WHERE id ${sql}`, values);
    return new Map(rows.map(([id, version]) => [String(id), Number(version)]));
  }

  /** False, and nothing is written, if another commit has come since that version was read. */
  commit(id: string, version: number, now: number, statements: Statement[]): Promise<boolean> {
    const sql =
      'UPDATE rodada.communities SET version = version + 1, used_at = $3 WHERE id = $1 AND version = $2 RETURNING 1';
    return this.sql.writeIf([sql, [id, version, now]], statements);
  }

  async touch(id: string, now: number): Promise<void> {
    const stale = await this.sql.read('SELECT 1 FROM rodada.communities WHERE id = $1 AND used_at <= $2', [
      id,
      now - touchEvery,
    ]);
    if (stale.length > 0) await this.sql.write(['UPDATE rodada.communities SET used_at = $2 WHERE id = $1', [id, now]]);
  }

  async homeOf(table: string): Promise<string | undefined> {
    return (await this.sql.read('SELECT community FROM rodada.homes WHERE table_id = $1', [table])).map(String)[0];
  }

  async someTables(community: string): Promise<string[]> {
    return (await this.sql.read('SELECT table_id FROM rodada.homes WHERE community = $1 LIMIT 20', [community])).map(
      String,
    );
  }

  /** Deletes a few of a community's rows. Returns false once there are none. */
  async eraseSome(id: string): Promise<boolean> {
    for (const [part, key] of [
      ['listings', 'list, place, id'],
      ['records', 'kind, id'],
    ]) {
      const deleted = await this.sql.take(
        `DELETE FROM rodada.${part} WHERE community = $1
         AND (${key}) IN (SELECT ${key} FROM rodada.${part} WHERE community = $1 LIMIT $2) RETURNING 1`,
        [id, rowsPerDeletion],
      );
      if (deleted.length > 0) return true;
    }
    await this.sql.write(['DELETE FROM rodada.communities WHERE id = $1', [id]]);
    return false;
  }
}
