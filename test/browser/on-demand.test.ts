// What loads on demand, on a link that is down, slow or losing files.
import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { browserTest, button, dialog, doneLoading, phone, screenshot, type Stagehand } from '../support/browser.ts';
import { exampleFight } from '../watching/support.ts';
import { actions, log, openAlerts, openExample, openTab, stage } from './group.ts';
import { inspect } from './inspect.ts';

const notLoaded = (page: Page) => page.getByText('Esta parte não carregou').last();

async function openAsGm({ server, visit }: Stagehand, lines = 0) {
  const { table, gm } = await exampleFight(server, 'space-d20');
  for (let line = 0; line < lines; line += 1) await gm.do({ type: 'say', text: `Fala ${line}.` });
  const page = await visit(`/t/${table.id}#${table.keys.gm}`, phone);
  await stage(page).waitFor();
  return page;
}

/** Keeps a part's script on its way until what is returned is called. */
async function hold(page: Page, part: string) {
  let release = () => {};
  const held = new Promise<void>((resolve) => (release = resolve));
  await page.route(`**/assets/${part}-*.js`, (route) => held.then(() => route.continue()));
  return release;
}

/** The browser logs each request that fails. Anything else is still a fault. */
function forgiveRequests({ errors }: Stagehand) {
  errors.splice(0, errors.length, ...errors.filter((error) => !error.includes('net::ERR_')));
}

browserTest('a table opens with its own rule book, and waits for no other', async ({ server, visit }) => {
  const { table } = await exampleFight(server, 'space-d20');
  const page = await visit('/', phone);
  const release = await hold(page, 'rules-sons-of-freedom');
  await Promise.all([
    page.waitForRequest('**/assets/rules-space-d20-*.js'),
    page.goto(new URL(`/t/${table.id}#${table.keys.gm}`, page.url()).href),
  ]);
  await stage(page).waitFor();
  release();
});

browserTest('texts that did not come keep no other part from opening', async (stagehand) => {
  const page = await openAsGm(stagehand);
  await openTab(page, 'Fichas');
  await doneLoading(page);
  await openTab(page, 'Registro');
  // It stays lost, as in a browser that remembers a failed import.
  let lost: string | undefined;
  await page.route('**/assets/pt-BR-*', (route) =>
    (lost ??= route.request().url()) === route.request().url() ? route.abort() : route.continue(),
  );
  await button(page, /^Exportar/).click();
  await notLoaded(page).waitFor();
  await openAlerts(page);
  forgiveRequests(stagehand);
});

browserTest('a language that cannot be fetched says so, and does not turn up later', async (stagehand) => {
  const page = await openAsGm(stagehand);
  await button(page, 'Menu').click();
  await button(dialog(page), 'English').waitFor();
  await page.route('**/assets/*en-*', (route) => route.abort());
  await button(dialog(page), 'English').click();
  await notLoaded(page).waitFor();
  await page.unrouteAll();
  await button(dialog(page), 'Avisos').click();
  await page.getByRole('dialog', { name: 'Avisos' }).waitFor();
  forgiveRequests(stagehand);
});

browserTest('offline, a part that did not load offers no reload, and comes by itself later', async (stagehand) => {
  const page = await openAsGm(stagehand);
  await doneLoading(page);
  await page.context().setOffline(true);
  await openTab(page, 'Pessoas');
  await button(page, 'Recarregar').and(page.locator(':disabled')).waitFor();
  await page.context().setOffline(false);
  await page.getByText('Ninguém assistindo.').waitFor();
  forgiveRequests(stagehand);
});

browserTest('the start button stays where it is while the forecast loads and fills', async ({ visit }) => {
  const page = await visit('/', phone);
  const release = await hold(page, 'Forecast');
  await openExample(page, 'Duelo no beco');
  const start = button(page, 'Rolar iniciativa e começar');
  const before = await start.boundingBox();
  release();
  await page.getByText(/Dura cerca de \d+ rodadas?/).waitFor();
  expect(await start.boundingBox()).toEqual(before);
});

browserTest('a dialog opens with its list, and does not grow under a finger', async (stagehand) => {
  async function expectWhole(page: Page, opener: string, item: string) {
    await doneLoading(page);
    const before = await page.getByRole('dialog').count();
    const release = await hold(page, 'examples');
    await Promise.all([page.waitForRequest(/examples-/), page.getByRole('button', { name: opener }).first().click()]);
    expect(await page.getByRole('dialog').count()).toBe(before);
    release();
    await dialog(page).getByText(item).first().waitFor();
  }
  await expectWhole(await stagehand.visit('/', phone), 'Treinar', 'Kael');

  const table = await stagehand.server.createTable({ ruleset: 'space-d20' });
  const open = () => stagehand.visit(`/t/${table.id}#${table.keys.gm}`, phone);
  await expectWhole(await open(), 'Adicionar combatente', 'Okro');
  const page = await open();
  await button(page, 'Menu').click();
  await button(page, 'Mapas').waitFor();
  await expectWhole(page, 'Mapas', 'Doca 7');
});

