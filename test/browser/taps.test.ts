import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { challenge, found, surrender } from '../community/support.ts';
import { punch } from '../server/support.ts';
import { browserTest, button, dialog, laptop, screenshot } from '../support/browser.ts';
import type { Client } from '../support/server.ts';
import { actions, centreOf, openDuel, openTab, order, stopTime, waiting } from './group.ts';
import { inspect, smallPhone } from './inspect.ts';

const count = ({ events }: Client, type: string) => events.filter((event) => event.type === type).length;

/** Whatever the page sent before this has been answered. */
async function flush(page: Page, gm: Client) {
  await page.getByLabel('Mensagem').fill('fim');
  await page.keyboard.press('Enter');
  await gm.event('said');
}

browserTest('a second tap on a defence does not press what has taken its place', async (stagehand) => {
  const { gm, ana, mira, open } = await openDuel(stagehand);
  await ana.do(punch(ana, mira));
  const bia = await open('bia');
  await stopTime(bia);
  const absorb = await button(actions(bia), /^Absorver/).boundingBox();
  const [x, y] = [(absorb?.x ?? 0) + 20, (absorb?.y ?? 0) + (absorb?.height ?? 0) - 15];
  await bia.touchscreen.tap(x, y);
  await waiting(bia, 'Sua vez com Mira');
  await bia.clock.runFor(850);
  await screenshot(bia, 'held-phone');
  expect(await actions(bia).locator('[data-held]').count()).toBeGreaterThan(0);
  await bia.touchscreen.tap(x, y);

  await bia.clock.resume();
  await openTab(bia, 'Registro');
  await flush(bia, gm);
  expect([gm.prompt.fighter, await bia.getByRole('dialog').count()]).toEqual([mira, 0]);
});

browserTest(
  'a second tap on a result’s confirmation opens nothing, and stays at the table',
  async ({ server, visit }) => {
    const { founder, ana, bia } = await found(server);
    const table = await challenge(ana, bia);
    await surrender(await bia.sit(table), await ana.sit(table));
    for (const { key } of [ana, founder]) {
      const page = await visit(`/t/${table}#${key}`, smallPhone);
      await stopTime(page);
      const { x, y } = await centreOf(button(page, 'Confirmar o resultado'));
      await page.touchscreen.tap(x, y);
      await page.getByRole('link', { name: 'Voltar a Submundo' }).waitFor();
      // A phone gives a near miss to the closest control.
      const near = key === ana.key ? page.getByRole('link', { name: 'Voltar a' }) : button(page, 'Resumo da luta');
      expect(await near.evaluate((each) => getComputedStyle(each).pointerEvents)).toBe('none');
      await page.touchscreen.tap(x, y);
      await page.clock.resume();
      await expect.poll(() => page.locator('[data-held]').count()).toBe(0);
      expect([new URL(page.url()).pathname, await page.getByRole('dialog').count()]).toEqual([`/t/${table}`, 0]);
    }
  },
);

browserTest('two quick clicks undo one action and add one condition', async (stagehand) => {
  const { gm, ana, bia, settled, open } = await openDuel(stagehand);
  for (const player of [ana, bia]) {
    await player.do({ type: 'pass', prompt: player.prompt.number });
    await settled();
  }
  const page = await open('gm', laptop);
  await stopTime(page);
  const undo = await centreOf(button(page, /^Desfazer: Mira/));
  await page.mouse.click(undo.x, undo.y);
  await button(page, /^Desfazer: Kael/).waitFor();
  await page.clock.runFor(180);
  await page.mouse.click(undo.x, undo.y);
  await page.clock.resume();

  await order(page).getByRole('button', { name: /^Kael/ }).click();
  await button(dialog(page), 'Condições').click();
  await dialog(page).getByLabel('Nome ou motivo').fill('veneno');
  await button(dialog(page), 'Aplicar condição').dblclick();
  await gm.event('conditionAdded');
  await page.keyboard.press('Escape');
  await flush(page, gm);
  expect([count(gm, 'undone'), count(gm, 'conditionAdded')]).toEqual([1, 1]);
});

