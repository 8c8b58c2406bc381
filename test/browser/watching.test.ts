import type { Locator, Page } from 'playwright-core';
import { expect } from 'vitest';
import { verify } from '../record/archives.ts';
import { browserTest, button, dialog, phone, screenshot } from '../support/browser.ts';
import { exampleFight, playUntil } from '../watching/support.ts';
import { closeDialog, stage, waiting } from './group.ts';
import { inspect, smallPhone } from './inspect.ts';

const chance = (page: Page) => page.getByRole('group', { name: 'chance estimada de vitória' });
const settledChance = (page: Page) => chance(page).and(page.locator('[aria-busy=false]')).textContent();
const card = (page: Page) => page.getByRole('region', { name: 'Resumo da luta' });
const slider = (page: Page) => page.getByRole('slider', { name: 'Momento da luta' });

const fingerprintOn = (page: Page) =>
  card(page)
    .getByText(/^(\w{4}-){4}\w{4}$/)
    .innerText();

/** How many of these lie partly off the screen, or outside something that clips them. */
const cutOff = (parts: Locator) =>
  parts.evaluateAll(
    (elements) =>
      elements.filter((element) => {
        const { top, right, bottom, left } = element.getBoundingClientRect();
        const frames = [new DOMRect(0, 0, innerWidth, innerHeight)];
        for (let box = element.parentElement; box; box = box.parentElement) {
          if (getComputedStyle(box).overflow !== 'visible') frames.push(box.getBoundingClientRect());
        }
        return frames.some((to) => Math.max(to.top - top, right - to.right, bottom - to.bottom, to.left - left) > 1);
      }).length,
  );

async function expectInSight(parts: Locator, count: number) {
  await expect.poll(async () => [await parts.count(), await cutOff(parts)], { timeout: 20_000 }).toEqual([count, 0]);
}

function threeSquads(copies: number) {
  const sheet = { hp: 6, weapons: [{ name: 'Lança', damage: '1d6' }] };
  return {
    fighters: ['A', 'B', 'C'].map((side) => ({ name: `Segurança da corporação ${side}`, side, sheet, copies })),
  };
}

async function momentLink(page: Page) {
  await button(page, 'Link para este momento').click();
  const link = await dialog(page).getByRole('textbox').inputValue();
  await closeDialog(page);
  return new URL(link);
}

browserTest('a latecomer watches a duel, with its odds, to the closing card', async ({ server, visit }) => {
  const { table, gm, link } = await exampleFight(server, 'sons-of-freedom');
  await gm.do({ type: 'start' });
  await playUntil(gm, () => gm.events.some(({ type }) => type === 'defended'), 'A lâmina resvala no aço.');

  const [wide, small] = [await visit(link), await visit(link, phone)];
  await stage(small).getByText('A lâmina resvala no aço.').first().waitFor();
  await small.getByText('2 assistindo').waitFor();
  await small
    .getByRole('region', { name: 'Kael' })
    .getByText(/^Resta \d+\/10$/)
    .waitFor();
  expect(await settledChance(small)).toMatch(/Kael\s+\S+%\s*Iris\s+\S+%/);
  expect(await settledChance(wide)).toBe(await settledChance(small));
  await screenshot(wide, 'spectator-wide');
  await screenshot(small, 'spectator-phone');

  await gm.do({ type: 'configure', settings: { estimate: false } });
  await chance(wide).waitFor({ state: 'detached' });
  await gm.do({ type: 'configure', settings: { estimate: true } });
  await chance(wide).waitFor();
  await gm.do({ type: 'setSecrecy', fighter: gm.view.fight.order[0], veiled: true });
  await chance(wide).waitFor({ state: 'detached' });
  await gm.do({ type: 'undo', action: gm.view.gm?.undo });

  await playUntil(gm);
  // More than a page of chat lies between the fight and whoever comes now.
  for (let line = 0; line < 110; line += 1) await gm.do({ type: 'say', text: 'Que luta!' });
  await card(wide).getByText('Desfazer usado 1 vez').waitFor();
  const late = await visit(`/t/${table.id}#${table.keys.gm}`, phone);
  await button(late, 'Resumo da luta').click();
  await card(late).getByText('Desfazer usado 1 vez').waitFor();
  await fingerprintOn(late);
  expect(await card(late).textContent()).toBe(await card(wide).textContent());
  await screenshot(late, 'closing-phone');
});

