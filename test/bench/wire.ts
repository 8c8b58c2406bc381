// Bots speak each server's wire protocol over bare WebSockets. Six full clients per table would cost more than the
// server does, and the benchmark would measure the bots.
import type { IncomingMessage } from 'node:http';
import { WebSocket } from './peers/client-libraries.js';

export class Wire {
  onMessage: (message: Buffer) => void = () => undefined;
  protected readonly socket: WebSocket;
  #tcp?: IncomingMessage['socket'];

  constructor(url: string) {
    this.socket = new WebSocket(url.replace(/^http/, 'ws'), { skipUTF8Validation: true });
    this.socket.on('upgrade', ({ socket }: IncomingMessage) => (this.#tcp = socket));
    this.socket.on('message', (message: Buffer) => this.receive(message));
  }

  /** All that the server has written to this connection, WebSocket frame headers included. */
  get bytes(): number {
    return this.#tcp?.bytesRead ?? 0;
  }

  send(message: string | Buffer): void {
    this.socket.send(message);
  }

  /** Resolves with the next message that passes. */
  next(test: (message: Buffer) => boolean): Promise<Buffer> {
    return new Promise((resolve) => (this.onMessage = (message) => test(message) && resolve(message)));
  }

  close(): void {
    this.socket.terminate();
  }

  protected receive(message: Buffer): void {
    this.onMessage(message);
  }
}

export function startsWith(message: Buffer, prefix: string): boolean {
  for (let index = 0; index < prefix.length; index++) if (message[index] !== prefix.charCodeAt(index)) return false;
  return true;
}

/** The arguments of a Socket.IO event or acknowledgement. */
export const argumentsOf = (message: Buffer) => JSON.parse(message.toString('utf8', message.indexOf('[')));

export class SocketIoWire extends Wire {
  /** `namespace` is empty, or of the form `/name,`. */
  constructor(url: string, auth: object, namespace = '') {
    super(`${url}/socket.io/?EIO=4&transport=websocket`);
    this.socket.once('message', () => this.send(`40${namespace}${JSON.stringify(auth)}`));
  }

  protected override receive(message: Buffer): void {
    const isPing = message.length === 1;
    if (isPing) this.send('3');
    else this.onMessage(message);
  }
}
