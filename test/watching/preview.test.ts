import { once } from 'node:events';
import { copyFileSync } from 'node:fs';
import { get } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { startTestServer, tempFolder } from '../support/server.ts';

async function pageFor(headers: Record<string, string>, config = {}) {
  const clientFolder = tempFolder();
  copyFileSync('client/index.html', join(clientFolder, 'index.html'));
  const server = await startTestServer({ clientFolder, ...config });
  const table = await server.createTable({ name: 'Private name' });
  // `fetch` would not send another Host.
  const [response] = await once(get(`${server.url}/t/${table.id}?at=3`, { headers }), 'response');
  return { table, page: await text(response) };
}

test.each([
  [{ host: 'rodada.test:8080' }, {}, 'http://rodada.test:8080'],
  [{ host: 'rodada.test' }, { publicUrl: 'https://mesa.example' }, 'https://mesa.example'],
  [{ host: 'rodada.test', 'x-forwarded-proto': 'https' }, { trustProxy: 1 }, 'https://rodada.test'],
  [{ host: 'rodada.test', 'x-forwarded-proto': 'https' }, {}, 'http://rodada.test'],
  [{ host: '"><b>$&' }, {}, ''],
])('with %j and %j the site and its picture are at "%s"', async (headers, config, origin) => {
  const { page, table } = await pageFor(headers, config);
  expect(page).toContain(`<meta property="og:image" content="${origin}/preview.png" />`);
  expect(page).toContain(`<meta property="og:url" content="${origin}/" />`);
  expect(page).toContain('<meta property="og:title" content="Rodada" />');
  for (const word of ['Private name', table.id, ...Object.values(table.keys)]) expect(page).not.toContain(word);
});
