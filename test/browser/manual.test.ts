import { expect } from 'vitest';
import { topics } from '../../server/bin/build/manual.ts';
import { browserTest, button, dialog } from '../support/browser.ts';
import { inspect, smallPhone } from './inspect.ts';

browserTest(
  'the home page and the invitation lead to the manual, in the reader’s language',
  async ({ server, visit }) => {
    const table = await server.createTable();
    const page = await visit('/', smallPhone);
    async function follow(name: string, title: string) {
      const [manual] = await Promise.all([
        page.context().waitForEvent('page'),
        page.getByRole('link', { name }).click(),
      ]);
      await manual.getByRole('heading', { name: title, level: 1 }).waitFor();
      return manual;
    }
    const manual = await follow('Como jogar', 'Jogar e mestrar');
    await manual.getByText('Todas as páginas').click();
    await manual.getByRole('navigation').getByRole('link', { name: 'Hospedar' }).click();
    await manual.getByRole('heading', { name: 'No mesmo Wi-Fi' }).waitFor();
    await inspect(manual, 'manual');
    await manual.close();

    await page.goto(`${server.url}/t/${table.id}#${table.keys.gm}`);
    await button(page, 'Menu').click();
    await button(dialog(page), 'English').click();
    expect(await page.getByRole('link', { name: 'How to play' }).getAttribute('href')).toBe('/manual/playing');
    await page.keyboard.press('Escape');
    await button(page, /^Invite/)
      .first()
      .click();
    await follow('How to host', 'Hosting');
  },
);

browserTest('the manual opens at its bare address, fits a phone and leads back', async ({ visit, origin }) => {
  const page = await visit('/manual', smallPhone);
  await page.getByRole('link', { name: 'In English' }).click();
  await page.getByRole('heading', { name: 'Playing and running a table', level: 1 }).waitFor();
  for (const name of topics.flatMap((topic) => topic['pt-BR'] ?? [])) {
    await page.goto(`${origin}/manual/${name}/`);
    const cut = await page
      .getByRole('table')
      .evaluateAll((tables) => tables.filter((table) => table.scrollWidth > table.clientWidth).length);
    expect([cut, await page.locator('nav').evaluate((nav) => getComputedStyle(nav).display)], name).toEqual([
      0,
      'flex',
    ]);
  }
  await page.getByRole('link', { name: 'Rodada', exact: true }).click();
  await button(page, 'Criar mesa').waitFor();
});
