// What both stores keep beside a table's journal, as statements for the same commit.
import { alarmStatements } from './alarms.ts';
import { removeContactsOf } from './contacts.ts';
import { mailStatements } from './outbox.ts';
import type { Statement } from './sql.ts';
import type { Commit } from './store.ts';

export const besideEntry = (table: string, { entry, revoked = [], mail, alarm }: Commit): Statement[] => [
  ...revoked.flatMap((holder) => removeContactsOf(table, holder)),
  ...(mail ? mailStatements(table, mail) : []),
  ...(alarm === undefined ? [] : alarmStatements(table, alarm, entry.at)),
];

export const besideDeletion = (table: string): Statement[] => [
  ['DELETE FROM rodada.outbox WHERE owner = $1 AND expires_at IS NOT NULL', [table]],
  ['DELETE FROM rodada.contacts WHERE owner = $1', [table]],
  ...alarmStatements(table, null, 0),
];
