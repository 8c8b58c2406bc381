import type { Ack, ServerEvents } from '#shared/protocol/messages.ts';

const finalTextFrame = 0x81;
const engineMessage = '4';
const socketEvent = '2';
const socketAck = '3';

/** RFC 6455, section 5.2. A server's frames are not masked, so one serves every client. */
function frameOf(text: string): Buffer {
  const length = Buffer.byteLength(text);
  const head = length < 126 ? 2 : length < 2 ** 16 ? 4 : 10;
  const frame = Buffer.allocUnsafe(head + length);
  frame[0] = finalTextFrame;
  frame[1] = head === 2 ? length : head === 4 ? 126 : 127;
  if (head === 4) frame.writeUInt16BE(length, 2);
  if (head === 10) frame.writeBigUInt64BE(BigInt(length), 2);
  frame.write(text, head);
  return frame;
}

/** A Socket.IO packet, encoded once for any number of connections. */
export class Message {
  #frame: Buffer | undefined;

  private constructor(readonly packet: string) {}

  static event(name: keyof ServerEvents, json: string): Message {
    return new Message(`${socketEvent}["${name}",${json}]`);
  }

  static answer(question: number, ack: Ack): Message {
    return new Message(`${socketAck}${question}[${JSON.stringify(ack)}]`);
  }

  /** The packet as it travels over a WebSocket. */
  get frame(): Buffer {
    return (this.#frame ??= frameOf(engineMessage + this.packet));
  }
}
