import { io, type ManagerOptions, type Socket, type SocketOptions } from 'socket.io-client';
import type { Ack, Presence, Refused, Snapshot, Update } from '#shared/protocol/messages.ts';
import type { TableEvent } from '#shared/table/events.ts';
import { patched } from '#shared/table/patches.ts';
import type { TableView } from '#shared/table/views.ts';

/** A fixture's commands get another prefix, or a later test's would pass for repeats of them. */
export const commandIds = { prefix: 'test' };

/** A command's id is its dice's nonce, so ids are counted rather than random. */
let commandsSent = 0;

export type ClientOptions = Partial<ManagerOptions & SocketOptions>;

/** A connection that keeps its view as a browser does: from a snapshot, by applying patches. */
export class Client {
  readonly socket: Socket;
  readonly snapshots: Snapshot[] = [];
  readonly updates: Update[] = [];
  view!: TableView;
  seq = 0;
  presence?: Presence;
  dismissed?: Refused;
  /** Every event that the server sent, as text, for searching secrets in. */
  received = '';
  readonly #waiting = new Set<() => void>();

  private constructor(url: string, options: ClientOptions) {
    this.socket = io(url, { transports: ['websocket'], forceNew: true, reconnection: false, ...options });
    this.socket.on('snapshot', (snapshot: Snapshot) => {
      this.snapshots.push(snapshot);
      ({ view: this.view, seq: this.seq } = snapshot);
    });
    this.socket.on('update', (update: Update) => {
      this.updates.push(update);
      this.view = patched(this.view, update.patch);
      this.seq = update.seq;
    });
    this.socket.on('presence', (presence) => (this.presence = presence));
    this.socket.on('dismissed', (refused) => (this.dismissed = refused));
    const check = () => queueMicrotask(() => this.#waiting.forEach((waiter) => waiter()));
    this.socket.on('disconnect', check).onAny((...event) => {
      this.received += JSON.stringify(event);
      check();
    });
  }

  /** Resolves with the first snapshot in place. Rejects with the `connect_error`, whose `data` is the refusal. */
  static connect(url: string, table: unknown, key: unknown, options: ClientOptions = {}): Promise<Client> {
    const client = new Client(url, { auth: { table, key }, ...options });
    return new Promise((resolve, reject) => {
      const fail = (error: unknown) => {
        client.close();
        reject(error);
      };
      client.socket.once('connect_error', fail).once('snapshot', () => {
        client.socket.off('connect_error', fail);
        resolve(client);
      });
    });
  }

  get you() {
    return this.snapshots[this.snapshots.length - 1].you;
  }

  get events(): TableEvent[] {
    return this.updates.flatMap(({ events }) => events);
  }

  /** The prompt that the fight is waiting on. */
  get prompt() {
    return this.view.fight.prompts[this.view.fight.prompts.length - 1];
  }

  /** Resolves with the first truthy result, checking now and after each event. */
  until<T>(condition: (client: this) => T): Promise<NonNullable<T>> {
    return new Promise((resolve) => {
      const waiter = () => {
        const result = condition(this);
        if (!result) return;
        this.#waiting.delete(waiter);
        resolve(result);
      };
      this.#waiting.add(waiter);
      waiter();
    });
  }

  event<T extends TableEvent['type']>(type: T): Promise<TableEvent & { type: T }> {
    return this.until(({ events }) => events.find((event): event is TableEvent & { type: T } => event.type === type));
  }

  /** Sends a command, under a fresh id unless it has one. */
  send(command: object): Promise<Ack> {
    return this.socket.emitWithAck('command', {
      id: `${commandIds.prefix}-command-${(commandsSent += 1)}`,
      ...command,
    });
  }

  /** Sends a command that must be accepted, waits until this client has heard its outcome, and returns its `seq`. */
  async do(command: object): Promise<number> {
    const ack = await this.send(command);
    if (!ack.ok) throw new Error(`${JSON.stringify(command).slice(0, 200)} was refused: ${ack.code}`);
    await this.settled();
    return ack.seq;
  }

  /** A round trip that changes nothing: whatever the server had sent before it has arrived. */
  async settled(): Promise<void> {
    await this.socket.emitWithAck('command', null);
  }

  close(): void {
    this.socket.close();
  }
}
