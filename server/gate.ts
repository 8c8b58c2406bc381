import type { IncomingMessage } from 'node:http';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import { limits } from '#shared/base/limits.ts';
import { refuse } from '#shared/base/refusal.ts';
import type { Config } from './config.ts';
import { addressOf } from './network.ts';
import type { Store } from './store/store.ts';
import { hashKey, isToken, type Pass } from './tables/keys.ts';

/** Checks keys, and counts what each address may do only so often. */
export class Gate {
  readonly #newTables = new RateLimiterMemory({ points: limits.tablesPerHour, duration: 3600 });
  readonly #wrongKeys = new RateLimiterMemory({ points: limits.wrongKeysPerMinute, duration: 60 });

  constructor(
    private readonly config: Config,
    private readonly store: Store,
  ) {}

  /** The key is checked before the address, which a whole mobile carrier may share. */
  async check(request: IncomingMessage, table: unknown, key: unknown): Promise<Pass> {
    if (isToken(table) && isToken(key)) {
      const hash = hashKey(key);
      const holder = await this.store.holderOf(table, hash);
      if (holder) return { table, hash, holder };
    }
    await this.#count(this.#wrongKeys, request, 'keys');
    return refuse('bad-key');
  }

  countNewTable(request: IncomingMessage): Promise<void> {
    return this.#count(this.#newTables, request, 'tables');
  }

  async #count(limiter: RateLimiterMemory, request: IncomingMessage, what: string): Promise<void> {
    if (!this.config.rateLimit) return;
    await limiter
      .consume(addressOf(request, this.config.trustProxy))
      .catch(() => refuse('rate-limited', { what, limit: limiter.points }));
  }
}
