import { expect, test } from 'vitest';
import { limits } from '#shared/base/limits.ts';
import { startTestServer } from '../support/server.ts';

const starts = { png: '89504e470d0a1a0a', jpeg: 'ffd8ffe0', webp: '524946460000000057454250' };
const picture = (rest = 'pixels', start = starts.png) => Buffer.concat([Buffer.from(start, 'hex'), Buffer.from(rest)]);

async function gallery() {
  const server = await startTestServer();
  const table = await server.createTable();
  const call = (path: string, key: string, init: RequestInit = {}) =>
    fetch(`${server.url}/api/tables/${path}`, {
      ...init,
      headers: { authorization: `Bearer ${key}`, connection: 'close', 'content-type': 'image/png' },
    });
  async function upload(body: Buffer, key = table.keys.gm) {
    const response = await call(`${table.id}/portraits`, key, { method: 'POST', body });
    return { status: response.status, ...(await response.json()) };
  }
  const show = (id: string, key: string, at = table.id) => call(`${at}/portraits/${id}`, key);
  return { server, table, upload, show };
}

test.each(Object.entries(starts))('a %s is served as what its bytes are, whatever was claimed', async (type, start) => {
  const { server, table, upload, show } = await gallery();
  const { status, id } = await upload(picture('pixels', start), await server.join(table, 'Ana'));
  expect(status).toBe(201);
  await server.restart();

  const response = await show(id, table.keys.spectator);
  expect(response.headers.get('content-type')).toBe(`image/${type}`);
  expect(response.headers.get('x-content-type-options')).toBe('nosniff');
  expect(Buffer.from(await response.arrayBuffer())).toEqual(picture('pixels', start));
});

test('only a seat sends a portrait, and only a small raster picture', async () => {
  const { table, upload } = await gallery();
  const svg = Buffer.from('<svg xmlns="http://www.w3.org/2000/svg"/>');
  expect(await upload(svg)).toMatchObject({ status: 415, code: 'not-a-picture' });
  expect(await upload(Buffer.alloc(0))).toMatchObject({ status: 415, code: 'not-a-picture' });
  expect(await upload(picture('x'.repeat(limits.portraitBytes)))).toMatchObject({ status: 413 });
  expect(await upload(picture(), table.keys.spectator)).toMatchObject({ status: 403, code: 'seats-only' });
  expect(await upload(picture(), table.keys.player)).toMatchObject({ status: 403, code: 'invitation-only' });
});

test("a portrait is seen only with its own table's keys", async () => {
  const { server, upload, show, table } = await gallery();
  const other = await server.createTable();
  const { id } = await upload(picture());
  expect((await show(id, '')).status).toBe(401);
  expect((await show(id, other.keys.gm)).status).toBe(401);
  expect((await show(id, other.keys.gm, other.id)).status).toBe(404);
  expect((await show('%00', table.keys.gm)).status).toBe(404);
});

test('a full table refuses a new portrait, and still takes one that it has', async () => {
  const { upload } = await gallery();
  const first = await upload(picture('0'));
  for (let count = 1; count < limits.portraits; count++) await upload(picture(`${count}`));
  expect(await upload(picture('one more'))).toMatchObject({ status: 409, code: 'too-many-portraits' });
  expect(await upload(picture('0'))).toEqual(first);
});
