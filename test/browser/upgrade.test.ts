// A page that stays open while its server is replaced by a newer one.
import { readFileSync } from 'node:fs';
import type { BrowserContextOptions, Page } from 'playwright-core';
import { expect } from 'vitest';
import { fileIn, frozen } from '../formats/fixture.ts';
import { archiveOf, tables } from '../formats/tables.ts';
import { duel, punch, say } from '../server/support.ts';
import { browserTest, button, dialog, laptop, phone, screenshot, type Stagehand } from '../support/browser.ts';
import { actions, forgetLostConnections, log, openTab, stage, waiting } from './group.ts';

const notice = (page: Page, text: string) => page.getByRole('alert').filter({ hasText: text });

/** Opens an address, with each message from the server passing through `wire.edit`. */
async function tapped({ visit, origin }: Stagehand, address: string, device: BrowserContextOptions) {
  const wire = { edit: (frame: string) => frame };
  const page = await visit('/', device);
  await page.routeWebSocket(/socket\.io/, (browser) => {
    const server = browser.connectToServer();
    // Without the compact form, updates are JSON that a test can edit.
    browser.onMessage((frame) => server.send(String(frame).replace(/,"codec":\d+/, '')));
    server.onMessage((frame) => browser.send(wire.edit(String(frame))));
  });
  await page.goto(origin + address);
  await stage(page).waitFor();
  return { page, wire };
}

/** From now on the home page names another script, as a newer release's would. */
const serveNewerPage = (page: Page) =>
  page.route('**/', (route) =>
    route.fulfill({ contentType: 'text/html', body: '<script type="module" src="/assets/index-newer.js"></script>' }),
  );

browserTest('an unknown event gets a plain line, and its dice neither a mark nor an alarm', async (stagehand) => {
  const { table, keys, gm } = await duel(stagehand.server);
  const { page, wire } = await tapped(stagehand, `/t/${table.id}#${keys.ana}`, laptop);
  wire.edit = (frame) => frame.replace(/"type":"rolled".*?"total":\d+/, '"type":"blasted","cells":[{"total":1');
  await gm.do({ type: 'roll', expression: 'd20' });
  await log(page).getByText('esta versão do Rodada não sabe contar').waitFor();
  await gm.do(say('Seguimos'));
  await log(page).getByText('Seguimos').waitFor();
  expect(await page.getByText(/conferência|Não confere/).count()).toBe(0);
  expect(await button(log(page), 'Dados conferidos').count()).toBe(0);
});

for (const [size, device] of Object.entries({ phone, laptop })) {
  browserTest(
    `a part that throws leaves the rest of a ${size}, and comes back with the next change`,
    async (stagehand) => {
      const { table, keys, ana, mira } = await duel(stagehand.server);
      const { page, wire } = await tapped(stagehand, `/t/${table.id}#${keys.bia}`, device);
      wire.edit = (frame) =>
        frame.replace('"kind":"attack"', '"kind":"overcharge"').replace('{"kind":"FOR"', '{"kind":"psionics"');
      await ana.do(punch(ana, mira));
      await notice(page, 'Esta parte da tela falhou').waitFor();
      await screenshot(page, `upgrade-part-failed-${size}`);

      wire.edit = (frame) => frame;
      await button(actions(page), /^Esquivar/).click();
      await waiting(page, 'Sua vez');
      await ana.do({ type: 'roll', expression: 'd20 sorte' });
      await stage(page).getByText('sorte').waitFor();
      expect(await notice(page, 'falhou').count()).toBe(0);
      const others = stagehand.errors.splice(0).filter((error) => !error.includes('No pt-BR text for term.'));
      expect(others).toEqual([]);
    },
  );

  browserTest(`after an upgrade a ${size} is offered a reload, which keeps its drafts`, async (stagehand) => {
    const { table, keys, ana, mira } = await duel(stagehand.server);
    await ana.do(punch(ana, mira));
    const page = await stagehand.visit(`/t/${table.id}#${keys.bia}`, device);
    await page.getByLabel('Narre a defesa').fill('Salto para trás.');
    await openTab(page, 'Registro');
    await page.getByLabel('Mensagem').fill('Um minuto');

    const checked = page.waitForResponse((response) => new URL(response.url()).pathname === '/');
    await stagehand.server.restart();
    await (await checked).finished();
    await page.getByRole('img', { name: 'Conectado' }).waitFor();
    expect(await notice(page, 'atualizado').count()).toBe(0);

    await serveNewerPage(page);
    await stagehand.server.restart();
    await notice(page, 'O Rodada foi atualizado').waitFor();
    await screenshot(page, `upgrade-stale-${size}`);
    await Promise.all([page.waitForEvent('load'), button(page, 'Recarregar').click()]);
    expect(await page.getByLabel('Narre a defesa').inputValue()).toBe('Salto para trás.');
    await openTab(page, 'Registro');
    expect(await page.getByLabel('Mensagem').inputValue()).toBe('Um minuto');
    expect(await notice(page, 'atualizado').count()).toBe(0);
    forgetLostConnections(stagehand.errors);
  });
}

