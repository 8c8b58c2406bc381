import { expect } from 'vitest';
import { browserTest, button, dialog, phone } from '../support/browser.ts';
import { actions, attack, closeDialog, gather, join, log, openAlerts, openTab, startInAgreedOrder } from './group.ts';

browserTest(
  'a player is told by title, sound and notification, and can be nudged with a link that holds no key',
  async (stagehand) => {
    const { gm, links } = await gather(stagehand, 'Sons of Freedom', []);
    // Notifications need a secure page, which the loopback address is.
    const secureLink = links.player.replace(stagehand.origin, stagehand.server.url);
    const iris = await join(stagehand, secureLink, 'Bia', { ...phone, permissions: ['notifications'] });
    await button(iris, 'Jogar com Iris').click();
    await iris.evaluate(() => void (PushManager.prototype.subscribe = () => Promise.reject(new Error('No service'))));
    await openAlerts(iris);
    await dialog(iris)
      .getByRole('switch', { name: /^Avisar/ })
      .click();
    await dialog(iris).getByText('o aviso só vem com esta aba aberta').waitFor();
    await closeDialog(iris);
    await closeDialog(iris);
    await iris.evaluate(() => {
      const heard: string[] = Object.assign(window, { heard: [] }).heard;
      Object.defineProperty(document, 'hidden', { value: true });
      OscillatorNode.prototype.stop = () => void heard.push('tone');
      ServiceWorkerRegistration.prototype.showNotification = async (title) => void heard.push(title);
    });
    const heard = () => iris.evaluate(() => Reflect.get(window, 'heard').join());

    await startInAgreedOrder(gm);
    await expect.poll(() => iris.title()).toMatch(/^● Você é o próximo/);
    await expect.poll(heard).toBe('tone,Você é o próximo');

    await openAlerts(iris);
    await dialog(iris).getByRole('switch', { name: /^Som/ }).click();
    await attack(gm);
    await expect.poll(() => iris.title()).toMatch(/^● Sua vez/);
    await expect.poll(heard).toBe('tone,Você é o próximo,Sua vez');

    const nudge = await gm.getByRole('link', { name: 'Cutucar Bia no WhatsApp' }).getAttribute('href');
    expect(new URL(nudge ?? '').searchParams.get('text')).toBe(`Bia, é a sua vez em “Duelo no beco”: ${gm.url()}`);
  },
);

browserTest('a co-GM gets the GM’s tools at once, and sets a timer that everyone sees', async (stagehand) => {
  const { gm, players, links, watcher } = await gather(stagehand, 'Sons of Freedom', ['Kael']);
  const { Kael: ana } = players;
  await openTab(gm, 'Pessoas');
  await button(gm, 'Opções de Ana').click();
  await dialog(gm)
    .getByRole('switch', { name: /^É mestre/ })
    .click();
  await button(gm, 'Tornar mestre').click();
  await gm.getByRole('dialog').nth(1).waitFor({ state: 'detached' });
  await closeDialog(gm);

  await button(actions(ana), 'Rolar iniciativa e começar').click();
  await button(ana, 'Menu').click();
  await button(ana, 'Ajustes da mesa').click();
  await dialog(ana).getByLabel('Tempo por decisão').selectOption({ label: '5 min' });
  await expect.poll(() => gm.getByRole('timer').innerText()).toMatch(/^[45]:\d\d$/);
  await dialog(ana)
    .getByRole('switch', { name: /^Fechar a mesa/ })
    .click();
  await watcher.until(({ view }) => view.settings.closed);
  await (await stagehand.visit(links.player, phone)).getByText('O mestre fechou a mesa').waitFor();
  await openTab(gm, 'Registro');
  await log(gm).getByText('Ana agora também mestra').waitFor();

  await button(ana, 'Apagar a mesa').click();
  await button(ana.getByRole('dialog', { name: 'Apagar a mesa' }), 'Apagar a mesa').click();
  await gm.getByText('Esta mesa foi apagada').waitFor();
  await button(ana, 'Criar mesa').waitFor();
});
