import { sameJson } from '#shared/base/json.ts';
import type { Report } from '#shared/community/records.ts';
import { reportOf } from '#shared/community/report.ts';
import type { Command } from '#shared/table/commands/schemas.ts';
import type { Contact } from '../store/contacts.ts';
import type { Mail } from '../store/outbox.ts';
import type { Commit } from '../store/store.ts';
import { mustPlayOn } from './computer.ts';
import type { Change } from './ledger.ts';
import { mailFor } from './mail.ts';
import { realDeadline } from './timer.ts';
import type { TableServices } from './types.ts';

/** Longer than the computer ever waits, so that this alarm rings only if its server has stopped. */
const computerOverdue = 15_000;

function alarmAfter({ entry, before, after }: Change, command: Command): Commit['alarm'] {
  const deadline = realDeadline(after.state);
  if (mustPlayOn(after.state)) return Math.min(deadline ?? Infinity, entry.at + computerOverdue);
  // Setting an alarm also settles the time that the table was owed.
  const isSettled = command.type === 'wakeClock' && deadline !== undefined;
  return isSettled || deadline !== realDeadline(before.state) || mustPlayOn(before.state)
    ? (deadline ?? null)
    : undefined;
}

export interface ReportLetter {
  community: string;
  report: Report;
}

/** Each report is whole, so it replaces one that still waits. */
function withReport(mail: Mail | undefined, { entry, before, after }: Change): Mail | undefined {
  const { home } = after.state;
  const report = home && reportOf(after.state);
  if (!home || !report || sameJson(report, reportOf(before.state))) return mail;
  const queue = { contact: 'home', topic: 'report' };
  const body: ReportLetter = { community: home.id, report: { ...report, seq: entry.seq } };
  return {
    withdrawn: [...(mail?.withdrawn ?? []), queue],
    letters: [...(mail?.letters ?? []), { ...queue, service: 'report', dueAt: entry.at, expiresAt: null, body }],
  };
}

/** What must happen because of an entry, and is therefore written with it. */
export const aftermathAt =
  (table: string, { translators, config }: TableServices) =>
  (change: Change, command: Command, contacts: Contact[]): Pick<Commit, 'mail' | 'alarm'> => {
    const { entry, before, after } = change;
    const mail = mailFor({ table, contacts, translators, config, now: entry.at }, entry, before.state, after.state);
    return {
      mail: withReport(mail, change),
      alarm: alarmAfter(change, command),
    };
  };