browserTest(
  'an offer on the home page shows that it is on its way, and asks for its parts at once',
  async ({ visit }) => {
    const page = await visit('/', phone);
    await doneLoading(page);
    const release = await hold(page, 'PracticeDialog');
    await Promise.all([page.waitForRequest(/examples-/), button(page, 'Treinar contra o computador').click()]);
    const busy = page.locator('li[aria-busy=true]');
    expect(await busy.innerText()).toContain('Treinar');
    await screenshot(page, 'offer-opening');
    release();
    await dialog(page).getByText('Kael').first().waitFor();
    expect(await busy.count()).toBe(0);
  },
);

browserTest('a sheet’s export keeps its buttons and the focus still while its post loads', async (stagehand) => {
  const page = await openAsGm(stagehand);
  const release = await hold(page, 'forum-post');
  await openTab(page, 'Fichas');
  await button(page, 'Guardar ou exportar').click();
  const keep = button(dialog(page), 'Guardar na biblioteca');
  const before = await keep.boundingBox();
  await page.getByLabel('Post para o fórum').focus();
  release();
  await expect.poll(() => page.getByLabel('Post para o fórum').inputValue()).not.toBe('');
  expect(await keep.boundingBox()).toEqual(before);
  expect(await page.locator('textarea:focus').count()).toBe(1);
  await inspect(page, 'sheet-export');
  await dialog(page).getByRole('radio', { name: 'Inglês' }).click();
  await expect.poll(() => page.getByLabel('Post para o fórum').inputValue()).toContain('Hit points');
});

browserTest('a dialog that comes after Back does not open on the next page', async ({ visit }) => {
  const page = await visit('/', phone);
  await openExample(page, 'Sons of Freedom');
  await stage(page).waitFor();
  const release = await hold(page, 'MenuDialog');
  const asked = page.waitForRequest('**/assets/MenuDialog-*.js');
  await button(page, 'Menu').click();
  const script = (await asked).url();
  await page.goBack();
  await button(page, 'Treinar contra o computador').waitFor();
  release();
  await page.evaluate(`import(${JSON.stringify(script)}).then(() => {})`);
  await button(page, 'Treinar contra o computador').click();
  await dialog(page).waitFor();
  expect(await page.getByRole('dialog').count()).toBe(1);
});

browserTest('the log says when it cannot reach back, and keeps the keyboard at its start', async (stagehand) => {
  const page = await openAsGm(stagehand, 110);
  await openTab(page, 'Registro');
  const earlier = button(log(page), 'Mostrar o que veio antes');
  await log(page).getByText('Fala 109.').waitFor();
  await page.route('**/log?*', (route) => route.abort());
  await earlier.press('Enter');
  await log(page).getByText('Fala 10.').waitFor();
  await earlier.press('Enter');
  await page.getByText('O servidor não respondeu').waitFor();
  await page.unrouteAll();
  await earlier.press('Enter');
  await log(page).getByText('Fala 0.').waitFor();
  await log(page).and(page.locator(':focus')).waitFor();
  forgiveRequests(stagehand);
});

browserTest('a second tap opens no second dialog while the first waits for its picker', async ({ server, visit }) => {
  const fighters = ['Kael', 'Mira'].map((name, index) => ({ name, side: 'AB'[index], sheet: { hp: 6 } }));
  const { table, gm } = await exampleFight(server, 'space-d20', { fighters });
  await gm.do({ type: 'start', initiative: 'agreed' });
  const page = await visit('/', phone);
  const release = await hold(page, 'CheckPicker');
  await page.goto(new URL(`/t/${table.id}#${table.keys.gm}`, page.url()).href);
  const skill = button(actions(page), /^Perícia/);
  await skill.click();
  await page.waitForFunction(() =>
    performance.getEntriesByType('resource').some(({ name }) => /TestDialog.*js/.test(name)),
  );
  // The sheets wait for the same texts as the dialog, so by then it lacks only its picker.
  await openTab(page, 'Fichas');
  await page.getByRole('main').getByText('Mira').first().waitFor();
  await openTab(page, 'Mesa');
  await skill.click();
  release();
  await button(dialog(page), /^Rolar/).waitFor();
  expect(await page.locator('dialog').count()).toBe(1);
});
