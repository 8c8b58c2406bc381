// A crowd in a process of its own, so that its work does not hold up the bots whose time is taken.
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { limits } from '#shared/base/limits.ts';
import { reactions, tapsIn } from '#shared/protocol/audience.ts';
import { argumentsOf, SocketIoWire, startsWith } from './wire.ts';

const [{ url, auth, count }] = await once(process, 'message');
process.on('disconnect', () => process.exit());

const wires: SocketIoWire[] = [];
let [pace, heard] = [1000, 0];
for (let index = 0; index < count; index++) {
  const wire = new SocketIoWire(url, auth);
  await wire.next((packet) => startsWith(packet, '42["snapshot"'));
  wire.send(`421${JSON.stringify(['audience', { type: 'listen', token: randomUUID() }])}`);
  [{ pace }] = argumentsOf(await wire.next((packet) => startsWith(packet, '431')));
  wire.onMessage = () => undefined;
  wires.push(wire);
}
wires[0].onMessage = (packet) => {
  if (startsWith(packet, '42["audience"')) heard += tapsIn(argumentsOf(packet)[1].taps ?? {});
};

/** Everyone taps as fast as a page lets them: a full message at the pace that the server asks for. */
function react(): NodeJS.Timeout {
  const began = performance.now();
  let sent = 0;
  return setInterval(() => {
    for (; sent < ((performance.now() - began) / pace) * count; sent++) {
      const taps = { [reactions[sent % reactions.length]]: limits.tapsPerMessage };
      wires[sent % count].send(`42${JSON.stringify(['audience', { type: 'react', taps }])}`);
    }
  }, 5);
}

let reacting: NodeJS.Timeout | undefined;
process.on('message', (wanted) => {
  clearInterval(reacting);
  if (wanted) reacting = react();
  process.send?.({ pace, heard });
});
process.send?.({ pace, heard });
