import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';

export interface Link {
  /** There and back, in milliseconds. */
  roundTrip: number;
  bitsPerSecond: number;
  /** Whether a new connection first costs a round trip, as TCP's does. Browsers' own throttling leaves that out. */
  handshakes: boolean;
}

const packetBytes = 1460;

/** One direction of the link. Connections take turns at it, a packet each. */
class Lane {
  readonly #waiting = new Map<Socket, (Buffer | null)[]>();
  #freeAt = 0;
  #busy = false;
  #delivered = Promise.resolve();

  constructor(readonly link: Link) {}

  carry(from: Socket, to: Socket): void {
    const queue = (packet: Buffer | null) => this.#waiting.set(to, [...(this.#waiting.get(to) ?? []), packet]);
    from.on('data', (data: Buffer) => {
      for (let at = 0; at < data.length; at += packetBytes) queue(data.subarray(at, at + packetBytes));
      this.#wake();
    });
    from.on('close', () => {
      queue(null);
      this.#wake();
    });
  }

  #wake(): void {
    if (this.#busy) return;
    this.#freeAt = performance.now();
    this.#send();
  }

  /** It goes by the clock, so a late timer does not narrow the link. */
  #send(): void {
    for (const [to, [packet, ...rest]] of this.#waiting) {
      if (this.#freeAt > performance.now()) break;
      this.#waiting.delete(to);
      if (rest.length > 0) this.#waiting.set(to, rest);
      this.#freeAt += ((packet?.length ?? 0) * 8000) / this.link.bitsPerSecond;
      this.#deliver(to, packet, this.#freeAt + this.link.roundTrip / 2);
    }
    this.#busy = this.#waiting.size > 0 || this.#freeAt > performance.now();
    if (this.#busy) setTimeout(() => this.#send(), this.#freeAt - performance.now());
  }

  #deliver(to: Socket, packet: Buffer | null, at: number): void {
    this.#delivered = this.#delivered.then(async () => {
      if (at > performance.now()) await sleep(Math.ceil(at - performance.now()));
      if (!packet) to.end();
      else if (to.writable) to.write(packet);
    });
  }
}

/** A proxy on loopback that delays and narrows every byte to the server at `url`, a WebSocket's too. */
export async function slowLink(url: string, link: Link) {
  const [up, down] = [new Lane(link), new Lane(link)];
  const sockets: Socket[] = [];
  const proxy = createServer({ noDelay: true }, async (browser) => {
    sockets.push(browser.on('error', () => undefined));
    if (link.handshakes) await sleep(link.roundTrip);
    const server = connect({ port: Number(new URL(url).port), host: '127.0.0.1', noDelay: true });
    sockets.push(server.on('error', () => undefined));
    up.carry(browser, server);
    down.carry(server, browser);
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  const hangUp = () => sockets.splice(0).forEach((socket) => socket.destroy());
  return {
    url: `http://127.0.0.1:${(proxy.address() as AddressInfo).port}`,
    hangUp,
    close() {
      hangUp();
      proxy.close();
    },
  };
}
