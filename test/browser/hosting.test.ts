import { expect } from 'vitest';
import { say } from '../server/support.ts';
import { browserTest, button, dialog } from '../support/browser.ts';
import { spawnServer } from '../support/server.ts';
import { forgetLostConnections, openExample, stage } from './group.ts';
import { inspect, smallPhone } from './inspect.ts';

browserTest('a server that asks for a key asks once', async ({ visit, errors }) => {
  const locked = await spawnServer({ args: ['--create-key', 'open-sesame'] });
  const page = await visit('/', smallPhone);
  await page.goto(locked.url);
  await openExample(page, 'Duelo no beco');
  await page.getByLabel('Senha para criar mesas').fill('não sei');
  await button(dialog(page), 'Continuar').click();
  await page.getByText('Não é essa a senha.').waitFor();
  await inspect(page, 'create-key');
  await page.getByLabel('Senha para criar mesas').fill('open-sesame');
  await button(dialog(page), 'Continuar').click();
  await stage(page).waitFor();

  await page.goBack();
  await page.getByText('Suas mesas').waitFor();
  await openExample(page, 'Duelo no beco');
  await stage(page).waitFor();
  expect(await page.getByRole('dialog').count()).toBe(0);
  expect(errors.splice(0)).toEqual([expect.stringContaining('403')]);
});

browserTest('the key outlasts a lost network, and then opens an archive', async ({ server, visit, errors }) => {
  const table = await server.createTable();
  const buffer = Buffer.from((await server.get(`/api/tables/${table.id}/archive`, table.keys.gm)).text);
  const locked = await spawnServer({ args: ['--create-key', 'open-sesame'] });
  const page = await visit(locked.url, smallPhone);
  await button(page, 'Criar mesa').click();
  await page.locator('input[type=file]').setInputFiles({ name: 'arena.json', mimeType: 'application/json', buffer });
  await page.getByLabel('Senha para criar mesas').fill('open-sesame');
  await page.context().setOffline(true);
  await button(dialog(page), 'Continuar').click();
  await dialog(page).getByText('O servidor não respondeu').waitFor();

  await page.context().setOffline(false);
  await button(dialog(page), 'Continuar').click();
  await stage(page).waitFor();
  expect(await page.getByRole('heading', { level: 1 }).textContent()).toBe('Arena');
  forgetLostConnections(errors);
});

browserTest('a GM is warned before the table is full, and offered its archive', async ({ server, visit }) => {
  const table = await server.createTable();
  const gm = await server.connect(table, table.keys.gm);
  let percent = 0;
  gm.socket.on('nearlyFull', (now) => (percent = now));
  while (percent === 0) await gm.do(say('語'.repeat(10_000)));
  for (let line = 0; line < 60; line++) await gm.do(say('Oi'));

  const page = await visit(`/t/${table.id}#${table.keys.gm}`, smallPhone);
  const warning = page.getByRole('status').filter({ hasText: 'já usou 80% do espaço' });
  await warning.getByRole('button', { name: /Baixar/ }).waitFor();
  await inspect(page, 'nearly-full');
  await button(warning, 'Fechar').click();
  await warning.waitFor({ state: 'detached' });
});
