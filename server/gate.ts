import type { IncomingMessage } from 'node:http';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import { limits } from '#shared/base/limits.ts';
import { refuse } from '#shared/base/refusal.ts';
import type { Caller } from '#shared/community/pages.ts';
import type { Budgets, Spending } from './budgets.ts';
import type { Communities } from './community/communities.ts';
import type { Config } from './config.ts';
import { addressOf } from './network.ts';
import type { Store } from './store/store.ts';
import { hashKey, isToken, type Pass } from './tables/keys.ts';

/** A community's key that was found valid. */
export interface CommunityPass extends Caller {
  id: string;
  key: string;
  hash: string;
}

/** Checks keys, and counts what each address may do only so often. */
export class Gate {
  readonly #newTables = new RateLimiterMemory({ points: limits.tablesPerHour, duration: 3600 });
  readonly #contacts = new RateLimiterMemory({ points: limits.contactsPerHour, duration: 3600 });
  readonly #communityCommands = new RateLimiterMemory({ points: limits.communityCommandsPerMinute, duration: 60 });
  readonly #wrongKeys = new RateLimiterMemory({ points: limits.wrongKeysPerMinute, duration: 60 });

  constructor(
    private readonly config: Config,
    private readonly store: Store,
    private readonly budgets: Budgets,
    private readonly communities: Communities,
  ) {}

  /** The key is checked before the address, which a whole mobile carrier may share. */
  async check(request: IncomingMessage, table: unknown, key: unknown): Promise<Pass> {
    if (isToken(table) && isToken(key)) {
      const hash = hashKey(key);
      const held = (): Promise<string | null> => this.store.holderOf(table, hash);
      const holder = (await held()) ?? ((await this.communities.seatIfReferee(table, hash)) && (await held()));
      if (holder) return { table, hash, holder };
    }
    await this.#count(this.#wrongKeys, request, 'keys');
    return refuse('bad-key');
  }

  async checkCommunity(request: IncomingMessage, id: unknown, key: unknown): Promise<CommunityPass> {
    if (isToken(id) && isToken(key)) {
      const hash = hashKey(key);
      const caller = await this.communities.callerOf(id, hash);
      if (caller) return { ...caller, id, key, hash };
    }
    await this.#count(this.#wrongKeys, request, 'keys');
    return refuse('bad-community-key');
  }

  /** The invitation is one key for everyone, so each address has its own count. */
  countCommunityCommand(request: IncomingMessage, { hash }: CommunityPass): Promise<void> {
    return this.#count(this.#communityCommands, request, 'changes', hash);
  }

  /** Refuses before a new table's body is read. */
  async admitNewTable(request: IncomingMessage, key: string | undefined): Promise<void> {
    const { createKey } = this.config;
    if (createKey !== null) {
      // Someone chose this key, so it may be guessable: an address that has guessed too often is not told that it is right.
      const guesses = await this.#wrongKeys.get(addressOf(request, this.config.trustProxy));
      const isRight = key !== undefined && hashKey(key) === hashKey(createKey);
      if (key !== undefined && (!isRight || guesses?.remainingPoints === 0))
        await this.#count(this.#wrongKeys, request, 'keys');
      if (!isRight) refuse('create-key');
    }
    this.requireRoom(request, 'tables');
  }

  requireRoom(request: IncomingMessage, spending: Spending, coming?: number): void {
    const refused = this.budgets.refusalFor(addressOf(request, this.config.trustProxy), spending, coming);
    if (refused) refuse(refused.code, refused.facts);
  }

  spend(request: IncomingMessage, spending: Spending, bytes: number): void {
    this.budgets.spend(addressOf(request, this.config.trustProxy), spending, bytes);
  }

  countNewTable(request: IncomingMessage): Promise<void> {
    return this.#count(this.#newTables, request, 'tables');
  }

  countNewContact(request: IncomingMessage): Promise<void> {
    return this.#count(this.#contacts, request, 'contacts');
  }

  async #count(limiter: RateLimiterMemory, request: IncomingMessage, what: string, key = ''): Promise<void> {
    if (!this.config.rateLimit) return;
    await limiter
      .consume(addressOf(request, this.config.trustProxy) + key)
      .catch(() => refuse('rate-limited', { what, limit: limiter.points }));
  }
}
