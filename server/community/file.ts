// A community as one JSON file, a record to a line. Its tables are not in it.
import * as z from 'zod/mini';
import { limits } from '#shared/base/limits.ts';
import { orRefusal, refusalIn, refuse } from '#shared/base/refusal.ts';
import { checkedSheet } from '#shared/community/characters.ts';
import type { Draft } from '#shared/community/draft.ts';
import { counts } from '#shared/community/lists.ts';
import { Standings } from '#shared/community/ranking.ts';
import {
  communityFormat,
  type Filed,
  type Kind,
  recordSchemas,
  type Root,
  type Table,
} from '#shared/community/records.ts';
import { advance, followTable } from '#shared/community/tournaments.ts';
import type { CreatedCommunity } from '#shared/community/views.ts';
import { readCompendium } from '#shared/compendium/compendium.ts';
import type { Ruleset } from '#shared/encounter/ruleset.ts';
import { findRuleset } from '#shared/rulesets/registry.ts';
import { chooseHouseRules } from '#shared/table/commands/settings.ts';
import { cutIntoPieces, type Pieces } from '../archive/pieces.ts';
import { backgroundTurn, inBackground } from '../fairness.ts';
import { changeStatements, type RecordReader } from '../store/communities.ts';
import { mailStatements } from '../store/outbox.ts';
import type { Statement } from '../store/sql.ts';
import { hashKey, newCommunityId, newKey } from '../tables/keys.ts';
import type { TableServices } from '../tables/types.ts';
import { type Communities, errandLetter, sharedKeys } from './communities.ts';

const fileKind = 'rodada-community';

/** Each kind comes before those that it refers to, so a change during the download leaves no reference dangling. */
const kinds: Kind[] = ['tournament', 'table', 'challenge', 'character', 'sheets', 'member', 'compendium', 'root'];

/** What stands in for the shared keys, which are made anew. */
const noKey = '0'.repeat(24);

/** Null for what means nothing without its table. A duel under way goes back to being a challenge. */
function portable(filed: Filed, now: number): Filed | null {
  const { kind, record } = filed;
  if (kind === 'root') return { kind, record: { ...record, keys: { invitation: noKey, visitor: noKey } } };
  if (kind === 'member') return { kind, record: { ...record, recent: [] } };
  if (kind !== 'table') return filed;
  const { serial, sides, result, bout, calledOff } = record;
  if (result) return { kind, record: { ...record, watch: undefined } };
  if (!sides || bout || calledOff) return null;
  return { kind: 'challenge', record: { id: `x${serial}`, serial, at: now, sides, private: record.private } };
}

export async function* fileText(reader: RecordReader, id: string, now: number): AsyncGenerator<string> {
  yield `${JSON.stringify({ kind: fileKind, format: communityFormat.version, id, savedAt: now }).slice(0, -1)},"records":[`;
  let separator = '';
  for (const kind of kinds) {
    for await (const records of reader.scan(kind)) {
      for (const filed of records.flatMap((record) => portable({ kind, record } as Filed, now) ?? [])) {
        yield `${separator}\n${JSON.stringify(filed)}`;
        separator = ',';
      }
    }
  }
  yield ']}\n';
}

const bad = (record = 0): never => refuse('bad-community-file', { record });

const outlineSchema = z.object({
  kind: z.literal(fileKind),
  format: z.int(),
  id: z.string().check(z.regex(/^[A-Za-z\d]{13}$/)),
  records: z.array(z.unknown()),
});
const filedSchema = z.object({ kind: z.enum(kinds), record: z.unknown() });

/** Gives each record in turn, checked and made portable. It parses them anew every time, so none stays in memory. */
function* recordsOf(
  pieces: Pieces,
  { format, records }: z.output<typeof outlineSchema>,
  now: number,
): Generator<Filed> {
  for (const [index, number] of records.entries()) {
    const value = orRefusal(() => communityFormat.upgrade(pieces.parse(number, index, '').value, format));
    const { kind, record } = filedSchema.safeParse(value).data ?? bad(index + 1);
    const filed = portable(
      { kind, record: recordSchemas[kind].safeParse(record).data ?? bad(index + 1) } as Filed,
      now,
    );
    if (filed) yield filed;
  }
}

interface Survey {
  root: Root;
  rules: Ruleset;
  standings: Standings;
}

