import type { Page } from 'playwright-core';
import { expect, vi } from 'vitest';
import { browserTest, button, dialog, laptop, phone } from '../support/browser.ts';
import {
  actions,
  attack,
  forgetLostConnections,
  gather,
  log,
  openTab,
  stage,
  startInAgreedOrder,
  waiting,
} from './group.ts';

browserTest('a pending defence and its draft outlive a reload and a killed server', async (stagehand) => {
  const { gm, players } = await gather(stagehand, 'Sons of Freedom', ['Iris']);
  const { Iris: iris } = players;
  await startInAgreedOrder(gm);
  await attack(gm);
  await iris.getByLabel('Narre a defesa').fill('Rolo para trás da caçamba.');

  await iris.reload();
  await waiting(iris, 'Sua vez: como Iris se defende?');
  expect(await iris.getByLabel('Narre a defesa').inputValue()).toBe('Rolo para trás da caçamba.');
  expect(await iris.title()).toMatch(/^● Sua vez/);

  await stagehand.server.kill();
  await waiting(iris, 'Sem conexão');
  await button(actions(iris), /^Esquivar/).dblclick();
  await iris.getByText('Na fila: esquivar').waitFor();
  await stagehand.server.start();

  await stage(gm).getByText('Rolo para trás da caçamba.').waitFor();
  await expect
    .poll(() =>
      log(gm)
        .getByText(/^Esquiva \d+ = d6/)
        .count(),
    )
    .toBe(1);
  forgetLostConnections(stagehand.errors);
});

browserTest(
  'a tab that slept until the server dropped it comes back to its prompt, with the log whole',
  async (stagehand) => {
    const { gm, players, watcher } = await gather(stagehand, 'Sons of Freedom', ['Iris']);
    const { Iris: iris } = players;
    await startInAgreedOrder(gm);

    const devtools = await iris.context().newCDPSession(iris);
    await devtools.send('Debugger.enable');
    await devtools.send('Debugger.pause');
    await watcher.until(({ presence }) => presence?.online.length === 1);
    await gm.getByLabel('Mensagem').fill('Cadê você?');
    await gm.keyboard.press('Enter');
    await attack(gm);
    await watcher.event('attacked');
    await devtools.send('Debugger.disable');

    await waiting(iris, 'Sua vez: como Iris se defende?');
    await openTab(iris, 'Registro');
    const titles = (page: Page) => log(page).locator('.title').allInnerTexts();
    await vi.waitFor(async () => expect(await titles(iris)).toEqual(await titles(gm)), 30_000);
    forgetLostConnections(stagehand.errors);
  },
);

browserTest('links lead where they should, and a bad one says what to do', async (stagehand) => {
  const { gm, players, links } = await gather(stagehand, 'Sons of Freedom', ['Iris']);
  const { Iris: iris } = players;
  const address = iris.url();

  await iris.goto(links.spectator);
  await expect.poll(() => iris.getByText('Iris (você)').count()).toBe(0);
  await iris.goto(links.player);
  await iris.getByText('Iris (você)').waitFor();

  const stranger = await stagehand.visit(address, phone);
  await stranger.getByText('Este navegador ainda não tem acesso').waitFor();
  await stranger.goto(`${address}#not-a-real-key`);
  await stranger.getByRole('heading', { name: 'Não dá para abrir esta mesa' }).waitFor();

  // The player has cleared their browser, so the GM hands them their seat again.
  await openTab(gm, 'Pessoas');
  await button(gm, 'Opções de Ana').click();
  await button(dialog(gm), 'Trocar o link pessoal').click();
  await button(gm.getByRole('dialog', { name: 'Trocar o link pessoal' }), 'Trocar o link pessoal').click();
  await stranger.goto(await gm.getByRole('textbox', { name: 'Trocar o link pessoal' }).inputValue());
  await stranger.getByText('Iris (você)').waitFor();
  await iris.getByRole('heading', { name: 'Não dá para abrir esta mesa' }).waitFor();
  forgetLostConnections(stagehand.errors);
});

browserTest('an invitation says when it reaches only this computer or this network', async ({ visit, server }) => {
  for (const [address, notice] of [
    [server.url, 'These links open on this computer only'],
    ['/', 'These links open on this network only'],
  ]) {
    const gm = await visit(address, { ...laptop, locale: 'en-GB' });
    await button(gm, 'Create a table').click();
    await gm.getByLabel('Table name').fill('Arena');
    await button(dialog(gm), 'Create a table').click();
    await button(gm, 'Invite players').click();
    await dialog(gm).getByText(notice).waitFor();
    await button(dialog(gm), 'Copy').first().click();
    await gm.getByText('Copied.').waitFor();
    await button(dialog(gm), 'QR code').first().click();
    await dialog(gm)
      .getByRole('img', { name: /^QR code/ })
      .waitFor();
    const link = await dialog(gm).getByRole('textbox', { name: 'Link to play' }).inputValue();
    const whatsApp = await dialog(gm).getByRole('link', { name: 'WhatsApp' }).first().getAttribute('href');
    expect(new URL(whatsApp ?? '').searchParams.get('text')).toContain(link);
  }
});
