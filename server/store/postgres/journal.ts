import type { Entry } from '#shared/table/journal.ts';
import type { SeatId } from '#shared/table/state.ts';
import { type Contact, readContacts } from '../contacts.ts';
import { parseStored, storedKeyOf } from '../rows.ts';
import type { Checkpoint, Journal, Range, StoredKey } from '../store.ts';
import type { Query } from './database.ts';

const end = Number.MAX_SAFE_INTEGER;

/** Reads through the pool, or through the connection of one transaction. */
export class PostgresJournal implements Journal {
  constructor(protected readonly query: Query) {}

  async entries(table: string, { after = 0, before = end, limit, newestFirst }: Range): Promise<Entry[]> {
    const order = newestFirst ? 'DESC' : 'ASC';
    const rows = await this.query(
      `SELECT json FROM rodada.entries WHERE table_id = $1 AND seq > $2 AND seq < $3 ORDER BY seq ${order} LIMIT $4`,
      [table, after, before, limit ?? null],
    );
    return rows.map(([json]) => parseStored<Entry>(json));
  }

  async checkpoint(table: string, upTo = end): Promise<Checkpoint | null> {
    const sql = 'SELECT json FROM rodada.checkpoints WHERE table_id = $1 AND seq <= $2 ORDER BY seq DESC LIMIT 1';
    const [row] = await this.query(sql, [table, upTo]);
    return row ? parseStored<Checkpoint>(row[0]) : null;
  }

  async seqOf(table: string, seat: SeatId | null, commandId: string): Promise<number | null> {
    const sql = 'SELECT seq FROM rodada.entries WHERE table_id = $1 AND seat = $2 AND command_id = $3';
    const [row] = await this.query(sql, [table, seat ?? '', commandId]);
    return row ? Number(row[0]) : null;
  }

  async pictureBytes(table: string): Promise<number> {
    const sql = 'SELECT sum(octet_length(base64)) FROM rodada.portraits WHERE table_id = $1';
    return Number((await this.query(sql, [table]))[0]?.[0] ?? 0);
  }

  contacts(table: string): Promise<Contact[]> {
    return readContacts(this.query, table);
  }

  async keys(table: string): Promise<StoredKey[]> {
    const rows = await this.query('SELECT holder, hash, readable FROM rodada.keys WHERE table_id = $1', [table]);
    return rows.map(storedKeyOf);
  }
}
