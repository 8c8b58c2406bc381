import { type Refusal, refusal, refuse } from '#shared/base/refusal.ts';
import { type Actor, seatOfActor } from '#shared/table/actors.ts';
import type { Command } from '#shared/table/commands/schemas.ts';
import type { Inputs } from '#shared/table/context.ts';
import { decide, historyNeeded } from '#shared/table/decide.ts';
import { patchTo } from '#shared/table/formats.ts';
import type { Entry } from '#shared/table/journal.ts';
import type { TableState } from '#shared/table/state.ts';
import { ViewCache, type ViewCaches } from '#shared/table/views.ts';
import type { Clock } from '../clock.ts';
import type { Contact } from '../store/contacts.ts';
import {
  type Checkpoint,
  type Commit,
  type Journal,
  type Store,
  type StoredKey,
  StoreError,
  type Tally,
} from '../store/store.ts';
import { Chain } from './chain.ts';
import { advance, checkpointEvery, stateIn, tableAt } from './history.ts';
import { tallyAfter, tallyOf } from './tally.ts';

/** A table as it stands after one entry. */
export interface Head {
  stored: Checkpoint;
  /** The same, upgraded for today's code. */
  state: TableState;
  /** What the next roll's link must hash to. */
  commitment: string;
  tally: Tally;
}

/** An entry that is on disk, and what it did. */
export interface Change {
  entry: Entry;
  before: Head;
  after: Head;
}

export interface Submission {
  actor: Actor;
  id: string;
  command: Command;
  /** The key that the actor came with. Another server may have replaced it since. */
  keyHash?: string;
  /** Stored in the same commit. */
  newKey?: StoredKey;
  /** A storage budget is spent. This is the answer, unless the command needs no room or was accepted before. */
  barred?: Refusal;
}

/** Chooses the submission once the table is up to date. Null: there is nothing to do after all. */
export type Plan = (head: Head) => Submission | null;

/** Adds to a commit what must happen because of its entry. */
export type Aftermath = (change: Change, command: Command, contacts: Contact[]) => Pick<Commit, 'mail' | 'alarm'>;

export type Reply = { ok: true; seq: number } | Refusal;

/** What a submission wrote, and what it found that other servers had done. The caller tells the table. */
export interface Receipt {
  /** What other servers had written before it. */
  missed: Change[];
  /** The table's keys, if another server may have replaced one. */
  keys?: StoredKey[];
  /** Absent if the command was refused, or had been accepted before. */
  committed?: Change;
  answer: Reply;
  /** It has left letters in the outbox. */
  hasMail: boolean;
  /** How long the command took to decide. */
  milliseconds: number;
}

interface Attempt extends Pick<Receipt, 'missed' | 'milliseconds' | 'hasMail'> {
  submission?: Submission | null;
  /** A change is committed. With anything else, nothing was written. */
  outcome?: Change | Refusal | StoreError;
}

/** A table's state and the only way to change it. The caller runs one of its methods at a time. */
export class Ledger {
  readonly views: ViewCaches = { gm: new ViewCache('gm'), public: new ViewCache('public') };
  /** It moves only when a method returns, so a failure never leaves it ahead of what the caller has been told. */
  #head: Head;
  /** Keys that the store has handed over, and that no receipt has passed on yet. */
  #newKeys: StoredKey[] | undefined;
  #contacts: Contact[] = [];

  private constructor(
    readonly id: string,
    stored: Checkpoint,
    tally: Tally,
    private pictureBytes: number,
    private readonly chain: Chain,
    private readonly store: Store,
    private readonly clock: Clock,
    private readonly aftermath: Aftermath,
  ) {
    this.#head = this.#headOf(stored, tally);
  }

  static async load(id: string, store: Store, clock: Clock, aftermath: Aftermath): Promise<Ledger> {
    const secret = (await store.diceSecret(id)) ?? refuse('table-deleted');
    const [stored, pictures] = [await tableAt(store, id), await store.pictureBytes(id)];
    const ledger = new Ledger(
      id,
      stored,
      await tallyOf(store, id, stored, pictures),
      pictures,
      new Chain(secret),
      store,
      clock,
      aftermath,
    );
    ledger.#contacts = await store.contacts(id);
    try {
      ledger.views.public.of(ledger.head.state);
    } catch (error) {
      throw new StoreError('damaged', error);
    }
    return ledger;
  }

  get head(): Head {
    return this.#head;
  }

  /** A removed seat's contacts went in the commit that removed it. */
  get contacts(): Contact[] {
    return this.#contacts.filter(({ holder }) => this.#head.state.seats[holder]);
  }

  /** How much of its budget the table has used, in whole percent. */
  get fullness(): number {
    return this.#fullnessAt(this.#head);
  }

  /** What it would have used with this many bytes more. */
  fullnessWith(bytes: number): number {
    return this.#fullnessAt(this.#head, bytes);
  }

