// Chromium with what the oldest supported browsers lack taken away.
import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { punch } from '../server/support.ts';
import { sample } from '../sheets/support.ts';
import {
  browserTest,
  button,
  dialog,
  doneLoading,
  laptop,
  phone,
  screenshot,
  type Stagehand,
} from '../support/browser.ts';
import { actions, closeDialog, gather, log, openDuel, openTab, startInAgreedOrder } from './group.ts';
import { startProxy } from './proxy.ts';

function dropBuiltIns() {
  for (const name of ['toReversed', 'toSorted', 'toSpliced', 'with']) Reflect.deleteProperty(Array.prototype, name);
  Reflect.deleteProperty(Object, 'groupBy');
  Reflect.deleteProperty(Promise, 'withResolvers');
  Reflect.deleteProperty(AbortSignal, 'timeout');
  if ('CSS' in globalThis) CSS.supports = () => false;
  // The build sees every pattern but those that are put together as the page runs.
  globalThis.RegExp = new Proxy(RegExp, {
    construct(target, args) {
      if (/\(\?<[=!]/.test(String(args[0]))) throw new SyntaxError('Invalid regular expression');
      return Reflect.construct(target, args);
    },
  });
}

/** Under another name, a browser knows none of them. */
const misspelt = (css: string) => css.replace(/(?<!--)(dvh|cqi|container|color-mix|:has|field-sizing)\b/g, '$1x');

async function visitAsOlder(
  { visit, server }: Stagehand,
  address: string,
  device = laptop,
  ...scripts: (() => void)[]
) {
  const page = await visit('about:blank', device);
  for (const script of scripts) await page.addInitScript(script);
  const { url } = await startProxy(server.url, {
    // A worker has no init script, so whichever script runs first does it.
    rewrite: (path, content) =>
      path.endsWith('.css') ? misspelt(content) : `globalThis.older ??= [(${dropBuiltIns})()];${content}`,
  });
  await page.goto(url + address);
  return page;
}

const styleOf = (page: Page, selector: string) =>
  page
    .locator(selector)
    .first()
    .evaluate((element) => ({ ...getComputedStyle(element) }));

browserTest('a player defends, exports and imports a sheet without the newer built-ins and CSS', async (stagehand) => {
  const { table, keys, ana, mira } = await openDuel(stagehand);
  await ana.do(punch(ana, mira));
  const bia = await visitAsOlder(stagehand, `/t/${table.id}#${keys.bia}`, phone);
  await button(actions(bia), /^Absorver/).waitFor();
  expect((await bia.locator('.page').boundingBox())?.height).toBe(phone.viewport.height);
  expect(await bia.evaluate(() => document.documentElement.scrollHeight)).toBe(phone.viewport.height);
  expect(parseFloat((await styleOf(bia, '.total')).fontSize)).toBeGreaterThan(40);

  const narration = bia.getByLabel('Narre a defesa');
  const height = async () => (await narration.boundingBox())?.height ?? 0;
  const empty = await height();
  await narration.fill('Rolo\npara\nlonge.');
  await expect.poll(height).toBeGreaterThan(empty + 30);
  await screenshot(bia, 'older-phone');
  await narration.fill('');
  await expect.poll(height).toBe(empty);

  await button(actions(bia), /^Absorver/).click();
  await ana.event('defended');
  await openTab(bia, 'Registro');
  await log(bia).getByText(/= d6/).first().waitFor();
  await button(bia, 'Exportar').click();
  await expect.poll(() => dialog(bia).getByLabel('Prévia').inputValue()).toContain('Mira');
  await screenshot(bia, 'older-dialog-phone');
  await closeDialog(bia);

  const gm = await visitAsOlder(stagehand, `/t/${table.id}#${keys.gm}`);
  await button(gm, '+ Combatente').click();
  await button(dialog(gm), 'Importar').click();
  await dialog(gm).locator('textarea').fill(sample('kael.forum.txt').toString());
  await gm.getByRole('region', { name: 'Kael' }).getByText('Proteção de aço').last().waitFor();
  await closeDialog(gm);
  await openTab(gm, 'Fichas');
  await button(gm, 'Guardar ou exportar').first().click();
  await expect.poll(() => dialog(gm).locator('textarea').inputValue()).toContain('[b]Nome:[/b]');
});

browserTest('the overlay is transparent, dark and laid out without them, and has its estimate', async (stagehand) => {
  const { gm, links } = await gather(stagehand, 'Sons of Freedom', []);
  await startInAgreedOrder(gm);
  const { pathname, hash } = new URL(links.spectator);
  const page = await visitAsOlder(stagehand, `${pathname}?overlay${hash}`, { ...laptop, colorScheme: 'light' });
  await page.getByRole('group', { name: 'chance estimada de vitória' }).waitFor();
  await screenshot(page, 'older-overlay');
  expect(await styleOf(page, 'html')).toMatchObject({ colorScheme: 'light', backgroundColor: 'rgba(0, 0, 0, 0)' });
  expect(await styleOf(page, 'body')).toMatchObject({
    color: 'rgb(238, 241, 247)',
    backgroundColor: 'rgba(0, 0, 0, 0)',
  });
  expect(await styleOf(page, '.plate')).toMatchObject({ backgroundColor: 'rgb(12, 15, 22)' });
  expect((await styleOf(page, '.arena')).gridTemplateAreas).toContain('left middle right');
});

browserTest('a browser that is older still is told so in both languages', async (stagehand) => {
  const page = await visitAsOlder(
    stagehand,
    '/',
    phone,
    () => void Reflect.deleteProperty(Array.prototype, 'findLast'),
  );
  expect(await page.getByRole('alert').innerText()).toMatch(/antigo demais[^]*too old/);
  await doneLoading(page);
  expect(await page.getByRole('button').count()).toBe(0);
  await screenshot(page, 'too-old-phone');
});
