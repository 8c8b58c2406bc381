import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { punch } from '../server/support.ts';
import { browserTest, button, dialog, doneLoading, laptop, phone } from '../support/browser.ts';
import { actions, forgetLostConnections, log, openDuel, openTab, stage, stopTime, waiting } from './group.ts';
import { inspect } from './inspect.ts';

async function type(page: Page, line: string) {
  await page.getByLabel('Mensagem').fill(line);
  await button(page, 'Enviar').click();
}

/** The page has the parts that a move needs, though none has been opened. */
async function fetchedAhead(page: Page) {
  const fetched = () => page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
  await expect.poll(fetched).toEqual(expect.arrayContaining([expect.stringMatching(/SheetsPanel.*js$/)]));
  const script = (await fetched()).find((url) => /SheetsPanel.*js$/.test(url));
  await page.evaluate(`import('${script}').then(() => {})`);
}

browserTest('what is sent offline shows from any tab, can be withdrawn, and goes once', async (stagehand) => {
  const { gm, open } = await openDuel(stagehand);
  const bia = await open('bia');
  await fetchedAhead(bia);
  await bia.context().setOffline(true);
  await waiting(bia, 'Sem conexão');

  await openTab(bia, 'Registro');
  await type(bia, '1d20');
  await type(bia, 'melhor não');
  await openTab(bia, 'Fichas');
  await button(bia, /AGI/).click();
  await waiting(bia, 'Na fila: teste · Mira');
  await inspect(bia, 'pending');
  await openTab(bia, 'Registro');
  await waiting(bia, 'Na fila: “1d20”');
  expect(await bia.getByLabel('Mensagem').inputValue()).toBe('');
  await button(bia, 'Retirar: “melhor não”').click();
  await expect.poll(() => bia.getByLabel('Mensagem').inputValue()).toBe('melhor não');

  const heard = gm.events.length;
  await bia.context().setOffline(false);
  await gm.event('tested');
  expect(gm.events.slice(heard).map(({ type }) => type)).toEqual(['rolled', 'tested']);
  forgetLostConnections(stagehand.errors);
});

browserTest('a queued defence is marked, and goes when the page is opened again', async (stagehand) => {
  const { gm, ana, mira, open } = await openDuel(stagehand);
  await ana.do(punch(ana, mira));
  const bia = await open('bia');
  await bia.getByLabel('Narre a defesa').fill('Salto.');
  await doneLoading(bia);
  await bia.context().setOffline(true);
  await waiting(bia, 'Sem conexão');
  await button(actions(bia), /^Esquivar/).click();
  await waiting(bia, 'Na fila: esquivar');
  await button(actions(bia), /^✓ Esquivar/).waitFor();
  expect(await bia.getByLabel('Narre a defesa').isEditable()).toBe(false);
  await inspect(bia, 'pending-defence');

  const address = bia.url();
  await bia.goto('about:blank');
  await bia.context().setOffline(false);
  await bia.goto(address);
  expect(await gm.event('defended')).toMatchObject({ text: 'Salto.' });
  await expect.poll(() => bia.evaluate(() => JSON.stringify(localStorage))).not.toContain('Salto.');
  forgetLostConnections(stagehand.errors);
});

browserTest('a narration goes only with the move that it was written for', async (stagehand) => {
  const { gm, bia, kael, settled, open } = await openDuel(stagehand);
  const ana = await open('ana');
  await button(actions(ana), 'Atacar').click();
  await dialog(ana).getByLabel('Narre o ataque').fill('Rascunho secreto');
  await button(dialog(ana), 'Fechar').click();
  await button(actions(ana), 'Passar').click();
  await bia.until(({ prompt }) => prompt.fighter !== kael);

  await bia.do(punch(bia, kael));
  await ana.getByLabel('Narre a defesa').fill('Defesa antiga');
  await gm.do({ type: 'undo', action: gm.view.gm?.undo });
  await waiting(ana, 'Aguardando Mira');
  await settled();
  await bia.do(punch(bia, kael));
  expect(await ana.getByLabel('Narre a defesa').inputValue()).toBe('');
  expect(gm.received).not.toContain('Rascunho');
});

browserTest('a link that has gone silent is replaced as soon as an answer is late', async (stagehand) => {
  const { gm, open } = await openDuel(stagehand);
  const ana = await open('ana', laptop);
  const links: { silent: boolean }[] = [];
  await ana.routeWebSocket(/socket\.io/, (page) => {
    const [server, link] = [page.connectToServer(), { silent: false }];
    links.push(link);
    page.onMessage((message) => link.silent || server.send(message));
    server.onMessage((message) => link.silent || page.send(message));
  });
  await stopTime(ana);

  links[0].silent = true;
  await type(ana, 'alô');
  await ana.clock.runFor(6000);
  await expect.poll(() => links.length).toBe(2);
  await ana.clock.resume();
  await log(ana).getByText('alô', { exact: true }).waitFor();
  await gm.event('said');
});

browserTest('a lost answer to joining makes no second seat', async (stagehand) => {
  const { gm, table, keys } = await openDuel(stagehand);
  const page = await stagehand.visit(`/t/${table.id}#${keys.player}`, phone);
  await page.route(
    '**/seats',
    async (route) => {
      await stagehand.server.request('POST', `/api/tables/${table.id}/seats`, { body: route.request().postDataJSON() });
      await route.abort();
    },
    { times: 1 },
  );
  await page.getByLabel('Seu nome').fill('Lia');
  await button(page, 'Entrar na mesa').click();
  await page.getByText('O servidor não respondeu').waitFor();
  await button(page, 'Entrar na mesa').click();
  await stage(page).waitFor();
  await gm.settled();
  expect(Object.values(gm.view.seats).map(({ name }) => name)).toEqual(['', 'Ana', 'Bia', 'Lia']);
  forgetLostConnections(stagehand.errors);
});

browserTest('a chat draft survives what another tab of the seat sends', async (stagehand) => {
  const { open } = await openDuel(stagehand);
  const first = await open('ana', laptop);
  await first.getByLabel('Mensagem').fill('meu rascunho');
  const second = await first.context().newPage();
  await second.goto(first.url());
  await type(second, 'outra coisa');
  await first.getByText('outra coisa').first().waitFor();
  await first.reload();
  expect(await first.getByLabel('Mensagem').inputValue()).toBe('meu rascunho');
});