browserTest('the closing card counts criticals after a fight that had one', async ({ server, visit }) => {
  const { gm, link } = await exampleFight(server, 'sons-of-freedom');
  for (;;) {
    await gm.do({ type: 'start' });
    await playUntil(gm);
    if (gm.events.some((event) => event.type === 'defended' && event.outcome?.critical)) break;
    await gm.do({ type: 'nextFight', keepDamage: false });
  }
  const page = await visit(link, smallPhone);
  await card(page).getByRole('columnheader', { name: 'Críticos' }).waitFor();
  expect((await card(page).locator('td:nth-of-type(3)').allInnerTexts()).join()).toMatch(/^(?!0,0)\d+,\d+$/);
});

browserTest('a replay steps, scrubs, plays, links to a moment and goes back to live', async ({ server, visit }) => {
  const { table, gm, link } = await exampleFight(server, 'space-d20');
  const seatKey = await server.join(table, 'Ana');
  const host = await visit(`/t/${table.id}#${table.keys.gm}`);
  await host.getByText(/Dura cerca de \d+ rodadas?/).waitFor();
  await screenshot(host, 'forecast');

  await gm.do({ type: 'start' });
  await playUntil(gm, () => gm.events.some(({ type }) => type === 'defended'), 'Primeiro sangue.');
  const moment = gm.seq;
  const viewer = await visit(link, phone);
  await stage(viewer)
    .getByRole('button', { name: /confer/i })
    .waitFor();
  const scene = () =>
    Promise.all([stage(viewer), viewer.getByRole('region', { name: 'Lado A' })].map((part) => part.textContent()));
  const live = await scene();
  await settledChance(viewer);
  await screenshot(viewer, 'groups-phone');
  await playUntil(gm);
  await card(viewer).waitFor();

  await button(viewer, 'Rever desde o início').click();
  await slider(viewer).fill('1');
  await button(viewer, 'Próximo passo').click();
  await expect.poll(scene).toEqual(live);
  await settledChance(viewer);
  await screenshot(viewer, 'replay-phone');
  const shared = await momentLink(viewer);
  expect([shared.search, shared.hash]).toEqual([`?at=${moment}`, `#${table.keys.spectator}`]);

  await viewer.reload();
  expect(await slider(viewer).inputValue()).toBe('2');

  const last = Number(await slider(viewer).getAttribute('max'));
  await slider(viewer).fill(`${last - 2}`);
  await viewer.getByLabel('Velocidade').selectOption({ label: '4×' });
  await button(viewer, 'Reproduzir').click();
  await card(viewer).waitFor();
  await button(viewer, 'Voltar ao vivo').click();
  await waiting(viewer, 'Vitória de');
  expect(new URL(viewer.url()).search).toBe('');

  const friend = await visit(shared.href);
  await stage(friend).getByText('Primeiro sangue.').first().waitFor();
  await settledChance(friend);
  await screenshot(friend, 'replay-wide');

  await button(host, 'Menu').click();
  await button(host, 'Rever lutas').click();
  await button(dialog(host), /Luta 1/).click();
  expect((await momentLink(host)).hash).toBe(`#${table.keys.spectator}`);
  const player = await visit(`/t/${table.id}?at=${moment}#${seatKey}`, phone);
  expect((await momentLink(player)).hash).toBe('');
  await player.goto(new URL(`/t/${table.id}?at=1`, player.url()).href);
  await player.getByRole('alert').getByText('antes da primeira luta').waitFor();
});