  /** Pictures and contacts are no entries, so they are read again whenever they may have changed. */
  async refresh(journal: Journal = this.store): Promise<void> {
    [this.pictureBytes, this.#contacts] = await Promise.all([journal.pictureBytes(this.id), journal.contacts(this.id)]);
  }

  /** Takes in what other servers have written. */
  async catchUp(): Promise<Change[]> {
    const missed = this.#changesBy(await this.store.entries(this.id, { after: this.#head.stored.seq }));
    this.#head = missed.at(-1)?.after ?? this.#head;
    return missed;
  }

  /** Catches up, decides and commits, all while it has the table to itself. */
  async submit(plan: Plan): Promise<Receipt> {
    const { missed, submission, outcome, milliseconds, hasMail } = await this.#attempt(plan);
    const committed = outcome && 'entry' in outcome ? outcome : undefined;
    const head = (committed ?? missed.at(-1))?.after ?? this.#head;
    const answer: Reply =
      submission && outcome && !('entry' in outcome)
        ? await this.#firstAnswer(submission, outcome)
        : { ok: true, seq: head.stored.seq };
    const keys = this.#newKeys;
    this.#newKeys = undefined;
    this.#head = head;
    return { missed, keys, committed, answer, milliseconds, hasMail };
  }

  async #attempt(plan: Plan): Promise<Attempt> {
    const attempt: Attempt = { missed: [], milliseconds: 0, hasMail: false };
    try {
      await this.store.transact(this.id, this.#head.stored.seq, async (missed, journal, keys) => {
        // The store may have thrown an earlier run of this away.
        Object.assign(attempt, { submission: undefined, outcome: undefined, hasMail: false });
        this.#newKeys = keys ?? this.#newKeys;
        if (keys) await this.refresh(journal);
        attempt.missed = this.#changesBy(missed);
        const head = attempt.missed.at(-1)?.after ?? this.#head;
        const submission = (attempt.submission = plan(head));
        if (!submission) return null;
        const began = this.clock.now();
        const outcome = (attempt.outcome = await this.#decide(head, submission, journal));
        attempt.milliseconds = this.clock.now() - began;
        if (!('entry' in outcome)) return null;
        const { mail, alarm } = this.aftermath(outcome, submission.command, this.#contacts);
        attempt.hasMail = Boolean(mail?.letters.length);
        return { ...commitOf(outcome, submission), mail, alarm };
      });
    } catch (error) {
      if (!(error instanceof StoreError) || error.fault !== 'failed' || !attempt.submission) throw error;
      attempt.outcome = error;
    }
    return attempt;
  }

  /** A command that is sent again is refused, or turned down by the store. Only then is its id worth looking up. */
  async #firstAnswer({ actor, id }: Submission, failure: Refusal | StoreError): Promise<Reply> {
    const seq = await this.store.seqOf(this.id, seatOfActor(actor), id);
    if (seq !== null) return { ok: true, seq };
    if (failure instanceof StoreError) throw failure;
    return failure;
  }

  async #decide(
    before: Head,
    { actor, id, command, keyHash, barred }: Submission,
    journal: Journal,
  ): Promise<Change | Refusal> {
    const seat = seatOfActor(actor);
    const keyIsGone = keyHash && this.#newKeys?.every(({ hash }) => hash !== keyHash);
    if (keyIsGone && before.state.seats[seat ?? '']) return refusal('key-replaced');
    const noRoom = this.#fullnessAt(before) >= 100 ? refusal('table-has-no-room') : barred;
    if (noRoom && !needsNoRoom(before.state, command)) return noRoom;

    const past = await this.#past(before, command, journal);
    const { rolls } = before.stored;
    const [seq, at] = [before.stored.seq + 1, this.clock.now()];
    const roller = this.chain.diceFor(rolls, id);
    const decision = decide(before.state, actor, command, { seq, now: at, dice: roller.dice, past, views: this.views });
    if (!decision.ok) return decision;

    const { state, events, action } = decision;
    const { format, patch } = patchTo(before.stored, state);
    const proof = roller.proof();
    const stored = { format, seq, at, state, rolls: proof ? rolls + 1 : rolls };
    const entry = Object.freeze({ format, seq, at, seat, id, action, events, patch, proof });
    const tally = tallyAfter(before.tally, entry, stored);
    return { entry, before, after: { stored, state, tally, commitment: this.chain.commitment(stored.rolls) } };
  }

  /** Undefined for the many commands that read nothing from the journal. */
  async #past({ state, stored }: Head, command: Command, journal: Journal): Promise<Inputs['past']> {
    const { stateAt, entryAt } = historyNeeded(state, command);
    if (stateAt !== undefined) return { state: stateIn(await tableAt(journal, this.id, stateAt)) };
    if (entryAt === undefined || entryAt > stored.seq) return undefined;
    const [entry] = await journal.entries(this.id, { after: entryAt - 1, before: entryAt + 1 });
    return { entry };
  }

  #changesBy(entries: Entry[]): Change[] {
    let head = this.#head;
    return entries.map((entry) => {
      const before = head;
      const stored = advance(before.stored, [entry]);
      head = this.#headOf(stored, tallyAfter(before.tally, entry, stored));
      return { entry, before, after: head };
    });
  }

  #fullnessAt({ tally }: Head, more = 0): number {
    return Math.min(100, Math.floor((100 * (tally.bytes + this.pictureBytes + more)) / tally.allowance));
  }

  #headOf(stored: Checkpoint, tally: Tally): Head {
    return { stored, tally, state: stateIn(stored), commitment: this.chain.commitment(stored.rolls) };
  }
}

/**
 * Whoever has filled a table or a budget can still be sent away, the turn timer stopped, and a duel settled.
 * Each works only once, so none can be used to go on filling it.
 */
function needsNoRoom({ duel }: TableState, command: Command): boolean {
  if (command.type === 'pause') return command.paused === true;
  if (command.type === 'timeout') return duel?.result?.number === command.prompt;
  if (command.type === 'endFight') return duel !== undefined;
  return ['removeSeat', 'dismiss', 'callOff', 'confirmResult'].includes(command.type);
}

function commitOf({ entry, before, after }: Change, { newKey }: Submission): Commit {
  const commit = {
    entry,
    checkpoint: entry.seq % checkpointEvery === 0 ? { ...after.stored, tally: after.tally } : undefined,
    key: newKey,
  };
  const { seats } = after.state;
  if (seats === before.state.seats) return commit;
  const revoked = Object.keys(before.state.seats).filter((seat) => !seats[seat]);
  return { ...commit, revoked, gms: Object.keys(seats).filter((seat) => seats[seat]?.role === 'gm') };
}
