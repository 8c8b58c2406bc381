import { expect } from 'vitest';
import { browserTest, button, dialog, laptop, phone } from '../support/browser.ts';
import { actions, forgetLostConnections, openDuel, stage, waiting } from './group.ts';
import { inspect } from './inspect.ts';

browserTest('Back closes dialogs one by one, and only then leaves the table', async (stagehand) => {
  const { table, keys } = await openDuel(stagehand);
  const page = await stagehand.visit('/', phone);
  await page.goto(`${stagehand.origin}/t/${table.id}#${keys.gm}`);
  const open = () => page.getByRole('dialog').count();
  await button(page, 'Menu').click();
  await button(dialog(page), 'Fechar').click();
  await button(page, 'Menu').click();
  await button(page, 'Ajustes da mesa').click();
  await expect.poll(open).toBe(2);
  for (const left of [1, 0]) {
    await page.goBack();
    await expect.poll(open).toBe(left);
  }
  expect(await stage(page).count()).toBe(1);
  await page.goBack();
  await page.getByText('Suas mesas').waitFor();
});

browserTest('a mangled link opens the table, and a seat outranks a moment or a dead invitation', async (stagehand) => {
  const { table, path, keys } = await openDuel(stagehand);
  const address = `${stagehand.origin}/t/${table.id}`;
  const ana = await stagehand.visit(`${address}%23${keys.ana}`, phone);
  await waiting(ana, 'Sua vez com Kael');
  expect(ana.url()).toBe(address);
  await waiting(await stagehand.visit(`${address}&brid=x#${keys.bia}`, phone), 'Aguardando Kael');

  await ana.goto(`${address}?at=6#${keys.spectator}`);
  await expect.poll(() => ana.title()).toMatch(/Sua vez/);

  await stagehand.server.request('POST', `${path}/keys/player`, { key: keys.gm });
  await ana.goto(`${address}#${keys.player}`);
  await button(actions(ana), 'Atacar').waitFor();
  forgetLostConnections(stagehand.errors);
});

browserTest('an open invitation dialog follows a replaced link', async (stagehand) => {
  const { path, keys, open } = await openDuel(stagehand);
  const gm = await open('gm', laptop);
  await button(gm, 'Convidar').click();
  const link = () => dialog(gm).getByRole('textbox', { name: 'Link para jogar' }).inputValue();
  expect(await link()).toContain(keys.player);
  const { body } = await stagehand.server.request('POST', `${path}/keys/player`, { key: keys.gm });
  await expect.poll(link).toContain(body.key);
});

browserTest('the home page follows whose move it is, and marks a finished fight', async (stagehand) => {
  const { gm, ana, open } = await openDuel(stagehand);
  const bia = await open('bia');
  await bia.clock.install();
  await bia.goto(stagehand.origin);
  await bia.getByText('em luta').waitFor();
  await ana.do({ type: 'pass', prompt: ana.prompt.number });
  await bia.clock.runFor(30_000);
  await bia.getByText('Sua vez').waitFor();
  await gm.do({ type: 'endFight' });
  await bia.clock.runFor(30_000);
  await bia.getByText('luta encerrada').waitFor();
  await inspect(bia, 'home-finished');
});
