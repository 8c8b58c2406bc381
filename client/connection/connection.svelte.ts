import { type Refusal, refusal } from '#shared/base/refusal.ts';
import type { Square } from '#shared/map/squares.ts';
import type { DiscordFault } from '#shared/protocol/alerts.ts';
import type { AudienceAnswer, AudienceNews, AudienceRequest } from '#shared/protocol/audience.ts';
import { codecVersion, unpack } from '#shared/protocol/codec.ts';
import {
  type Ack,
  type Handshake,
  type LogPage,
  type Pointed,
  type Presence,
  protocolVersion,
  type Snapshot,
  type Update,
} from '#shared/protocol/messages.ts';
import type { Viewer } from '#shared/table/state.ts';
import type { TableView } from '#shared/table/views.ts';
import { release } from '#client/browser/release.svelte.ts';
import { api, isTemporary } from './api.ts';
import type { Line } from './line.ts';
import { Log } from './log.svelte.ts';
import { Outbox, type Outgoing, type Source } from './outbox.svelte.ts';
import { Proofs } from './proofs.svelte.ts';
import { updated } from './updated.ts';

const retryDelay = 1500;
/** An answer that takes this long has the link checked, and a check that takes this long has it replaced. */
const patience = 2500;
const pointingLasts = 4000;

/** Nobody plays at a stream's overlay. */
const isInSight = (): boolean => !document.hidden && !new URLSearchParams(location.search).has('overlay');

/** One tab's link to a table: the view as the server last told it, and the commands still on their way. */
export class Connection {
  view = $state.raw<TableView>();
  you = $state.raw<Viewer>({ role: 'spectator' });
  presence = $state.raw<Presence>({ online: [], watching: 0 });
  online = $state(false);
  /** Why this connection is over for good. */
  failure = $state.raw<Refusal>();
  /** Rises whenever the table's shared links may have been replaced. */
  linksVersion = $state(0);
  /** How much of its room the table has used, in percent. Only GMs are told, and only near the end. */
  nearlyFull = $state<number>();
  /** Why the table's Discord webhook fails. Only GMs are told. */
  discordFault = $state<DiscordFault | null>(null);
  /** The square that someone has just pointed at. */
  pointed = $state.raw<Pointed>();
  readonly outbox: Outbox;
  readonly log = new Log((query) => api<LogPage>(`/${this.id}/log?${query}`, { key: this.key }));

  readonly proofs: Proofs;
  readonly id: string;
  readonly key: string;
  readonly #socket: Line;
  #closed = false;
  #seq = 0;
  #checking = false;
  /** The server's clock minus `performance.now()`, which setting the device's clock does not move. */
  #clockOffset = Date.now() - performance.now();

