import { io, type Socket } from 'socket.io-client';
import { type Refusal, refusal } from '#shared/base/refusal.ts';
import {
  type Ack,
  type ClientEvents,
  type Handshake,
  type LogPage,
  type Presence,
  protocolVersion,
  type ServerEvents,
  type Snapshot,
  type Update,
} from '#shared/protocol/messages.ts';
import { patched } from '#shared/table/patches.ts';
import type { Viewer } from '#shared/table/state.ts';
import type { TableView } from '#shared/table/views.ts';
import { release } from '#client/browser/release.svelte.ts';
import { api, isPassing } from './api.ts';
import { Log } from './log.svelte.ts';
import { Proofs } from './proofs.svelte.ts';

const retryDelay = 1500;
const sleepThreshold = 20_000;

interface Outgoing {
  command: { id: string; type: string };
  settle(answer: Ack | Refusal): void;
  /** Accepted, and waiting for its update. */
  accepted?: Ack & { ok: true };
}

/** `randomUUID` is missing on plain http; this is not. */
const newId = (): string => btoa(String.fromCharCode(...crypto.getRandomValues(new Uint8Array(12))));

/** One tab's link to a table: the view as the server last told it, and the commands still on their way. */
export class Connection {
  view = $state.raw<TableView>();
  you = $state.raw<Viewer>({ role: 'spectator' });
  presence = $state.raw<Presence>({ online: [], watching: 0 });
  online = $state(false);
  /** Why this connection is over for good. */
  failure = $state.raw<Refusal>();
  outbox = $state.raw<Outgoing[]>([]);
  /** The server's clock minus this device's. */
  clockOffset = 0;
  readonly log = new Log((query) => api<LogPage>(`/${this.id}/log?${query}`, { key: this.key }));

  readonly proofs: Proofs;
  readonly id: string;
  readonly key: string;
  readonly #socket: Socket<ServerEvents, ClientEvents>;
  #closed = false;
  #seq = 0;
  #hiddenAt = Infinity;

  constructor(id: string, key: string) {
    this.id = id;
    this.key = key;
    this.proofs = new Proofs(id, this.log);
    this.#socket = io({
      auth: { table: id, key, protocol: protocolVersion } satisfies Handshake,
      transports: ['websocket', 'polling'],
      tryAllTransports: true,
      reconnectionDelayMax: 3000,
      forceNew: true,
    });
    this.#socket.on('snapshot', (snapshot) => this.#start(snapshot));
    this.#socket.on('update', (update) => this.#apply(update));
    this.#socket.on('presence', (presence) => (this.presence = presence));
    this.#socket.on('dismissed', (reason) => this.#refused(reason));
    this.#socket.on('connect_error', ({ data }: Error & { data?: Refusal }) => data && this.#refused(data));
    this.#socket.on('disconnect', () => {
      this.online = false;
      if (!this.#socket.active) this.#reconnectSoon();
    });
  }

  /** Sends a command until it is answered. Its id makes sending it twice harmless. */
  send(command: { type: string }): Promise<Ack | Refusal> {
    if (this.failure) return Promise.resolve(this.failure);
    return new Promise((settle) => {
      const outgoing = { command: { ...command, id: newId() }, settle };
      this.outbox = [...this.outbox, outgoing];
      this.#emit(outgoing);
    });
  }

  /** A phone that wakes may hold a socket that died unnoticed, and has no reason to sit out a back-off. */
  noteVisibility(hidden: boolean): void {
    const slept = Date.now() - this.#hiddenAt > sleepThreshold;
    this.#hiddenAt = hidden ? Date.now() : Infinity;
    if (!hidden && (slept || !this.online)) this.reconnectNow();
  }

  reconnectNow(): void {
    if (!this.#closed && !this.failure) this.#socket.disconnect().connect();
  }

  close(): void {
    this.#closed = true;
    this.log.stop();
    this.#socket.disconnect();
    for (const { settle } of this.outbox) settle(refusal('unreachable'));
  }

  #start(snapshot: Snapshot): void {
    const { seq, you, view, now, protocol } = snapshot;
    release.otherProtocol = protocol !== protocolVersion;
    // An upgrade restarts the server, so it shows as a reconnection.
    if (this.view && !this.online) void release.check();
    this.proofs.anchor(snapshot);
    void this.log.catchUp(seq, you.role !== this.you.role);
    this.clockOffset = now - Date.now();
    this.#seq = seq;
    this.you = you;
    this.view = view;
    this.online = true;
    for (const outgoing of this.outbox) this.#emit(outgoing);
  }

  #apply({ patch, ...entry }: Update): void {
    // The log comes first, so that the dice are checked even if the patch does not fit.
    this.log.append({ ...entry, at: Date.now() + this.clockOffset });
    try {
      this.view &&= patched(this.view, patch);
    } catch (error) {
      // A fresh snapshot puts right a view that an update does not fit.
      console.error(error);
      return this.reconnectNow();
    }
    this.#seq = entry.seq;
    for (const outgoing of this.outbox) {
      if (outgoing.accepted && outgoing.accepted.seq <= entry.seq) this.#finish(outgoing, outgoing.accepted);
    }
  }

  #emit(outgoing: Outgoing): void {
    if (!this.online || !this.outbox.includes(outgoing)) return;
    this.#socket.emit('command', outgoing.command, (ack) => {
      if (!ack.ok && ack.code === 'retry') return void setTimeout(() => this.#emit(outgoing), retryDelay);
      if (ack.ok) this.proofs.nonces.set(ack.seq, outgoing.command.id);
      if (!ack.ok || ack.seq <= this.#seq) return this.#finish(outgoing, ack);
      // It is done once the screen shows it. A command that changed nothing brings no update.
      outgoing.accepted = ack;
      setTimeout(() => this.#finish(outgoing, ack), retryDelay);
    });
  }

  #finish(outgoing: Outgoing, ack: Ack): void {
    this.outbox = this.outbox.filter((other) => other !== outgoing);
    outgoing.settle(ack);
  }

  #refused(reason: Refusal): void {
    if (isPassing(reason)) return this.#reconnectSoon();
    this.failure = reason;
    this.log.stop();
  }

  #reconnectSoon(): void {
    setTimeout(() => !this.#socket.active && this.reconnectNow(), retryDelay);
  }
}
