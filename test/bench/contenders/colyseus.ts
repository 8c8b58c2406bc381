import { pack } from '../peers/client-libraries.js';
import { ServerProcess } from '../processes.ts';
import { BotTable, type Contender, exampleFor, post, times } from '../table.ts';
import { Wire } from '../wire.ts';

/** The first byte of a message. */
const kinds = { join: 10, data: 13, state: 14, patch: 15 };
const header = Buffer.concat([Buffer.of(kinds.data), pack('command')]);

class Room extends BotTable {
  #sent = 0;

  async connect(url: string, index: number, clients: number) {
    let roomId = '';
    this.wires = await times(clients, async () => {
      const { room, sessionId } = roomId
        ? await post(`${url}/matchmake/joinById/${roomId}`, {})
        : await post(`${url}/matchmake/create/table`, exampleFor(index));
      roomId = room.roomId;
      const wire = new Wire(`${url}/${room.processId}/${roomId}?sessionId=${sessionId}`);
      await wire.next(([kind]) => kind === kinds.join);
      wire.send(Buffer.of(kinds.join));
      await wire.next(([kind]) => kind === kinds.state);
      wire.onMessage = (message) => message[0] === kinds.patch && this.heard();
      return wire;
    });
    return this;
  }

  protected nextCommand() {
    const sent = this.#sent++;
    const player = ((sent + 1) >> 1) % 2;
    const move = sent % 2 === 0 ? { type: 'attack', target: 1 - player } : { type: 'defend' };
    return { from: this.wires[player], message: Buffer.concat([header, pack(move)]), acknowledged: false };
  }
}

export async function colyseus(): Promise<Contender> {
  const server = await ServerProcess.start('peers/colyseus.js');
  return {
    name: 'Colyseus',
    servers: [server],
    open: (index, clients) => new Room().connect(server.url, index, clients),
  };
}
