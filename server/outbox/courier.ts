import { setTimeout as sleep } from 'node:timers/promises';
import type { Clock } from '../clock.ts';
import type { Log } from '../log.ts';
import { Rounds } from '../rounds.ts';
import { type Claimed, Outbox, type Service } from '../store/outbox.ts';
import type { Sql } from '../store/sql.ts';
import { answerWithin } from './post.ts';

/** `done`: it arrived, or never will. Otherwise it is tried again at `retryAt`, or after the usual back-off. */
export type Outcome = 'done' | { retryAt?: number };

export type Sender = (letter: Claimed, signal: AbortSignal) => Promise<Outcome>;

/** In milliseconds. A claim outlasts its request, so no two servers send at once. The poll finds what a dead server left. */
const waits = {
  claim: 2 * answerWithin,
  poll: 2_000,
  firstRetry: 1_000,
  longestRetry: 1_800_000,
  atClose: 1_000,
  toCatchUp: 5_000,
  betweenLooks: 15,
};

/** For each service, so that one that hangs holds up no other. */
const mostAtOnce = 16;

const backOff = (attempts: number): number => Math.min(waits.longestRetry, waits.firstRetry * 2 ** (attempts - 1));

/** Sends what commits have left in the outbox, at least once. No table waits for it. */
export class Courier {
  readonly #outbox: Outbox;
  readonly #rounds: Rounds;
  readonly #senders = new Map<Service, Sender>();
  readonly #sending = new Map<number, { service: Service; abort(): void; done: Promise<void> }>();

  constructor(
    sql: Sql,
    private readonly clock: Clock,
    private readonly log: Log,
  ) {
    this.#outbox = new Outbox(sql);
    this.#rounds = new Rounds('the outbox', () => this.#round(), waits.poll, clock, log);
  }

  /** Letters for a service that has no sender are left for another server. */
  serve(service: Service, sender: Sender): void {
    this.#senders.set(service, sender);
    this.wake();
  }

  /** Call it after a commit that has written letters. */
  wake(): void {
    void this.#rounds.soon();
  }

  /** Waits a few seconds at most for what is in a queue now to be delivered, by any server. */
  async caughtUp(owner: string, contact: string): Promise<void> {
    const { last = 0 } = (await this.#outbox.ends(owner, contact)) ?? {};
    for (const deadline = performance.now() + waits.toCatchUp; last > 0 && performance.now() < deadline;) {
      await sleep(waits.betweenLooks);
      if (((await this.#outbox.ends(owner, contact))?.first ?? Infinity) > last) return;
    }
  }

  /** Resolves once all that is due has been tried. */
  async settled(): Promise<void> {
    do {
      await this.#allSent();
      await this.#rounds.soon();
    } while (this.#sending.size > 0);
  }

  /** A request that is cut off may have arrived, and is then sent twice, so each gets a moment to finish. */
  async close(): Promise<void> {
    await this.#rounds.close();
    const late = setTimeout(() => this.#sending.forEach(({ abort }) => abort()), waits.atClose);
    await this.#allSent();
    clearTimeout(late);
  }

  #allSent(): Promise<unknown> {
    return Promise.all([...this.#sending.values()].map(({ done }) => done));
  }

  async #round(): Promise<number> {
    let next = Infinity;
    for (const [service, sender] of this.#senders) {
      const free = mostAtOnce - [...this.#sending.values()].filter((each) => each.service === service).length;
      const heads = (await this.#outbox.heads(service, 2 * mostAtOnce)).filter(({ id }) => !this.#sending.has(id));
      const now = this.clock.now();
      next = Math.min(next, heads.find(({ dueAt }) => dueAt > now)?.dueAt ?? next);
      const due = heads.filter(({ dueAt }) => dueAt <= now).slice(0, free);
      await Promise.all(
        due.map(async ({ id }) => {
          const letter = await this.#outbox.claim(id, now, now + waits.claim);
          if (letter) this.#begin(letter, sender);
        }),
      );
    }
    return next;
  }

  #begin(letter: Claimed, sender: Sender): void {
    const request = new AbortController();
    const abort = (): void => request.abort();
    const cancelTimeout = this.clock.after(answerWithin, abort);
    const done = this.#deliver(letter, sender, request.signal).then(() => {
      cancelTimeout();
      this.#sending.delete(letter.id);
      this.wake();
    });
    this.#sending.set(letter.id, { service: letter.service, abort, done });
  }

  async #deliver(letter: Claimed, sender: Sender, signal: AbortSignal): Promise<void> {
    const { id, owner, service, expiresAt, attempts } = letter;
    const about = { table: owner, service };
    const outcome = await sender(letter, signal).catch((error: unknown): Outcome => {
      this.log.error({ ...about, error }, 'a message could not be sent');
      return {};
    });
    const now = this.clock.now();
    const hasExpired = outcome !== 'done' && expiresAt !== null && expiresAt <= now;
    if (hasExpired) this.log.warn(about, 'gave up on a message');
    try {
      if (outcome === 'done' || hasExpired) return await this.#outbox.remove(id);
      const asked = Math.min(outcome.retryAt ?? 0, expiresAt ?? Infinity);
      await this.#outbox.postpone(id, Math.ceil(asked > now ? asked : now + backOff(attempts)));
    } catch (error) {
      // Its claim runs out, and it is sent again.
      this.log.error({ ...about, error }, 'the outcome of a message could not be stored');
    }
  }
}
