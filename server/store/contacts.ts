// Where a table's news goes. Addresses are keys: they stay out of the journal, and end with their holder's key.
import { createHash } from 'node:crypto';
import type { Locale } from '#shared/base/words.ts';
import type { DiscordFault } from '#shared/protocol/alerts.ts';
import type { Read, Statement } from './sql.ts';

export interface Subscription {
  endpoint: string;
  keys: { p256dh: string; auth: string };
}

interface Reader {
  locale: Locale;
  /** Where they opened Rodada. It is empty if that is not known. */
  origin: string;
}

export type Device = { kind: 'push'; subscription: Subscription; since: number } & Reader;
/** A webhook that Discord has deleted loses its address, and stays so that the GM is told. */
export type Channel = { kind: 'discord'; url: string | null; fault?: DiscordFault } & Reader;
export interface Mention {
  kind: 'mention';
  user: string;
}

export type Contact<Details = Device | Channel | Mention> = Details & {
  id: string;
  /** The seat that gave it. */
  holder: string;
};

/** Rises if the stored JSON changes in a way that needs an upgrade. */
const format = 1;

export const ofKind = <Kind extends Contact['kind']>(
  contacts: Contact[],
  kind: Kind,
): Extract<Contact, { kind: Kind }>[] =>
  contacts.filter((contact): contact is Extract<Contact, { kind: Kind }> => contact.kind === kind);

export async function readContacts(read: Read, owner: string): Promise<Contact[]> {
  const rows = await read('SELECT json FROM rodada.contacts WHERE owner = $1 ORDER BY id', [owner]);
  return rows.map(([json]) => JSON.parse(String(json)).contact);
}

/** A community has thousands, so it reads only those of one holder or, by their id's start, of one kind. */
export async function readSomeContacts(read: Read, owner: string, idStart: string): Promise<Contact[]> {
  const sql = 'SELECT json FROM rodada.contacts WHERE owner = $1 AND id >= $2 AND id < $3 ORDER BY id';
  const rows = await read(sql, [owner, idStart, `${idStart}~`]);
  return rows.map(([json]) => JSON.parse(String(json)).contact);
}

export const deviceId = (holder: string, endpoint: string): string =>
  `push:${holder}:${createHash('sha256').update(endpoint).digest('base64url')}`;

export const mentionId = (holder: string): string => `mention:${holder}:`;

const jsonOf = (contact: Contact): string => JSON.stringify({ format, contact });

/** Nothing is written if the key with this hash has been replaced meanwhile. */
export const putContact = (owner: string, contact: Contact, keyHash: string): Statement => [
  `INSERT INTO rodada.contacts SELECT table_id, $2, holder, $3 FROM rodada.keys WHERE table_id = $1 AND hash = $4
   ON CONFLICT (owner, id) DO UPDATE SET holder = excluded.holder, json = excluded.json`,
  [owner, contact.id, jsonOf(contact), keyHash],
];

/** Nothing is written if someone else has changed it meanwhile. */
export const changeContact = (owner: string, was: Contact, contact: Contact): Statement => [
  'UPDATE rodada.contacts SET json = $3 WHERE owner = $1 AND id = $2 AND json = $4',
  [owner, was.id, jsonOf(contact), jsonOf(was)],
];

export const removeContact = (owner: string, id: string): Statement[] => [
  ['DELETE FROM rodada.outbox WHERE owner = $1 AND contact = $2', [owner, id]],
  ['DELETE FROM rodada.contacts WHERE owner = $1 AND id = $2', [owner, id]],
];

export const removeContactsOf = (owner: string, holder: string): Statement[] => [
  [
    `DELETE FROM rodada.outbox WHERE owner = $1
     AND contact IN (SELECT id FROM rodada.contacts WHERE owner = $1 AND holder = $2)`,
    [owner, holder],
  ],
  ['DELETE FROM rodada.contacts WHERE owner = $1 AND holder = $2', [owner, holder]],
];