browserTest('the overlay is transparent, and opens for no seat', async ({ server, visit }) => {
  const { table, gm } = await exampleFight(server, 'sons-of-freedom');
  await gm.do({ type: 'start' });
  await playUntil(gm, () => gm.events.some(({ type }) => type === 'defended'));
  const host = await visit(`/t/${table.id}#${table.keys.gm}`);
  await button(host, 'Convidar').click();
  await dialog(host).getByText('Overlay para o OBS').click();
  const link = await dialog(host).getByRole('textbox', { name: 'Overlay para o OBS' }).inputValue();

  const stream = await visit(link, { viewport: { width: 1280, height: 720 }, colorScheme: 'light' });
  await settledChance(stream);
  const backgrounds = '[document.documentElement, document.body].map((box) => getComputedStyle(box).backgroundColor)';
  expect(await stream.evaluate(backgrounds)).toEqual(['rgba(0, 0, 0, 0)', 'rgba(0, 0, 0, 0)']);
  await screenshot(stream, 'overlay');

  await gm.do({ type: 'endFight' });
  await gm.do({ type: 'setScene', title: 'O bar', text: 'A chuva escorre pelos vitrais. '.repeat(50) });
  await stage(stream).getByRole('heading', { name: 'O bar' }).waitFor();
  for (let line = 1; line <= 6; line += 1) await gm.do({ type: 'say', text: `Fala ${line}` });
  const last = await stage(stream).getByText('Fala 6').boundingBox();
  expect(Number(last?.y) + Number(last?.height)).toBeLessThan(720);
  await screenshot(stream, 'overlay-scene');

  await host.goto(`${host.url()}?overlay`);
  await host.getByRole('alert').getByText('só abre com o link para assistir').waitFor();
  expect(await stage(host).count()).toBe(0);
});

browserTest('200 fighters leave the stage in sight', async ({ server, visit }) => {
  const sheet = { hp: 6, weapons: [{ name: 'Lança', damage: '1d6' }] };
  const fighters = Array.from({ length: 200 }, (_, index) => ({
    name: `Soldado ${index}`,
    side: 'ABC'[index % 3],
    sheet,
  }));
  const { gm, link } = await exampleFight(server, 'space-d20', { fighters });
  await gm.do({ type: 'start' });
  await playUntil(gm, () => gm.events.filter(({ type }) => type === 'defended').length === 9);
  for (const [name, device] of Object.entries({ wide: undefined, phone })) {
    const page = await visit(link, device);
    await stage(page).getByText('contra', { exact: true }).waitFor();
    await screenshot(page, `battle-${name}`);
    expect(
      await page
        .getByRole('region', { name: /^Lado / })
        .getByRole('listitem')
        .count(),
    ).toBe(200);
    expect((await stage(page).boundingBox())?.y).toBeLessThan(500);
  }
});

