import { EventEmitter } from 'node:events';
import { refuse } from '#shared/base/refusal.ts';
import { founding } from '#shared/community/decide.ts';
import { Draft, type Inputs } from '#shared/community/draft.ts';
import type { Errand } from '#shared/community/effects.ts';
import type { Caller } from '#shared/community/pages.ts';
import type { Member, Root } from '#shared/community/records.ts';
import { seatReferee } from '#shared/community/tables.ts';
import { isReferee } from '#shared/community/commands.ts';
import type { CreatedCommunity } from '#shared/community/views.ts';
import type { Ruleset } from '#shared/encounter/ruleset.ts';
import { Queues } from '../queues.ts';
import { changeStatements, CommunityStore } from '../store/communities.ts';
import { removeContactsOf } from '../store/contacts.ts';
import { type Letter, mailStatements } from '../store/outbox.ts';
import type { Statement } from '../store/sql.ts';
import { hashKey, newCommunityId, newKey, newTableId } from '../tables/keys.ts';
import type { TableServices } from '../tables/types.ts';
import { noticeLetters } from './notices.ts';

/** Each retry means that another server's commit went in, so this many in a row is a fault. */
const mostAttempts = 20;

const errandQueue = 'tables';

export const errandLetter = (body: Errand, dueAt: number): Letter => ({
  service: 'errand',
  contact: errandQueue,
  topic: body.type,
  dueAt,
  expiresAt: null,
  body,
});

export const sharedKeys = (): Root['keys'] => ({ invitation: newKey(), visitor: newKey() });

/** `more` takes statements for the same commit. The work may run several times. */
export type Work<T> = (draft: Draft, more: Statement[]) => Promise<T>;

export interface Committed<T> {
  answer: T;
  /** Roughly what it stored. */
  bytes: number;
  /** How many tables it has asked for. */
  tables: number;
}

/** The way to read and change communities. None is held in memory, and a commit's version check keeps servers apart. */
export class Communities {
  readonly store: CommunityStore;
  /** Tells of this server's own commits. */
  readonly events = new EventEmitter<{ changed: [community: string] }>();
  /** One command at a time for each community spares this server conflicts with itself. */
  readonly #queues = new Queues();

  constructor(private readonly services: TableServices) {
    this.store = new CommunityStore(services.store.sql);
  }

  async found(rules: Ruleset, name: string, founderName: string): Promise<CreatedCommunity> {
    const [id, founder, keys] = [newCommunityId(), newKey(), sharedKeys()];
    const records = founding(rules, name, { name: founderName, hash: hashKey(founder) }, keys);
    const statements = records.flatMap((after) => changeStatements(id, { after }));
    if (!(await this.store.create(id, this.services.clock.now(), statements))) refuse('retry');
    this.services.log.info({ community: id }, 'community created');
    return { id, keys: { founder, member: keys.invitation, visitor: keys.visitor } };
  }

  /** Null if the key with this hash opens nothing there. */
  async callerOf(id: string, hash: string): Promise<Caller | null> {
    const reader = this.store.reader(id);
    const [[root], [found]] = await Promise.all([
      reader.get('root', ['root']),
      reader.list('member', 'keys', { startsWith: hash, limit: 1 }),
    ]);
    if (!root || root.closed) return null;
    if (found?.position === hash) return { root, role: found.record.rank, member: found.record };
    const role = (['invitation', 'visitor'] as const).find((each) => hashKey(root.keys[each]) === hash);
    return role ? { root, role } : null;
  }

  /** The same as `change`, for the member whose key this is at the moment of the commit. */
  changeAs<T>(
    id: string,
    hash: string,
    work: (draft: Draft, member: Member, more: Statement[]) => Promise<T>,
    key?: string,
  ): Promise<Committed<T>> {
    return this.change(
      id,
      async (draft, more) => {
        const member = draft.root.closed ? undefined : await draft.at('member', 'keys', hash);
        return work(draft, member ?? refuse('bad-community-key'), more);
      },
      key,
    );
  }

  /** Stores all that `work` does, with its errands and notices, in one commit. `key` is the one that it may give out. */
  change<T>(id: string, work: Work<T>, key = newKey()): Promise<Committed<T>> {
    return this.#queues.join(id, () => this.#attempts(id, work, key));
  }

  /** Waits a little for the tables to follow what has been committed, so that a new seat opens and a lost one does not. */
  tablesFollow(id: string): Promise<void> {
    return this.services.courier.caughtUp(id, errandQueue).catch(() => undefined);
  }

  /** Gives a referee of the table's community a seat there. Returns whether the key is any member's. */
  async seatIfReferee(table: string, hash: string): Promise<boolean> {
    const id = await this.store.homeOf(table);
    const member = id && (await this.callerOf(id, hash))?.member;
    if (!id || !member) return false;
    if (isReferee(member)) await this.changeAs(id, hash, (draft, referee) => seatReferee(draft, referee, table));
    await this.tablesFollow(id);
    return true;
  }

  async #attempts<T>(id: string, work: Work<T>, key: string): Promise<Committed<T>> {
    const versionNow = async (): Promise<number | undefined> => (await this.store.versions([id])).get(id);
    for (let attempt = 0; attempt < mostAttempts; attempt += 1) {
      const version = (await versionNow()) ?? refuse('bad-community-key');
      const committed = await this.#attempt(id, version, work, key).catch(async (error: unknown) => {
        // It may have read half of another server's commit.
        if ((await versionNow()) === version) throw error;
      });
      if (committed) return committed;
    }
    return refuse('retry');
  }

  async #attempt<T>(id: string, version: number, work: Work<T>, key: string): Promise<Committed<T> | undefined> {
    const { clock, courier, health } = this.services;
    const [reader, now] = [this.store.reader(id), clock.now()];
    const [root = refuse('bad-community-key')] = await reader.get('root', ['root']);
    const inputs: Inputs = {
      now,
      newKey: { key, hash: hashKey(key) },
      newTable: () => ({ id: newTableId(), watch: newKey() }),
    };
    const [draft, statements] = [new Draft(reader, root, inputs), [] as Statement[]];
    const answer = await work(draft, statements);

    for (const change of draft.changes) {
      statements.push(...changeStatements(id, change));
      const [before, after] = [change.before?.record, change.after?.record];
      const hasLostKey = before && after && 'hash' in before && !('hash' in after && after.hash === before.hash);
      if (hasLostKey) statements.push(...removeContactsOf(id, before.id));
    }
    const letters = [
      ...draft.errands.map((errand) => errandLetter(errand, now)),
      ...(await noticeLetters(this.services, id, draft)),
    ];
    statements.push(...mailStatements(id, { withdrawn: [], letters }));
    if (statements.length === 0) return { answer, bytes: 0, tables: 0 };
    if (!(await this.store.commit(id, version, now, statements))) return undefined;
    health.wrote();
    if (letters.length > 0) courier.wake();
    this.events.emit('changed', id);
    const bytes = statements.reduce((sum, [, values]) => sum + values.join().length, 0);
    return { answer, bytes, tables: draft.errands.filter(({ type }) => type === 'make').length };
  }
}
