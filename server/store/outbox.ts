// The rows of the outbox. Only the oldest letter to each contact can be claimed, which keeps them in order.
import type { Sql, Statement } from './sql.ts';

/** A `report` goes from a table to its community, and an `errand` the other way. */
export type Service = 'push' | 'discord' | 'report' | 'errand';

/** For how long a letter to another host is tried. */
export const triedFor = 86_400_000;

export interface Letter {
  service: Service;
  /** The id of one of the owner's contacts or, for a letter that never expires, the name of a queue. */
  contact: string;
  /** What a later commit withdraws it by. */
  topic?: string;
  dueAt: number;
  /** After this, a failure is the last. Null: it is tried until it arrives. */
  expiresAt: number | null;
  body: unknown;
}

/** What one commit does to the outbox. Withdrawals come first, and a letter that is being sent gets no other try. */
export interface Mail {
  withdrawn: { contact: string; topic: string }[];
  letters: Letter[];
}

export interface Claimed extends Letter {
  id: number;
  owner: string;
  /** With this one. */
  attempts: number;
}

/** Rises if a letter's JSON changes in a way that needs an upgrade. */
const format = 1;

const ifContactExists = 'SELECT owner, id, $3, $4, $5, $6, $7 FROM rodada.contacts WHERE owner = $1 AND id = $2';

export const mailStatements = (owner: string, { withdrawn, letters }: Mail): Statement[] => [
  ...withdrawn.flatMap(({ contact, topic }) =>
    [
      'DELETE FROM rodada.outbox WHERE owner = $1 AND contact = $2 AND topic = $3 AND claimed = 0',
      'UPDATE rodada.outbox SET expires_at = 0 WHERE owner = $1 AND contact = $2 AND topic = $3',
    ].map((sql): Statement => [sql, [owner, contact, topic]]),
  ),
  ...letters.map(({ service, contact, topic = '', dueAt, expiresAt, body }): Statement => [
    `INSERT INTO rodada.outbox (owner, contact, service, topic, due_at, expires_at, json)
     ${expiresAt === null ? 'VALUES ($1, $2, $3, $4, $5, $6, $7)' : ifContactExists}`,
    [owner, contact, service, topic, dueAt, expiresAt, JSON.stringify({ format, body })],
  ]),
];

export class Outbox {
  constructor(private readonly sql: Sql) {}

  /** The letters that are first in their queues, soonest first. */
  async heads(service: Service, most: number): Promise<{ id: number; dueAt: number }[]> {
    const rows = await this.sql.read(
      `SELECT id, due_at FROM rodada.outbox
       WHERE id IN (SELECT min(id) FROM rodada.outbox WHERE service = $1 GROUP BY owner, contact)
       ORDER BY due_at LIMIT $2`,
      [service, most],
    );
    return rows.map(([id, dueAt]) => ({ id: Number(id), dueAt: Number(dueAt) }));
  }

  /** The ids of the oldest and the newest letter in a queue. Undefined if it is empty. */
  async ends(owner: string, contact: string): Promise<{ first: number; last: number } | undefined> {
    const sql = 'SELECT min(id), max(id) FROM rodada.outbox WHERE owner = $1 AND contact = $2';
    const [[first, last] = []] = await this.sql.read(sql, [owner, contact]);
    return first ? { first: Number(first), last: Number(last) } : undefined;
  }

  /** Keeps other servers off the letter until then. Null if one of them was first. */
  async claim(id: number, now: number, until: number): Promise<Claimed | null> {
    const [row] = await this.sql.take(
      `UPDATE rodada.outbox SET due_at = $3, claimed = 1, attempts = attempts + 1 WHERE id = $1 AND due_at <= $2
       RETURNING owner, contact, service, expires_at, attempts, json`,
      [id, now, until],
    );
    if (!row) return null;
    const [owner, contact, service, expiresAt, attempts, json] = row;
    return {
      id,
      owner: String(owner),
      contact: String(contact),
      service: service as Service,
      dueAt: until,
      expiresAt: expiresAt === null ? null : Number(expiresAt),
      attempts: Number(attempts),
      body: JSON.parse(String(json)).body,
    };
  }

  postpone(id: number, dueAt: number): Promise<void> {
    return this.sql.write(
      ['DELETE FROM rodada.outbox WHERE id = $1 AND expires_at = 0', [id]],
      ['UPDATE rodada.outbox SET due_at = $2, claimed = 0 WHERE id = $1', [id, dueAt]],
    );
  }

  remove(id: number): Promise<void> {
    return this.sql.write(['DELETE FROM rodada.outbox WHERE id = $1', [id]]);
  }
}

/** For a store that has one server: whatever is claimed as it starts was cut off by a crash. */
export const releaseClaims: Statement = ['UPDATE rodada.outbox SET due_at = 0, claimed = 0 WHERE claimed = 1', []];
