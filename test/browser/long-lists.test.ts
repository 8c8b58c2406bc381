import { expect } from 'vitest';
import { browserTest, button, screenshot } from '../support/browser.ts';
import { exampleFight } from '../watching/support.ts';
import { centreOf, grip, order } from './group.ts';
import { inspect } from './inspect.ts';

const fighters = Array.from({ length: 80 }, (_, index) => ({
  name: `Soldado ${index}`,
  side: 'AB'[index % 2],
  sheet: { hp: 6 },
}));

browserTest('a long order names everyone, and draws each card that is scrolled to', async ({ server, visit }) => {
  const { table, gm } = await exampleFight(server, 'space-d20', { fighters });
  const page = await visit(`/t/${table.id}#${table.keys.gm}`);
  const rows = order(page).getByRole('listitem');
  await rows.first().getByText('6/6').waitFor();
  expect(await rows.count()).toBe(80);
  expect(await rows.last().innerText()).toBe('Soldado 79');

  const last = gm.view.fight.order[79];
  await gm.do({ type: 'setDamage', fighter: last, damage: 2 });
  await rows.last().scrollIntoViewIfNeeded();
  await rows.last().getByText('4/6').waitFor();
  await expect.poll(() => rows.first().innerText()).toBe('Soldado 0');
  await inspect(page, 'long-order');

  await grip(page, 'Soldado 79').press('ArrowUp');
  await gm.until(({ view }) => view.fight.order[78] === last);

  await expect.poll(() => page.locator(':focus').getAttribute('aria-label')).toMatch(/^Mover Soldado 79/);
  const moved = gm.view.fight.order;
  for (const next of [moved.toSpliced(78, 1).toSpliced(75, 0, last), moved]) {
    await gm.do({ type: 'reorder', order: next });
    await rows.nth(next.indexOf(last)).locator(':focus').waitFor();
  }

  await grip(page, 'Soldado 79').hover();
  await order(page).locator('[style*="cursor: grab"]').first().waitFor();
  const above = await centreOf(grip(page, 'Soldado 76'));
  await page.mouse.down();
  await page.mouse.move(above.x, above.y, { steps: 10 });
  await order(page).locator('li:nth-child(77)[data-is-dnd-shadow-item-internal]').waitFor({ state: 'attached' });
  await page.mouse.up();
  await gm.until(({ view }) => view.fight.order[76] === last);
  await rows.nth(76).getByText('4/6').waitFor();

  await gm.do({ type: 'start', initiative: 'agreed' });
  await rows.first().locator('[aria-current=true]').waitFor({ state: 'attached' });
});

browserTest('a long side follows whoever acts, and an overlay draws everyone', async ({ server, visit }) => {
  const { gm, link } = await exampleFight(server, 'space-d20', { fighters });
  await gm.do({ type: 'start', initiative: 'agreed' });
  const page = await visit(link);
  const rows = page.getByRole('region', { name: 'Lado A' }).getByRole('listitem');
  await rows.first().getByText('6/6').waitFor();
  expect(await rows.nth(31).innerText()).toBe('Soldado 62');
  for (let turn = 0; turn < 60; turn += 1) await gm.do({ type: 'skip', prompt: gm.prompt.number });
  await rows.nth(30).and(page.locator('[aria-current=true]')).waitFor();
  await rows.nth(31).getByText('6/6').waitFor();
  await screenshot(page, 'long-side');

  const overlay = await visit(link.replace('#', '?overlay#'));
  await expect.poll(() => overlay.locator('li .bar').count()).toBe(80);
  await screenshot(overlay, 'long-overlay');
});

browserTest('a long log follows new lines, until its reader scrolls back', async ({ server, visit }) => {
  const { table, gm } = await exampleFight(server, 'space-d20');
  const page = await visit(`/t/${table.id}#${table.keys.gm}`);
  const log = page.getByRole('region', { name: 'Registro' });
  const fromEnd = () => log.evaluate((each) => Math.round(each.scrollHeight - each.scrollTop - each.clientHeight));
  async function say(line: number) {
    await gm.do({ type: 'say', text: `Linha ${line}. ${'Mais palavras. '.repeat(line % 7)}` });
    await log.getByText(`Linha ${line}.`).waitFor();
  }
  for (let line = 1; line <= 35; line += 1) await say(line);
  await expect.poll(fromEnd).toBe(0);
  expect(await button(page, 'Voltar ao presente').count()).toBe(0);

  await log.hover();
  await page.mouse.wheel(0, -300);
  await button(page, 'Voltar ao presente').waitFor();
  await say(36);
  expect(await fromEnd()).toBeGreaterThan(40);

  await button(page, 'Voltar ao presente').click();
  await say(37);
  await expect.poll(fromEnd).toBe(0);
});

browserTest('a list that grows long keeps the keyboard where it was', async ({ server, visit }) => {
  const { table, gm } = await exampleFight(server, 'space-d20', { fighters: fighters.slice(0, 25) });
  await gm.do({ type: 'removeFighter', fighter: gm.view.fight.order[24] });
  const page = await visit(`/t/${table.id}#${table.keys.gm}`);
  await grip(page, 'Soldado 20').hover();
  await grip(page, 'Soldado 20').press('Tab');
  const card = order(page).getByRole('button', { name: /^Soldado 20/ });
  await card.and(page.locator(':focus')).waitFor();

  await gm.do({ type: 'undo', action: gm.view.gm?.undo });
  await grip(page, 'Soldado 24').waitFor();
  expect(await card.and(page.locator(':focus')).count()).toBe(1);
});
