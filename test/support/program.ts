// What it takes to run another program on loopback for a while. Nothing here needs vitest.
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { delimiter, join } from 'node:path';

/** A loopback port that was open a moment ago, and that nothing listens on now. */
export async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** Looks on PATH, then in `folders`. */
export const findProgram = (name: string, folders: string[] = []): string | undefined =>
  [...(process.env.PATH ?? '').split(delimiter), ...folders].map((folder) => join(folder, name)).find(existsSync);
