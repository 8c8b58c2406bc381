import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { pack, unpack } from '#shared/protocol/codec.ts';
import type { Update } from '#shared/protocol/messages.ts';
import { browserTest, button, dialog, phone, screenshot, type Stagehand } from '../support/browser.ts';

const log = (page: Page) => page.getByRole('region', { name: 'Registro' });
const marks = (page: Page) => button(log(page), 'Dados conferidos');
const alarm = (page: Page) => page.getByRole('alert').filter({ hasText: 'não passaram na conferência' });

/** A player's page, whose messages from the server pass through `wire.edit`. */
async function tapped({ server, visit }: Stagehand) {
  const table = await server.createTable();
  const gm = await server.connect(table, table.keys.gm);
  const wire = { edit: (update: Update): Update | null => update, send: (frame: string) => frame, cut: async () => {} };
  const page = await visit('/');
  await page.routeWebSocket(/socket\.io/, (browser) => {
    const upstream = browser.connectToServer();
    wire.cut = () => upstream.close().then(() => browser.close());
    browser.onMessage((frame) => upstream.send(wire.send(String(frame))));
    upstream.onMessage((frame) => {
      if (!String(frame).startsWith('42["u"')) return browser.send(frame);
      const update = wire.edit(unpack(JSON.parse(String(frame).slice(2))[1]));
      if (update) browser.send(`42${JSON.stringify(['u', pack(update)])}`);
    });
  });
  await page.goto(new URL(`/t/${table.id}#${await server.join(table, 'Ana')}`, page.url()).href);
  const roll = (more = {}) => gm.do({ type: 'roll', expression: '2d20+3', ...more });
  await log(page).getByText('Ana').waitFor();
  await roll();
  await marks(page).waitFor();
  return { table, gm, page, wire, roll };
}

async function expectAlarm(page: Page, reason: string) {
  await alarm(page).getByRole('button').click();
  await dialog(page).getByText(reason).first().waitFor();
  await button(dialog(page), 'Fechar').click();
}

browserTest(
  'honest rolls are marked across paging, reconnections and reloads; secret ones never',
  async (stagehand) => {
    const { table, gm, page, wire, roll } = await tapped(stagehand);
    await gm.do({ type: 'reveal', seq: await roll({ visibility: 'gm' }) });
    await expect.poll(() => log(page).getByText('2d20+3').count()).toBe(2);
    expect(await marks(page).count()).toBe(1);
    expect(await button(page, 'Dados conferidos').count()).toBe(2);

    await wire.cut();
    for (let rolls = 0; rolls < 3; rolls += 1) await roll();
    await expect.poll(() => marks(page).count()).toBe(4);
    for (let rolls = 3; rolls < 110; rolls += 1) await roll();
    await page.reload();
    await button(page, 'Mostrar o que veio antes').click();
    await expect.poll(() => marks(page).count()).toBe(111);

    await page.getByRole('textbox').fill('/r d6');
    await page.keyboard.press('Enter');
    await button(page, 'Voltar ao presente').click();
    await log(page).getByText('d6').waitFor();
    await marks(page).last().click();
    const { commitment } = (await stagehand.server.connect(table, table.keys.spectator)).snapshots[0];
    await dialog(page).getByText(commitment, { exact: true }).waitFor();
    await dialog(page).getByText('Você rolou aqui').waitFor();
    await screenshot(page, 'proof-explained');
    expect(await alarm(page).count()).toBe(0);

    const small = await stagehand.visit(`/t/${table.id}#${await stagehand.server.join(table, 'Bia')}`, phone);
    await button(small, 'Dados conferidos').waitFor();
    await screenshot(small, 'proof-phone');
  },
);

browserTest('a changed face is caught, and the alarm outlives a reload', async (stagehand) => {
  const { page, wire, roll } = await tapped(stagehand);
  wire.edit = (update) => {
    const [event] = update.events;
    if (event.type === 'rolled') event.results[0].dice[0][1] = (event.results[0].dice[0][1] % 20) + 1;
    return update;
  };
  await roll();
  await expectAlarm(page, 'as faces mostradas não são as da prova');
  await screenshot(page, 'proof-failed');
  await page.reload();
  await alarm(page).waitFor();
  await button(log(page), 'Não confere').waitFor();
  expect(await marks(page).count()).toBe(1);
});

browserTest('a changed link is caught', async (stagehand) => {
  const { page, wire, roll } = await tapped(stagehand);
  wire.edit = (update) => ({ ...update, proof: update.proof && { ...update.proof, link: 'A'.repeat(43) } });
  await roll();
  await expectAlarm(page, 'não continua a anterior');
});

browserTest('a roll dropped from the updates is caught at the next one', async (stagehand) => {
  const { page, wire, roll } = await tapped(stagehand);
  wire.edit = () => {
    wire.edit = (update) => update;
    return null;
  };
  await roll();
  await roll();
  await expectAlarm(page, 'falta uma rolagem antes dela');
});

browserTest('a roll dropped from the end of the log is caught by the snapshot', async (stagehand) => {
  const { table, page, roll } = await tapped(stagehand);
  const dropped = await roll();
  await page.route(/\/log\?/, async (route) => {
    const { body } = await stagehand.server.get(`/api/tables/${table.id}/log`, table.keys.spectator);
    await route.fulfill({ json: { ...body, entries: body.entries.filter(({ seq }: Update) => seq !== dropped) } });
  });
  await page.reload();
  await expectAlarm(page, 'Falta uma rolagem');
});

browserTest('a roll under another nonce is caught by its roller', async (stagehand) => {
  const { page, wire } = await tapped(stagehand);
  wire.send = (frame) => frame.replace(/"id":"[^"]+"/, '"id":"the-servers-choice"');
  await page.getByRole('textbox').fill('/r d6');
  await page.keyboard.press('Enter');
  await expectAlarm(page, 'não usou o número que este navegador sorteou');
});