  constructor(id: string, key: string, line: Line) {
    this.id = id;
    this.key = key;
    this.outbox = new Outbox(`${id}:outbox:${key.slice(0, 8)}`);
    this.proofs = new Proofs(id, this.log);
    this.#socket = line;
    this.#socket.auth = { table: id, key, protocol: protocolVersion, codec: codecVersion } satisfies Handshake;
    this.#socket.on('snapshot', (snapshot) => this.#start(snapshot));
    this.#socket.on('update', (update) => this.#apply(update));
    this.#socket.on('u', (packed) => this.#apply(unpack(packed)));
    this.#socket.on('presence', (presence) => (this.presence = presence));
    this.#socket.on('pointed', (pointed) => {
      this.pointed = pointed;
      setTimeout(() => this.pointed === pointed && (this.pointed = undefined), pointingLasts);
    });
    this.#socket.on('linksChanged', () => (this.linksVersion += 1));
    this.#socket.on('nearlyFull', (percent) => (this.nearlyFull = percent));
    this.#socket.on('discordFault', (fault) => (this.discordFault = fault));
    this.#socket.on('dismissed', (reason) => this.#refused(reason));
    this.#socket.on('connect_error', ({ data }: Error & { data?: Refusal }) => data && this.#refused(data));
    // Socket.IO tries polling when a WebSocket fails, but not when a network drops it without a word.
    this.#socket.on('connect_error', ({ message }) => message === 'timeout' && this.#swapTransports());
    this.#socket.on('disconnect', () => {
      this.online = false;
      if (!this.#socket.active) this.#reconnectSoon();
    });
    this.#socket.connect();
  }

  /** The time by the server's clock. */
  now(): number {
    return performance.now() + this.#clockOffset;
  }

  /** Sends a command until it is answered or withdrawn. */
  send(command: { type: string }, source?: Source): Promise<Ack | Refusal> {
    if (this.failure) return Promise.resolve(this.failure);
    const outgoing = this.outbox.add(command, source);
    this.#emit(outgoing);
    return outgoing.answer;
  }

  /** Pointing means now, so it is never queued. */
  point(at: Square): Promise<{ ok: true } | Refusal> {
    if (!this.online) return Promise.resolve(refusal('unreachable'));
    return new Promise((resolve) =>
      this.#socket
        .timeout(patience)
        .emit('point', at, (late, answer) => resolve(late ? refusal('unreachable') : answer)),
    );
  }

  /** Like pointing, it is never queued. */
  askAudience(request: AudienceRequest): Promise<AudienceAnswer | Refusal> {
    if (!this.online) return Promise.resolve(refusal('unreachable'));
    return this.#socket
      .timeout(2 * patience)
      .emitWithAck('audience', request)
      .catch(() => refusal('unreachable'));
  }

  /** For reactions, since answering a whole crowd would double the server's work. */
  tellAudience(request: AudienceRequest): void {
    if (this.online) this.#socket.emit('audience', request);
  }

  onAudience(hear: (news: AudienceNews) => void): void {
    this.#socket.on('audience', hear);
  }

  /** Push goes only to a seat that has the table in sight on no device. */
  tellIfLooking(): void {
    if (this.online && this.you.seat) this.#socket.emit('looking', isInSight());
  }

  /** A phone that wakes may hold a socket that died unnoticed, and has no reason to sit out a back-off. */
  wake(): void {
    if (this.online) this.#checkLink();
    else if (this.view) this.reconnectNow();
  }

  reconnectNow(): void {
    if (!this.#closed && !this.failure) this.#socket.disconnect().connect();
  }

  /** Returns how many commands were still on their way. Those that outlive the page stay stored. */
  close(): { kept: number; dropped: number } {
    this.#closed = true;
    this.log.stop();
    this.#socket.disconnect();
    const waiting = this.failure ? [] : this.outbox.items.filter(({ late, accepted }) => late && !accepted);
    const kept = waiting.filter(({ outlivesPage }) => outlivesPage).length;
    return { kept, dropped: waiting.length - kept };
  }

  #start(snapshot: Snapshot): void {
    const { seq, you, view, now, protocol } = snapshot;
    release.otherProtocol = protocol !== protocolVersion;
    // An upgrade restarts the server, so it shows as a reconnection.
    if (this.view && !this.online) void release.check();
    this.proofs.anchor(snapshot);
    void this.log.catchUp(seq, you.role !== this.you.role);
    this.#clockOffset = now - performance.now();
    this.linksVersion += 1;
    this.#seq = seq;
    this.you = you;
    this.view = view;
    this.online = true;
    this.discordFault = null;
    if (!isInSight()) this.tellIfLooking();
    for (const outgoing of this.outbox.items) this.#emit(outgoing);
  }

  #apply({ patch, ...entry }: Update): void {
    // The log comes first, so that the dice are checked even if the patch does not fit.
    this.log.append({ ...entry, at: Math.round(this.now()) });
    try {
      this.view &&= updated(this.view, patch);
    } catch (error) {
      // A fresh snapshot puts right a view that an update does not fit.
      console.error(error);
      return this.reconnectNow();
    }
    this.#seq = entry.seq;
    for (const outgoing of this.outbox.items) {
      if (outgoing.accepted && outgoing.accepted.seq <= entry.seq) this.outbox.finish(outgoing, outgoing.accepted);
    }
  }

  #emit(outgoing: Outgoing): void {
    if (!this.online || !this.outbox.markSent(outgoing)) return;
    const overdue = setTimeout(() => this.#checkLink(), patience);
    this.#socket.emit('command', outgoing.command, (ack) => {
      clearTimeout(overdue);
      if (!ack.ok && ack.code === 'retry') return void setTimeout(() => this.#emit(outgoing), retryDelay);
      if (ack.ok) this.proofs.nonces.set(ack.seq, outgoing.command.id);
      if (!ack.ok || ack.seq <= this.#seq) return this.outbox.finish(outgoing, ack);
      // It is done once the screen shows it. A command that changed nothing brings no update.
      outgoing.accepted = ack;
      setTimeout(() => this.outbox.finish(outgoing, ack), retryDelay);
    });
  }

  /** A network can go silent without closing the socket, which Socket.IO takes most of a minute to notice. */
  #checkLink(): void {
    if (this.#checking || !this.online || this.#closed) return;
    this.#checking = true;
    this.#socket.timeout(patience).emit('ping', (late, answer) => {
      this.#checking = false;
      if (late) return void (this.online && this.reconnectNow());
      // `performance.now()` may stand still while a device sleeps.
      if (answer.now) this.#clockOffset = answer.now - performance.now();
    });
  }

  /** Each silence has the other transport go first. Polling moves up to a WebSocket once one gets through. */
  #swapTransports(): void {
    this.#socket.io.opts.transports?.reverse();
  }

  #refused(reason: Refusal): void {
    if (isTemporary(reason)) return this.#reconnectSoon();
    this.failure = reason;
    this.log.stop();
  }

  #reconnectSoon(): void {
    setTimeout(() => !this.#socket.active && this.reconnectNow(), retryDelay);
  }
}
