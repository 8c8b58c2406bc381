// What a table's reports do to its community.
import { refuse } from '../base/refusal.ts';
import { namesOf } from './challenges.ts';
import type { Handlers } from './commands.ts';
import type { Draft } from './draft.ts';
import { isOver } from './lists.ts';
import { countResult, recount } from './ranking.ts';
import type { Contender, Report, Table } from './records.ts';
import { callOff } from './tables.ts';
import { followTable } from './tournaments.ts';

export const refereesOf = async (draft: Draft): Promise<string[]> =>
  (await draft.all('member', 'referees')).map(({ id }) => id);

/** The players' own moves are told by their table. */
async function tellOfCalls(
  draft: Draft,
  table: Table,
  sides: [Contender, Contender],
  { calls }: Report,
): Promise<void> {
  const fresh = calls.filter(({ kind }) => !table.report?.calls.some((old) => old.kind === kind));
  const facts = namesOf(sides);
  for (const { kind, members } of fresh) {
    if (kind === 'result') draft.notices.push({ kind: 'ended', to: members ?? [], facts, isPublic: false });
    if (kind !== 'verdict' && kind !== 'contested') continue;
    // One who has opened the table has a seat there, which tells them of a verdict.
    const isTold = (id: string): boolean => table.seats[id] === 'player' || (kind === 'verdict' && id in table.seats);
    draft.notices.push({ kind, to: (await refereesOf(draft)).filter((id) => !isTold(id)), facts, isPublic: false });
  }
}

/** A report may come twice or late. Its `seq`, and a result being taken only once, make that harmless. */
export async function takeReport(draft: Draft, id: string, report: Report): Promise<void> {
  const table = await draft.find('table', id);
  if (!table || isOver(table) || report.seq <= (table.report?.seq ?? 0)) return;
  const { sides } = table;
  if (sides) await tellOfCalls(draft, table, sides, report);
  else table.serial = draft.nextSerial();
  table.report = report;
  if (!sides || !report.final || !report.ending) return;

  delete table.report;
  table.result = { ...report.ending, serial: draft.nextSerial(), at: draft.inputs.now };
  const { winner } = table.result;
  const facts = namesOf(winner === 1 ? [sides[1], sides[0]] : sides);
  draft.notices.push({ kind: winner === null ? 'drawn' : 'won', to: [], facts, isPublic: !table.private });
  await countResult(draft, table);
  await followTable(draft, table);
}

export const resultHandlers: Handlers<'annul'> = {
  async annul(draft, sender, command) {
    const table = await draft.get('table', command.table);
    if (!table.sides) refuse('malformed', { field: 'table' });
    if (table.sides.some(({ member }) => member === sender.id)) refuse('own-duel');
    if (table.calledOff || table.result?.annulled) refuse('changed-meanwhile');
    callOff(draft, table);
    if (table.result) {
      table.result.annulled = true;
      draft.errands.push({ type: 'callOff', table: table.id });
      await recount(draft, table);
    }
    const to = table.sides.map(({ member }) => member);
    draft.notices.push({ kind: 'annulled', to, facts: namesOf(table.sides), isPublic: !table.private });
    await followTable(draft, table);
  },
};
