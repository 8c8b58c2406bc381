import { ServerProcess } from '../processes.ts';
import { BotTable, type Contender, exampleFor, examples, times } from '../table.ts';
import { SocketIoWire, startsWith } from '../wire.ts';

class Match extends BotTable {
  #stateId = 0;
  readonly #namespace: string;

  constructor(private readonly index: number) {
    super();
    this.#namespace = `/${exampleFor(index).ruleset},`;
  }

  async connect(url: string, clients: number) {
    const update = `42${this.#namespace}["update"`;
    this.wires = await times(clients, async (client) => {
      const wire = new SocketIoWire(url, {}, this.#namespace);
      await wire.next((packet) => startsWith(packet, '40'));
      wire.send(this.#event('sync', `match-${this.index}`, client < 2 ? `${client}` : null, null, 2));
      await wire.next((packet) => startsWith(packet, `42${this.#namespace}["sync"`));
      wire.onMessage = (packet) => startsWith(packet, update) && this.heard();
      return wire;
    });
    return this;
  }

  protected nextCommand() {
    const stateId = this.#stateId++;
    const player = ((stateId + 1) >> 1) % 2;
    const playerID = `${player}`;
    const move = stateId % 2 === 0 ? { type: 'attack', args: [1 - player] } : { type: 'defend', args: [] };
    const action = { type: 'MAKE_MOVE', payload: { ...move, playerID } };
    const message = this.#event('update', action, stateId, `match-${this.index}`, playerID);
    return { from: this.wires[player], message, acknowledged: false };
  }

  #event(...event: unknown[]): string {
    return `42${this.#namespace}${JSON.stringify(event)}`;
  }
}

export async function boardgame(): Promise<Contender> {
  const server = await ServerProcess.start('peers/boardgame.js', [JSON.stringify(examples)]);
  return {
    name: 'boardgame.io',
    servers: [server],
    open: (index, clients) => new Match(index).connect(server.url, clients),
  };
}
