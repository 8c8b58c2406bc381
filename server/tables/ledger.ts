import { type Refusal, refuse } from '#shared/encounter/refusal.ts';
import type { Command } from '#shared/protocol/parse.ts';
import type { Inputs } from '#shared/table/context.ts';
import { decide, historyNeeded } from '#shared/table/decide.ts';
import { diff } from '#shared/table/diff.ts';
import { type Entry, journalFormat } from '#shared/table/journal.ts';
import type { SeatId, TableState } from '#shared/table/state.ts';
import { viewOf } from '#shared/table/views.ts';
import type { Clock } from '../clock.ts';
import { type Checkpoint, type Commit, type Journal, type Store, type StoredKey, StoreError } from '../store/store.ts';
import { Chain } from './chain.ts';
import { advance, checkpointEvery, tableAt } from './history.ts';

export interface Order {
  seat: SeatId | null;
  id: string;
  command: Command;
  /** Stored in the same commit. */
  key?: StoredKey;
}

/** Chooses the order once the table is up to date. Null: there is nothing to do after all. */
export type Plan = (head: Checkpoint) => Order | null;

export type Answer = { ok: true; seq: number } | Refusal;

/** Called for each entry, this server's or another's, once it is durable and `head` includes it. */
export type OnEntry = (entry: Entry, before: TableState) => void;

/** A table's state and the only way to change it. The caller runs one of its methods at a time. */
export class Ledger {
  onEntry: OnEntry | undefined;
  /** Called before a command is planned, if another server may have replaced a key. */
  onKeys: ((keys: StoredKey[]) => void) | undefined;
  /** The milliseconds that the latest command took to decide. */
  effort = 0;

  private constructor(
    readonly id: string,
    public head: Checkpoint,
    private readonly chain: Chain,
    private readonly store: Store,
    private readonly clock: Clock,
  ) {}

  static async load(id: string, store: Store, clock: Clock): Promise<Ledger> {
    const secret = (await store.diceSecret(id)) ?? refuse('table-deleted');
    const head = await tableAt(store, id);
    try {
      viewOf(head.state, 'public');
    } catch (error) {
      throw new StoreError('damaged', error);
    }
    return new Ledger(id, head, new Chain(secret), store, clock);
  }

  get commitment(): string {
    return this.chain.commitment(this.head.rolls);
  }

  /** Takes in what other servers have written. */
  async catchUp(): Promise<void> {
    this.#absorb(await this.store.entries(this.id, { after: this.head.seq }));
  }

  /** Decides, commits, answers, and only then lets the table know. */
  async submit(plan: Plan, answer?: (answer: Answer) => void): Promise<Answer> {
    let verdict: Answer = { ok: true, seq: this.head.seq };
    let step: { entry: Entry; head: Checkpoint } | undefined;

    await this.store.transact(this.id, this.head.seq, async (missed, journal, keys) => {
      this.#absorb(missed);
      if (keys) this.onKeys?.(keys);
      const order = plan(this.head);
      if (!order) return null;
      const earlier = await journal.seqOf(this.id, order.seat, order.id);
      const began = this.clock.now();
      const decided = earlier === null ? await this.#decide(order, journal) : { ok: true as const, seq: earlier };
      this.effort = this.clock.now() - began;
      if (!('entry' in decided)) {
        verdict = decided;
        return null;
      }
      step = decided;
      verdict = { ok: true, seq: decided.entry.seq };
      return this.#commitFor(order, decided.entry, decided.head);
    });

    const before = this.head.state;
    if (step) this.head = step.head;
    answer?.(verdict);
    if (step) this.onEntry?.(step.entry, before);
    return verdict;
  }

  #absorb(entries: Entry[]): void {
    for (const entry of entries) {
      const before = this.head.state;
      this.head = advance(this.head, [entry]);
      this.onEntry?.(entry, before);
    }
  }

  async #past(command: Command, journal: Journal): Promise<Inputs['past']> {
    const { stateAt, entryAt } = historyNeeded(this.head.state, command);
    if (stateAt !== undefined) return { state: (await tableAt(journal, this.id, stateAt)).state };
    if (entryAt === undefined || entryAt > this.head.seq) return undefined;
    const [entry] = await journal.entries(this.id, { after: entryAt - 1, before: entryAt + 1 });
    return { entry };
  }

  async #decide({ seat, id, command }: Order, journal: Journal): Promise<{ entry: Entry; head: Checkpoint } | Refusal> {
    const past = await this.#past(command, journal);
    const { state: before, rolls } = this.head;
    const seq = this.head.seq + 1;
    const at = this.clock.now();
    const cup = this.chain.cup(rolls, id);
    const decision = decide(before, seat, command, { seq, now: at, dice: cup.dice, past });
    if (!decision.ok) return decision;
    const { state, events, action } = decision;
    const proof = cup.proof();
    return {
      entry: { format: journalFormat, seq, at, seat, id, action, events, patch: diff(before, state), proof },
      head: { format: journalFormat, seq, at, state, rolls: proof ? rolls + 1 : rolls },
    };
  }

  #commitFor({ key }: Order, entry: Entry, next: Checkpoint): Commit {
    const commit = { entry, checkpoint: entry.seq % checkpointEvery === 0 ? next : undefined, key };
    const { seats } = next.state;
    if (seats === this.head.state.seats) return commit;
    const revoked = Object.keys(this.head.state.seats).filter((seat) => !seats[seat]);
    return { ...commit, revoked, gms: Object.keys(seats).filter((seat) => seats[seat]?.role === 'gm') };
  }
}