browserTest('surrender asks first, and Enter neither saves a sheet nor cuts a word short', async (stagehand) => {
  const { gm, open } = await openDuel(stagehand);
  const ana = await open('ana', laptop);
  const { seq } = gm;
  await button(actions(ana), 'Mais').click();
  await button(dialog(ana), 'Render-se').click();
  await dialog(ana).getByText('Kael sai da luta').waitFor();
  await button(dialog(ana), 'Cancelar').click();
  await ana.keyboard.press('Escape');

  await openTab(ana, 'Fichas');
  await button(ana, 'Editar ficha').click();
  await dialog(ana).getByLabel('Nome', { exact: true }).fill('Kael II');
  await ana.keyboard.press('Enter');
  await button(dialog(ana), 'Fechar').click();

  await openTab(ana, 'Registro');
  await ana.getByLabel('Mensagem').fill('にほ');
  await ana.getByLabel('Mensagem').dispatchEvent('keydown', { key: 'Enter', keyCode: 229, bubbles: true });
  await flush(ana, gm);
  expect(gm.seq).toBe(seq + 1);
});

browserTest('skipping a defence says what lapses, and offers to answer instead', async (stagehand) => {
  const { gm, ana, mira, open } = await openDuel(stagehand);
  await ana.do(punch(ana, mira));
  const page = await open('gm');
  await openTab(page, 'Ordem');
  await button(page, 'Pular…').click();
  await dialog(page).getByText('Pular anula o ataque de Kael contra Mira').waitFor();
  await inspect(page, 'skip');
  await button(dialog(page), 'Responder por Mira').click();
  await gm.event('defended');
  await order(page).getByRole('listitem').filter({ hasText: 'Kael' }).getByText('Já teve a vez').waitFor();
  await inspect(page, 'acted');
});

browserTest('typing on after someone else has answered presses nothing', async (stagehand) => {
  const { gm, ana, mira, open } = await openDuel(stagehand);
  await ana.do(punch(ana, mira));
  const bia = await open('bia', laptop);
  await bia.getByLabel('Narre a defesa').fill('Eu');
  await gm.do({ type: 'defend', prompt: gm.prompt.number, with: 'absorb' });
  await expect.poll(() => actions(bia).evaluate((area) => area === document.activeElement)).toBe(true);
  await bia.keyboard.type(' rolo para o lado');
  await flush(bia, gm);
  expect(count(gm, 'attacked')).toBe(1);
});

browserTest('a second press does not undo again, take the next row or close a new dialog', async (stagehand) => {
  const { gm, kael, open } = await openDuel(stagehand);
  for (const name of ['um', 'dois', 'três', 'quatro']) await gm.do({ type: 'addCondition', fighter: kael, name });
  const page = await open('gm', laptop);
  await stopTime(page);
  await button(page, /^Desfazer: .*quatro/).press('Enter');
  await button(page, /^Desfazer: .*três/).waitFor();
  await page.keyboard.press('Enter');

  const card = await centreOf(order(page).getByRole('button', { name: /^Mira/ }));
  await page.mouse.click(card.x, card.y);
  await dialog(page).waitFor();
  await page.mouse.click(card.x, card.y);
  await button(dialog(page), 'Fechar').click();

  await order(page).getByRole('button', { name: /^Kael/ }).press('Enter');
  await button(dialog(page), 'Condições').click();
  const first = button(dialog(page), 'Tirar: Um');
  const row = await centreOf(first);
  await first.click();
  await first.waitFor({ state: 'detached' });
  await page.mouse.click(row.x, row.y);
  await page.clock.resume();
  await page.keyboard.press('Escape');
  await flush(page, gm);
  expect([count(gm, 'undone'), count(gm, 'conditionEnded')]).toEqual([1, 1]);
});
