// What both stores keep beside a table's journal, as statements for the same commit.
import { alarmStatements } from './alarms.ts';
import { removeContactsOf } from './contacts.ts';
import { mailStatements } from './outbox.ts';
import type { Statement } from './sql.ts';
import type { Commit, StoredTable } from './store.ts';

export const besideCreation = ({ id, home }: StoredTable): Statement[] =>
  home ? [['INSERT INTO rodada.homes VALUES ($1, $2)', [id, home]]] : [];

/** A condition on `tables`: neither it nor its community has been used since `$1`. */
export const isUnused = `used_at < $1 AND NOT EXISTS (
  SELECT 1 FROM rodada.homes JOIN rodada.communities ON communities.id = homes.community
  WHERE homes.table_id = tables.id AND communities.used_at >= $1)`;

export const besideEntry = (table: string, { entry, revoked = [], mail, alarm }: Commit): Statement[] => [
  ...revoked.flatMap((holder) => removeContactsOf(table, holder)),
  ...(mail ? mailStatements(table, mail) : []),
  ...(alarm === undefined ? [] : alarmStatements(table, alarm, entry.at)),
];

/** Letters that never expire stay, so that a table's last report still reaches its community. */
export const besideDeletion = (table: string): Statement[] => [
  ['DELETE FROM rodada.outbox WHERE owner = $1 AND expires_at IS NOT NULL', [table]],
  ['DELETE FROM rodada.contacts WHERE owner = $1', [table]],
  ['DELETE FROM rodada.homes WHERE table_id = $1', [table]],
  ...alarmStatements(table, null, 0),
];
