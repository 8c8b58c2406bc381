import { type Refusal, refuse } from '#shared/encounter/refusal.ts';
import type { Command } from '#shared/protocol/parse.ts';
import type { Inputs } from '#shared/table/context.ts';
import { decide, historyNeeded } from '#shared/table/decide.ts';
import { diff } from '#shared/table/diff.ts';
import { type Entry, journalFormat } from '#shared/table/journal.ts';
import type { SeatId, TableState } from '#shared/table/state.ts';
import { Viewpoint } from '#shared/table/viewpoint.ts';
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

/** An accepted command's entry, and the table after it. */
interface Step {
  entry: Entry;
  head: Checkpoint;
}

interface Attempt {
  order: Order | null;
  /** A step is committed. With anything else, nothing was written. */
  outcome: Step | Refusal | StoreError | null;
}

/** Gives the sender the answer, and calls `announce`, which lets the table know. */
export type Reply = (answer: Answer, announce: () => void) => void;

/** Called for each entry, this server's or another's, once it is durable and `head` includes it. */
export type OnEntry = (entry: Entry, before: TableState) => void;

/** A table's state and the only way to change it. The caller runs one of its methods at a time. */
export class Ledger {
  onEntry: OnEntry | undefined;
  /** Called before a command is planned, if another server may have replaced a key. */
  onKeys: ((keys: StoredKey[]) => void) | undefined;
  /** The milliseconds that the latest command took to decide. */
  effort = 0;
  readonly viewpoints = { gm: new Viewpoint('gm'), public: new Viewpoint('public') };

  private constructor(
    readonly id: string,
    public head: Checkpoint,
    private readonly chain: Chain,
    private readonly store: Store,
    private readonly clock: Clock,
  ) {}

  static async load(id: string, store: Store, clock: Clock): Promise<Ledger> {
    const secret = (await store.diceSecret(id)) ?? refuse('table-deleted');
    const ledger = new Ledger(id, await tableAt(store, id), new Chain(secret), store, clock);
    try {
      ledger.viewpoints.public.of(ledger.head.state);
    } catch (error) {
      throw new StoreError('damaged', error);
    }
    return ledger;
  }

  get commitment(): string {
    return this.chain.commitment(this.head.rolls);
  }

  /** Takes in what other servers have written. */
  async catchUp(): Promise<void> {
    this.#absorb(await this.store.entries(this.id, { after: this.head.seq }));
  }

  /** Decides, commits, answers, and only then lets the table know. */
  async submit(plan: Plan, reply: Reply = (_, announce) => announce()): Promise<Answer> {
    const { order, outcome } = await this.#attempt(plan);
    if (outcome && 'entry' in outcome) {
      const before = this.head.state;
      this.head = outcome.head;
      const accepted = { ok: true as const, seq: outcome.entry.seq };
      reply(accepted, () => this.onEntry?.(outcome.entry, before));
      return accepted;
    }
    // A command that is sent again is either refused or turned down by the store, so only now is its id looked up.
    const seq = order ? await this.store.seqOf(this.id, order.seat, order.id) : null;
    const answer = seq === null && outcome ? outcome : { ok: true as const, seq: seq ?? this.head.seq };
    if (answer instanceof StoreError) throw answer;
    reply(answer, () => undefined);
    return answer;
  }

  async #attempt(plan: Plan): Promise<Attempt> {
    const attempt: Attempt = { order: null, outcome: null };
    try {
      await this.store.transact(this.id, this.head.seq, async (missed, journal, keys) => {
        this.#absorb(missed);
        if (keys) this.onKeys?.(keys);
        const order = (attempt.order = plan(this.head));
        if (!order) return null;
        const began = this.clock.now();
        const reading = this.#past(order.command, journal);
        const decided = (attempt.outcome = this.#decide(order, reading && (await reading)));
        this.effort = this.clock.now() - began;
        return 'entry' in decided ? this.#commitFor(order, decided) : null;
      });
    } catch (error) {
      if (!(error instanceof StoreError) || error.fault !== 'failed') throw error;
      attempt.outcome = error;
    }
    return attempt;
  }

  #absorb(entries: Entry[]): void {
    for (const entry of entries) {
      const before = this.head.state;
      this.head = advance(this.head, [entry]);
      this.onEntry?.(entry, before);
    }
  }

  /** Undefined for the many commands that read nothing from the journal. */
  #past(command: Command, journal: Journal): Promise<Inputs['past']> | undefined {
    const { stateAt, entryAt } = historyNeeded(this.head.state, command);
    if (stateAt !== undefined) return tableAt(journal, this.id, stateAt).then(({ state }) => ({ state }));
    if (entryAt === undefined || entryAt > this.head.seq) return undefined;
    return journal.entries(this.id, { after: entryAt - 1, before: entryAt + 1 }).then(([entry]) => ({ entry }));
  }

  #decide({ seat, id, command }: Order, past: Inputs['past']): Step | Refusal {
    const { state: before, rolls } = this.head;
    const seq = this.head.seq + 1;
    const at = this.clock.now();
    const cup = this.chain.cup(rolls, id);
    const decision = decide(before, seat, command, { seq, now: at, dice: cup.dice, past, viewpoints: this.viewpoints });
    if (!decision.ok) return decision;
    const { state, events, action } = decision;
    const proof = cup.proof();
    return {
      entry: { format: journalFormat, seq, at, seat, id, action, events, patch: diff(before, state), proof },
      head: { format: journalFormat, seq, at, state, rolls: proof ? rolls + 1 : rolls },
    };
  }

  #commitFor({ key }: Order, { entry, head: next }: Step): Commit {
    const commit = { entry, checkpoint: entry.seq % checkpointEvery === 0 ? next : undefined, key };
    const { seats } = next.state;
    if (seats === this.head.state.seats) return commit;
    const revoked = Object.keys(this.head.state.seats).filter((seat) => !seats[seat]);
    return { ...commit, revoked, gms: Object.keys(seats).filter((seat) => seats[seat]?.role === 'gm') };
  }
}
