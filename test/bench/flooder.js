// One client that keeps many requests of one kind in flight, from a process of its own. It ends with the benchmark.
import { request } from 'node:http';
import { WebSocket } from './peers/client-libraries.js';

const atOnce = 100;

function ask({ url, path, key, body }) {
  const headers = { authorization: `Bearer ${key}`, 'content-type': 'application/json' };
  return new Promise((resolve) => {
    request(url + path, { method: body ? 'POST' : 'GET', headers })
      .on('response', (response) => response.resume().on('close', resolve))
      .on('error', resolve)
      .end(body);
  });
}

function connect({ url, table, key }) {
  const socket = new WebSocket(`${url.replace('http', 'ws')}/socket.io/?EIO=4&transport=websocket`);
  socket.once('message', () => socket.send(`40${JSON.stringify({ table, key })}`));
  socket.on('message', (packet) => packet.toString('latin1', 0, 2) === '42' && socket.terminate());
  return new Promise((resolve) => socket.on('close', resolve).on('error', resolve));
}

process.on('disconnect', () => process.exit());
process.once('message', (flood) => {
  const lane = async () => {
    for (;;) await (flood.path ? ask(flood) : connect(flood));
  };
  for (let opened = 0; opened < atOnce; opened++) lane();
  process.send('flooding');
});