browserTest(
  'the card, the replay and the post tell the true ending, with one fingerprint',
  async ({ server, visit }) => {
    const { table, gm, link } = await exampleFight(server, 'sons-of-freedom');
    const [kael, iris] = Object.values(gm.view.fight.fighters);
    const seatKey = await server.join(table, 'Ana');
    const watcher = await visit(link, smallPhone);
    const player = await visit(`/t/${table.id}#${seatKey}`, phone);
    await Promise.all([stage(watcher).waitFor(), stage(player).waitFor()]);
    await gm.do({ type: 'setSecrecy', fighter: iris.id, veiled: true });
    await gm.do({ type: 'start' });
    await gm.do({ type: 'say', text: 'Psiu', to: Object.keys(gm.view.seats) });
    await playUntil(gm, () => gm.events.some(({ type }) => type === 'defended'));
    await gm.do({ type: 'endFight', winner: iris.side });
    await gm.do({ type: 'nextFight', keepDamage: false });
    await gm.do({ type: 'start' });
    for (let actions = 0; actions < 3; actions += 1) await gm.do({ type: 'undo', action: gm.view.gm?.undo });
    await gm.do({ type: 'endFight', winner: kael.side });
    await gm.do({ type: 'addFighters', fighters: [{ name: 'Intruso', side: kael.side, sheet: kael.sheet }] });
    await gm.do({ type: 'removeFighter', fighter: kael.id });

    await watcher.getByRole('region', { name: 'Intruso' }).waitFor();
    await card(watcher).getByRole('heading', { name: 'Vitória de Kael', exact: true }).waitFor();
    expect(await card(watcher).textContent()).toMatch(/tirou \d+\s+média \d/);
    const code = await fingerprintOn(watcher);
    await card(watcher).getByText(code).scrollIntoViewIfNeeded();
    await inspect(watcher, 'closing-fingerprint');
    const archive = await server.get(`/api/tables/${table.id}/archive`, table.keys.gm);
    expect((await verify(archive.body)).out).toMatch(new RegExp(`${code} .*fight 1, won by Kael`));

    const host = await visit(`/t/${table.id}#${table.keys.gm}`);
    for (const page of [player, host]) {
      await button(page, 'Resumo da luta').click();
      expect(await fingerprintOn(page)).toBe(code);
      await closeDialog(page);
    }
    await button(host, 'Exportar').click();
    const post = () => dialog(host).getByLabel('Prévia').inputValue();
    expect(await post()).toContain(code);
    await dialog(host)
      .getByRole('switch', { name: /segredo/ })
      .click();
    expect(await post()).toContain(code);
    await closeDialog(host);

    await button(host, 'Menu').click();
    await button(host, 'Rever lutas').click();
    await button(dialog(host), /Luta 1/).waitFor();
    expect(await dialog(host).getByRole('listitem').count()).toBe(1);
    await button(dialog(host), /Luta 1/).click();
    await button(watcher, 'Rever desde o início').click();
    for (const page of [host, watcher]) {
      await slider(page).fill((await slider(page).getAttribute('max')) ?? '');
      await card(page).getByRole('heading', { name: 'Vitória de Kael', exact: true }).waitFor();
      expect(await fingerprintOn(page)).toBe(code);
    }
  },
);

for (const copies of [3, 20]) {
  browserTest(`the overlay cuts nothing off with three teams of ${copies}`, async ({ server, visit }) => {
    const { table, gm } = await exampleFight(server, 'space-d20', threeSquads(copies));
    await gm.do({ type: 'start' });
    const address = `/t/${table.id}?overlay#${table.keys.spectator}`;
    const stream = await visit(address, { viewport: { width: 1280, height: 720 } });
    const bars = stream.getByRole('region', { name: /^Lado / }).locator('.bar');
    await button(stage(stream), /confer/i).waitFor();
    await expectInSight(stage(stream).or(stream.locator('.waiting')), 2);
    await expectInSight(bars, copies * 3);
    await screenshot(stream, `overlay-${copies}`);

    await playUntil(gm, () => gm.events.filter(({ type }) => type === 'wentDown').length > 6);
    if (gm.view.fight.phase !== 'over') await gm.do({ type: 'endFight', winner: 'A' });
    await fingerprintOn(stream);
    await expectInSight(card(stream).or(stream.locator('.waiting')), 2);
    expect(await card(stream).getByRole('columnheader', { name: 'Críticos' }).count()).toBe(0);
    await expectInSight(card(stream).getByRole('rowheader'), Math.min(20, copies * 3));
    await expectInSight(bars, copies * 3);
    await screenshot(stream, `overlay-${copies}-closing`);
  });
}

browserTest('a phone held sideways shows the dice, and copies keep their numbers', async ({ server, visit }) => {
  const { gm, link } = await exampleFight(server, 'space-d20', threeSquads(2));
  await gm.do({ type: 'start' });
  await playUntil(gm, () => gm.events.some(({ type }) => type === 'defended'), 'Uma narração comprida. '.repeat(40));
  const page = await visit(link, { ...phone, viewport: { width: 640, height: 300 } });
  await settledChance(page);
  await expectInSight(stage(page).locator('.throw'), 2);
  await inspect(page, 'spectator-sideways');

  await page.setViewportSize(smallPhone.viewport);
  await expectInSight(page.getByRole('region', { name: /^Lado / }).locator('.name .end'), 6);
  await expectInSight(page.locator('ol [aria-current=true] .name .end'), 1);

  await page.setViewportSize({ width: 640, height: 300 });
  await button(page, 'Rever desde o início').click();
  await slider(page).fill('2');
  await expectInSight(stage(page).locator('.throw'), 2);
});