/** Checks that the records fit together, and works out afresh all that can be derived from them. */
function* survey(records: Iterable<Filed>): Generator<void, Survey> {
  const [ids, wanted, ranked] = [new Set<string>(), new Set<string>(), [] as Table[]];
  let [root, serial, members, founders]: [Root | undefined, number, number, number] = [undefined, 0, 0, 0];
  for (const { kind, record } of records) {
    yield;
    if (ids.size === ids.add(`${kind} ${record.id}`).size) bad(ids.size + 1);
    serial = Math.max(serial, kind === 'table' ? (record.result?.serial ?? 0) : Number(record.id.slice(1)) || 0);
    if (kind === 'root') root = record;
    if (kind === 'member' && record.hash) members += 1;
    if (kind === 'member' && record.hash && record.rank === 'founder') founders += 1;
    if (kind === 'character') wanted.add(`member ${record.owner}`).add(`sheets ${record.id}`);
    const contenders = kind === 'tournament' ? record.entrants : 'sides' in record ? record.sides : undefined;
    for (const { character, member } of contenders ?? []) wanted.add(`character ${character}`).add(`member ${member}`);
    if (kind === 'table' && counts(record)) ranked.push(record);
  }
  const rules = findRuleset(root?.ruleset ?? '');
  if (!root || !rules || founders !== 1 || [...wanted].some((id) => !ids.has(id)) || serial > 1e10) return bad();
  if (members > limits.members) refuse('too-many-members', { limit: limits.members });
  chooseHouseRules(rules, {}, root.defaults.options);
  const standings = new Standings();
  for (const table of ranked.sort((a, b) => (a.result?.serial ?? 0) - (b.result?.serial ?? 0))) standings.add(table);
  return { rules, standings, root: { ...root, members, serial: Math.max(serial, Math.min(root.serial, 1e10)) } };
}

/** A record as the new community stores it. The founder gets a new key, and the others keep theirs. */
function arrived(filed: Filed, { rules, standings }: Survey, founderKey: string): Filed {
  const { kind, record } = filed;
  if (kind === 'member' && record.rank === 'founder' && record.hash) record.hash = hashKey(founderKey);
  if (kind === 'compendium') record.content = readCompendium(rules, record.content);
  if (kind === 'character') record.standing = standings.of(record.id);
  if (kind === 'sheets')
    for (const each of [record.approved, record.proposed]) if (each) each.sheet = checkedSheet(rules, each.sheet);
  return filed;
}

/** The bouts whose tables stayed behind are fought again. */
async function resumeTournaments(draft: Draft): Promise<void> {
  for (const tournament of await draft.all('tournament', 'running')) {
    const finished: Table[] = [];
    for (const bout of tournament.bouts.filter(({ winner }) => winner === undefined)) {
      const table = await draft.find('table', bout.table ?? '');
      // It got its result while the file was being written.
      if (table) finished.push(table);
      else delete bout.table;
    }
    for (const table of finished) await followTable(draft, table);
    await advance(draft, tournament);
  }
}

const statementsPerCommit = 500;
/** An import that a crash has cut short is cleared away after this long. */
const longestImport = 3_600_000;

export async function importCommunity(
  { store, clock, courier, communities }: TableServices & { communities: Communities },
  file: Buffer,
  gone: AbortSignal,
): Promise<CreatedCommunity> {
  const now = clock.now();
  const pieces = await inBackground('imports', cutIntoPieces(file)).catch((error: unknown) =>
    refusalIn(error) ? bad() : Promise.reject(error),
  );
  const outline = outlineSchema.safeParse(pieces.outline).data ?? bad();
  if (!communityFormat.canRead(outline.format))
    refuse(outline.format > 0 ? 'community-file-newer' : 'bad-community-file', { record: 0 });
  const found = await inBackground('imports', survey(recordsOf(pieces, outline, now)));

  const [founder, keys] = [newKey(), sharedKeys()];
  const clearAway = (id: string, at: number): Statement[] => {
    const letter = errandLetter({ type: 'dissolve' }, at);
    return mailStatements(id, {
      withdrawn: [{ contact: letter.contact, topic: 'dissolve' }],
      letters: Number.isFinite(at) ? [letter] : [],
    });
  };
  const begin = (id: string): Promise<boolean> =>
    communities.store.create(id, now, [
      ...changeStatements(id, { after: { kind: 'root', record: { ...found.root, keys, closed: true } } }),
      ...clearAway(id, now + longestImport),
    ]);
  // With its old id, a member's link needs only the new server's name.
  const id = (await begin(outline.id)) ? outline.id : newCommunityId();
  if (id !== outline.id && !(await begin(id))) refuse('retry');

  try {
    const statements: Statement[] = [];
    for (const filed of recordsOf(pieces, outline, now)) {
      await backgroundTurn('imports');
      if (filed.kind !== 'root') statements.push(...changeStatements(id, { after: arrived(filed, found, founder) }));
      if (statements.length >= statementsPerCommit) await store.sql.write(...statements.splice(0));
    }
    await store.sql.write(...statements);
    // Nobody would ever hold its keys.
    if (gone.aborted) bad();
    await communities.change(id, async (draft, more) => {
      delete draft.root.closed;
      more.push(...clearAway(id, Infinity));
      await resumeTournaments(draft);
    });
  } catch (error) {
    await store.sql.write(...clearAway(id, now)).then(
      () => courier.wake(),
      () => undefined,
    );
    throw error;
  }
  await communities.tablesFollow(id);
  return { id, keys: { founder, member: keys.invitation, visitor: keys.visitor } };
}
