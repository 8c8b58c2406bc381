// How much an address may store, and the whole server. A table's own budget is in `tables/tally.ts`.
import { limits } from '#shared/base/limits.ts';
import { type Refusal, refusal } from '#shared/base/refusal.ts';
import type { Clock } from './clock.ts';
import type { Config } from './config.ts';
import type { Store } from './store/store.ts';

/** `play` is commands and pictures. `tables` is new tables and imports, which must not use up the room to play in them. */
export type Spending = 'play' | 'tables';

const hour = 3_600_000;
const megabyte = 1024 ** 2;
const quotas: Record<Spending, { bytes: number; period: number }> = {
  play: { bytes: limits.playBytesPerHour, period: hour },
  tables: { bytes: limits.tableBytesPerDay, period: 24 * hour },
};

/** New tables stop early, so that those under way can be played to their end. */
const shareForNewTables = 0.9;
const recountAfter = 5_000;

export class Budgets {
  readonly #spent: Record<Spending, { since: number; by: Map<string, number> }>;
  #stored = 0;
  #countedAt = -Infinity;

  constructor(
    private readonly config: Config,
    private readonly store: Store,
    private readonly clock: Clock,
  ) {
    const since = clock.now();
    this.#spent = { play: { since, by: new Map() }, tables: { since, by: new Map() } };
  }

  get isServerFull(): boolean {
    return this.#reaches(shareForNewTables);
  }

  /** Why nobody may play on, whatever their address. */
  get refusalForAll(): Refusal | undefined {
    return this.#reaches(1) ? refusal('server-full') : undefined;
  }

  /**
   * Why this address may store no more. What crosses a budget still goes in, so that no size has to be known ahead.
   * An archive's is known, and is given as `coming`: one alone could take all the room that is kept for play.
   */
  refusalFor(address: string, spending: Spending, coming = 0): Refusal | undefined {
    if (this.#reaches(spending === 'play' ? 1 : shareForNewTables, coming)) return refusal('server-full');
    const { bytes } = quotas[spending];
    const isSpent = this.config.rateLimit && (this.#spentBy(spending).get(address) ?? 0) >= bytes;
    return isSpent ? refusal('stored-too-much', { what: spending, limit: bytes / megabyte }) : undefined;
  }

  spend(address: string, spending: Spending, bytes: number): void {
    this.#stored += bytes;
    if (!this.config.rateLimit) return;
    const spent = this.#spentBy(spending);
    spent.set(address, (spent.get(address) ?? 0) + bytes);
  }

  /** Takes in deletions, and what other servers have stored. If the store does not answer, the last count stands. */
  async recount(): Promise<void> {
    if (this.config.maxStorage === null) return;
    this.#countedAt = this.clock.now();
    this.#stored = await this.store.size().catch(() => this.#stored);
  }

  #reaches(share: number, coming = 0): boolean {
    const { maxStorage } = this.config;
    if (maxStorage === null) return false;
    if (Math.abs(this.clock.now() - this.#countedAt) > recountAfter) void this.recount();
    return this.#stored + coming >= maxStorage * megabyte * share;
  }

  #spentBy(spending: Spending): Map<string, number> {
    const now = this.clock.now();
    if (Math.abs(now - this.#spent[spending].since) >= quotas[spending].period)
      this.#spent[spending] = { since: now, by: new Map() };
    return this.#spent[spending].by;
  }
}
