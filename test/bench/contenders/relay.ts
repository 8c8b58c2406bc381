import { ServerProcess } from '../processes.ts';
import { BotTable, type Contender, times } from '../table.ts';
import { SocketIoWire, startsWith } from '../wire.ts';

const message = JSON.stringify({ text: 'x'.repeat(300 - '{"text":""}'.length) });

class RelayTable extends BotTable {
  #sent = 0;

  async connect(url: string, table: string, clients: number) {
    this.wires = await times(clients, async () => {
      const wire = new SocketIoWire(url, { table });
      await wire.next((packet) => startsWith(packet, '40'));
      wire.onMessage = () => this.heard();
      return wire;
    });
    return this;
  }

  protected nextCommand() {
    const from = this.wires[1 + (++this.#sent % 2)];
    return { from, message: `42${this.#sent}["command",${message}]`, acknowledged: true };
  }
}

export async function relay(): Promise<Contender> {
  const server = await ServerProcess.start('relay.js');
  let tables = 0;
  return {
    name: 'relay',
    servers: [server],
    open: (_index, clients) => new RelayTable().connect(server.url, `table-${tables++}`, clients),
  };
}