browserTest('a server of another protocol version is reason enough to offer a reload', async (stagehand) => {
  const { table, keys } = await duel(stagehand.server);
  const { page, wire } = await tapped(stagehand, `/t/${table.id}#${keys.spectator}`, phone);
  wire.edit = (frame) => frame.replace(/"protocol":\d+/, '"protocol":99');
  await page.reload();
  await notice(page, 'O Rodada foi atualizado').waitFor();
  await screenshot(page, 'upgrade-stale-spectator');
});

browserTest('a stream’s overlay reloads by itself after an upgrade', async (stagehand) => {
  const { table, keys } = await duel(stagehand.server);
  const page = await stagehand.visit(`/t/${table.id}?overlay#${keys.spectator}`);
  await stage(page).waitFor();
  await serveNewerPage(page);
  await Promise.all([page.waitForEvent('load'), stagehand.server.restart()]);
  await waiting(page, 'Kael');
  forgetLostConnections(stagehand.errors);
});

browserTest(
  'the first release’s keys, drafts and library open in the browser, and play on',
  async ({ server, visit, origin }) => {
    const [{ ruleset }] = tables;
    const { id, keys } = (await server.request('POST', '/api/tables/import', { body: archiveOf(ruleset) })).body;
    const { entries } = JSON.parse(readFileSync('test/fixtures/browser-1/library.json', 'utf8'));
    const known = { [id]: { id, name: 'Arena', ruleset, visited: 1, keys: [{ key: keys.gm, role: 'gm' }] } };
    const page = await visit('/');
    await page.evaluate(
      (items) => items.forEach(([key, value]) => localStorage.setItem(`rodada:${key}`, JSON.stringify(value))),
      [
        ['tables', { format: 1, value: known }],
        [`${id}:chat`, { format: 1, value: 'Onde paramos?' }],
        ...entries.map((entry: object, index: number) => [`library:${index}`, entry]),
      ],
    );
    await page.goto(`${origin}/t/${id}`);
    expect(await page.getByLabel('Mensagem').inputValue()).toBe('Onde paramos?');
    await button(page, '+ Combatente').click();
    await dialog(page).getByText('No limite').waitFor();
    await button(dialog(page), /^Adicionar Emboscada/).click();
    await log(page).getByText('Guarda entra em cena').waitFor();
    await button(page, /^Desfazer: /).click();
    await button(page, 'Refazer').click({ trial: true });
  },
);

browserTest('the keys, drafts and library of 0.2 open in the browser', async ({ server, visit, origin }) => {
  const upload = async (route: string, file: string) =>
    (await server.request('POST', `/api/${route}/import`, { body: fileIn(frozen, file) })).body;
  const table = await upload('tables', 'sons-of-freedom.archive.json');
  const community = await upload('communities', 'community.json');
  const gm = await server.connect(table, table.keys.gm);
  await gm.do({ type: 'configure', options: { pace: 'forum' } });
  const stored = readFileSync('test/fixtures/browser-2/storage.json', 'utf8')
    .replaceAll('TABLE_ID', table.id)
    .replaceAll('GM_KEY', table.keys.gm)
    .replaceAll('MEMBER_KEY', fileIn(frozen, 'expected.json').community.keys.ana)
    .replaceAll('COMMUNITY_ID', community.id);
  const page = await visit('/');
  await page.evaluate(
    (items) => items.forEach(([key, value]) => localStorage.setItem(key, JSON.stringify(value))),
    Object.entries(JSON.parse(stored)),
  );
  await page.goto(`${origin}/c/${community.id}`);
  await page.getByText('Kael').first().waitFor();

  await page.goto(`${origin}/t/${table.id}`);
  expect(await page.getByLabel('Narre a defesa').inputValue()).toBe('Rolo para *trás* da caixa.');
  await gm.do({ type: 'endFight' });
  await gm.do({ type: 'nextFight', keepDamage: false });
  await gm.do({ type: 'setMap', map: null });
  await button(page, '+ Combatente').click();
  await button(dialog(page), /^Adicionar Arena do Porto/).click();
  await gm.until(({ view }) => view.fight.order.length === 5 && view.fight.map?.picture);
  await button(page, '+ Combatente').click();
  await button(dialog(page), 'Criar ficha').click();
  expect(await dialog(page).getByLabel('Nome', { exact: true }).inputValue()).toBe('Nina');
});
