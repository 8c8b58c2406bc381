// Where a table's or a community's news goes. Addresses are keys: they stay out of the journal, and end with their holder's key.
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
  /** The seat or the member that gave it. */
  holder: string;
};

/** Rises if the stored JSON changes in a way that needs an upgrade. */
const format = 1;

export const ofKind = <Kind extends Contact['kind']>(
  contacts: Contact[],
  kind: Kind,
): Extract<Contact, { kind: Kind }>[] =>
  contacts.filter((contact): contact is Extract<Contact, { kind: Kind }> => contact.kind === kind);

/** A community has thousands, so `idStart` picks one of them, one kind, or one holder's of a kind. */
export async function readContacts(read: Read, owner: string, idStart = ''): Promise<Contact[]> {
  const sql = 'SELECT json FROM rodada.contacts WHERE owner = $1 AND id >= $2 AND id < $3 ORDER BY id';
  const rows = await read(sql, [owner, idStart, `${idStart}~`]);
  return rows.map(([json]) => JSON.parse(String(json)).contact);
}

/** What the ids of a holder's contacts of one kind start with. A channel is the whole table's or community's. */
export const idStartOf = (kind: Contact['kind'], holder = ''): string =>
  kind === 'discord' ? 'discord:' : `${kind}:${holder}:`;

export const deviceId = (holder: string, endpoint: string): string =>
  idStartOf('push', holder) + createHash('sha256').update(endpoint).digest('base64url');

const jsonOf = (contact: Contact): string => JSON.stringify({ format, contact });

const orReplace = 'ON CONFLICT (owner, id) DO UPDATE SET holder = excluded.holder, json = excluded.json';

/** For a table. Nothing is written if the key with this hash has been replaced meanwhile. */
export const putContact = (table: string, contact: Contact, keyHash: string): Statement => [
  `INSERT INTO rodada.contacts SELECT table_id, $2, holder, $3 FROM rodada.keys WHERE table_id = $1 AND hash = $4 ${orReplace}`,
  [table, contact.id, jsonOf(contact), keyHash],
];

/** For a community, whose commit has checked the key. */
export const putMembersContact = (community: string, contact: Contact): Statement => [
  `INSERT INTO rodada.contacts VALUES ($1, $2, $3, $4) ${orReplace}`,
  [community, contact.id, contact.holder, jsonOf(contact)],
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
