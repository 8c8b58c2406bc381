// Colyseus storing nothing, and sending each change at once instead of every 50 ms.
import { randomInt } from 'node:crypto';
import { Room, Server } from '@colyseus/core';
import { schema } from '@colyseus/schema';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { attack, defend } from './duel.js';

const Fighter = schema({ name: 'string', side: 'string', sheet: 'string', damage: 'number' });
const Fight = schema({
  fighters: [Fighter],
  seq: 'number',
  turn: 'number',
  target: 'number',
  attack: 'number',
  defence: 'number',
});

class Table extends Room {
  onCreate({ fighters }) {
    this.patchRate = null;
    this.state = new Fight().assign({ seq: 0, turn: 0 });
    for (const { name, side, sheet } of fighters) {
      this.state.fighters.push(new Fighter().assign({ name, side, sheet: JSON.stringify(sheet), damage: 0 }));
    }
    this.onMessage('command', (_client, { type, target }) => {
      if (type === 'attack') attack(this.state, target, randomInt(1, 7));
      else defend(this.state, randomInt(1, 7));
      this.state.seq += 1;
      this.broadcastPatch();
    });
  }
}

const transport = new WebSocketTransport();
const server = new Server({ transport, greet: false, gracefullyShutdown: false });
server.define('table', Table);
await server.listen(0, '127.0.0.1');
console.log(`running at http://127.0.0.1:${transport.server.address().port}`);
