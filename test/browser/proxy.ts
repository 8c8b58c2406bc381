import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { type AddressInfo, connect } from 'node:net';
import type { Duplex } from 'node:stream';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';

interface Meddling {
  /** Leaves each WebSocket open and unanswered. */
  dropsWebSockets?: boolean;
  /** Changes scripts and style sheets, a worker's included. */
  rewrite?(path: string, content: string): string;
}

/** Stands between a browser and the server at `target`. */
export async function startProxy(target: string, { dropsWebSockets, rewrite }: Meddling) {
  const webSockets: Duplex[] = [];
  const proxy = createServer((incoming, outgoing) => {
    const { url = '', method } = incoming;
    const headers = { ...incoming.headers, 'accept-encoding': 'identity' };
    const onward = request(target + url, { method, headers }, async (answer) => {
      if (!rewrite || answer.statusCode !== 200 || !/\.(js|css)$/.test(url))
        return answer.pipe(outgoing.writeHead(answer.statusCode ?? 502, answer.headers));
      outgoing.writeHead(200, { 'content-type': answer.headers['content-type'] }).end(rewrite(url, await text(answer)));
    });
    incoming.pipe(onward.on('error', () => outgoing.destroy()));
  });
  proxy.on('upgrade', ({ url, headers }, socket) => {
    webSockets.push(socket.on('error', () => undefined));
    if (dropsWebSockets) return;
    const { hostname, port } = new URL(target);
    const onward = connect(Number(port), hostname).on('error', () => socket.destroy());
    const fields = Object.entries(headers).map(([name, value]) => `${name}: ${value}\r\n`);
    onward.write(`GET ${url} HTTP/1.1\r\n${fields.join('')}\r\n`);
    socket.pipe(onward).pipe(socket);
  });
  onTestFinished(() => {
    for (const socket of webSockets) socket.destroy();
    proxy.close().closeAllConnections();
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  return { url: `http://127.0.0.1:${(proxy.address() as AddressInfo).port}`, webSockets };
}
