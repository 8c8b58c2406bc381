import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { browserTest, dialog, doneLoading, laptop, phone, type Stagehand } from '../support/browser.ts';
import { centreOf, forgetLostConnections, log, order, stage, strip } from './group.ts';
import { inspect, smallPhone } from './inspect.ts';

const sheet = { hp: 20 };
const crew = [
  { name: 'Okro', side: 'A', sheet },
  { name: 'Sombra', side: 'B', sheet, hidden: true },
  { name: 'Chefe', side: 'B', sheet, veiled: true },
  { name: 'Capanga', side: 'B', sheet, copies: 10 },
];

async function openFight({ server, visit }: Stagehand, ruleset = 'space-d20', fighters: object[] = crew) {
  const table = await server.createTable({ ruleset, fighters });
  const keys = { ...table.keys, ana: await server.join(table, 'Ana') };
  const gm = await server.connect(table, keys.gm);
  await gm.do({ type: 'assignFighter', fighter: 'f1', seat: 's2' });
  await gm.do({ type: 'start', initiative: 'agreed' });
  async function open(who: keyof typeof keys, device: object) {
    const page = await visit(`/t/${table.id}#${keys[who]}`, device);
    await stage(page).waitFor();
    return page;
  }
  return { gm, open };
}

const emblemsOn = (page: Page) =>
  page
    .locator('li [data-blows], li[data-blows]')
    .evaluateAll((cards: HTMLElement[]) =>
      Object.fromEntries(
        cards.map((card) => [
          card.dataset.blows,
          card.querySelector<HTMLElement>('.avatar')?.style.getPropertyValue('--emblem'),
        ]),
      ),
    );

browserTest('a phone’s strip holds everyone, with the emblems that the others see', async (stagehand) => {
  const { gm, open } = await openFight(stagehand);
  const [ana, master, spectator] = [
    await open('ana', smallPhone),
    await open('gm', laptop),
    await open('spectator', phone),
  ];
  await order(master).getByText('Sombra').waitFor();
  const { 'f1-1': hidden, ...visible } = await emblemsOn(master);
  expect(new Set([hidden, ...Object.values(visible)]).size).toBe(13);
  expect([await emblemsOn(ana), await emblemsOn(spectator)]).toEqual([visible, visible]);

  const boxes = () =>
    strip(ana)
      .getByRole('listitem')
      .evaluateAll((items) => items.map((item) => item.getBoundingClientRect().toJSON()));
  const inSight = ({ left, right }: DOMRect) => left >= 0 && right <= smallPhone.viewport.width;
  expect((await boxes()).filter(inSight)).toHaveLength(6);
  expect((await boxes()).filter(({ width, height }) => Math.min(width, height) >= 44)).toHaveLength(12);

  await gm.do({ type: 'addCondition', fighter: 'f1-11', name: 'Sangrando' });
  await gm.do({ type: 'giveTurn', prompt: gm.prompt.number, fighter: 'f1-11' });
  const acting = strip(ana).locator('[aria-current=true]').filter({ hasText: 'Sangrando' });
  await acting.waitFor();
  expect(inSight((await boxes())[10])).toBe(true);
  await inspect(ana, 'strip');
  await acting.getByRole('button').click();
  await dialog(ana).getByRole('heading', { name: 'Capanga 9' }).first().waitFor();
});

browserTest('the strip draws few of an army, and reaches all of it', async (stagehand) => {
  const army = [...'ABCDEFGHIJ'].map((letter) => ({
    name: `Tropa ${letter}`,
    side: letter < 'F' ? 'A' : 'B',
    sheet,
    copies: 20,
  }));
  const { gm, open } = await openFight(stagehand, 'space-d20', army);
  const ana = await open('ana', phone);
  await gm.do({ type: 'giveTurn', prompt: gm.prompt.number, fighter: 'f1-120' });
  const acting = strip(ana).locator('[aria-current=true][aria-posinset="121"]');
  expect((await centreOf(acting)).x).toBeCloseTo(phone.viewport.width / 2, -1);
  expect(await strip(ana).getByRole('button').count()).toBeLessThan(20);

  await acting.getByRole('button').focus();
  for (let place = 122; place <= 140; place += 1) {
    await strip(ana).locator(`[aria-posinset="${place}"]`).waitFor();
    await ana.keyboard.press('Tab');
  }
  expect(await strip(ana).locator('li:focus-within').getAttribute('aria-posinset')).toBe('140');

  await strip(ana).evaluate((list) => list.scrollTo(list.scrollWidth, 0));
  await strip(ana).locator('[aria-posinset="200"]').click();
  await dialog(ana).getByRole('heading', { name: 'Tropa J 20' }).first().waitFor();
});

/** Runs in the page. Notes the words of each blow that is drawn. */
function noteBlows() {
  const blows: string[] = Object.assign(window, { blows: [] }).blows;
  new MutationObserver((changes) => {
    for (const node of changes.flatMap(({ addedNodes }) => [...addedNodes])) {
      if (node instanceof Element && node.matches('.blow'))
        blows.push(`${node.matches('.on-stage') ? 'stage' : 'fighter'} ${node.textContent}`.trim());
    }
  }).observe(document, { childList: true, subtree: true });
}

browserTest('only live blows are played, and none under reduced motion', async (stagehand) => {
  const { gm, open } = await openFight(stagehand);
  await gm.do({ type: 'setDamage', fighter: 'f1', damage: 1 });
  const page = await open('ana', { ...laptop, reducedMotion: 'no-preference' });
  await page.addInitScript(noteBlows);
  await page.reload();
  const takeBlows = () => page.evaluate(() => Reflect.get(window, 'blows').splice(0).sort());
  async function expectBlows(...expected: string[]) {
    await page.waitForFunction((count) => Reflect.get(window, 'blows').length >= count, expected.length);
    await expect.poll(() => page.locator('.blow').count()).toBe(0);
    expect(await takeBlows()).toEqual(expected);
  }
  await log(page).getByText('20 → 19').waitFor();

  const action = await gm.do({ type: 'setDamage', fighter: 'f1', damage: 4 });
  // A fighter has a card in the order, and an emblem on the stage.
  await expectBlows('fighter −3', 'fighter −3', 'stage');

  // What follows plays nothing, as the last blow shows by being the only one.
  const undo = await gm.do({ type: 'undo', action });
  await gm.do({ type: 'redo', undo });
  await gm.do({ type: 'setDamage', fighter: 'f1-1', damage: 20 });
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await gm.do({ type: 'setDamage', fighter: 'f1', damage: 6 });
  await log(page).getByText('16 → 14').waitFor();
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await page.context().setOffline(true);
  await page.locator('.offline').waitFor();
  await gm.do({ type: 'setDamage', fighter: 'f1', damage: 11 });
  await page.context().setOffline(false);
  await log(page).getByText('14 → 9').waitFor();
  forgetLostConnections(stagehand.errors);

  await gm.do({ type: 'setDamage', fighter: 'f1-2', damage: 20 });
  await expectBlows('fighter', 'fighter', 'stage Chefe · Fora de combate');
});

/** The lowest contrast between any colour of text and any pixel that this element has behind its text. */
async function worstContrast(page: Page, selector: string, hide: string) {
  const toggle = (visibility: string) =>
    page.locator(hide).evaluateAll((all, value) => all.forEach(({ style }) => (style.visibility = value)), visibility);
  const clip = (await page.locator(selector).boundingBox()) ?? undefined;
  await toggle('hidden');
  const picture = (await page.screenshot({ clip })).toString('base64');
  await toggle('');
  return page.evaluate(async (png) => {
    const image = Object.assign(new Image(), { src: `data:image/png;base64,${png}` });
    await image.decode();
    const canvas = new OffscreenCanvas(image.width, image.height).getContext('2d');
    if (!canvas) return 0;
    const linear = (value: number) => (value <= 10 ? value / 3294.6 : ((value / 255 + 0.055) / 1.055) ** 2.4);
    const lightAt = (data: Uint8ClampedArray, at: number) =>
      0.05 + 0.2126 * linear(data[at]) + 0.7152 * linear(data[at + 1]) + 0.0722 * linear(data[at + 2]);
    const inks = 'dim move side-a side-b side-c side-d side-e side-f verified secret danger'.split(' ').map((name) => {
      canvas.fillStyle = getComputedStyle(document.documentElement).getPropertyValue(`--${name}`);
      canvas.fillRect(0, 0, 1, 1);
      return lightAt(canvas.getImageData(0, 0, 1, 1).data, 0);
    });
    canvas.drawImage(image, 0, 0);
    const { data } = canvas.getImageData(0, 0, image.width, image.height);
    let worst = Infinity;
    for (let at = 0; at < data.length; at += 4) {
      const light = lightAt(data, at);
      for (const ink of inks) worst = Math.min(worst, Math.max(ink / light, light / ink));
    }
    return worst;
  }, picture);
}

// Axe cannot judge text over a picture.
for (const system of ['sons-of-freedom', 'space-d20']) {
  browserTest(`text keeps its contrast anywhere on the scenery of ${system}`, async (stagehand) => {
    const fighters = ['A', 'B'].map((side) => ({
      name: `Nix ${side}`,
      side,
      sheet: system === 'space-d20' ? sheet : { attributes: {} },
    }));
    const { open } = await openFight(stagehand, system, fighters);
    const page = await open('ana', phone);
    await doneLoading(page);
    expect(await page.locator('html').getAttribute('data-system')).toBe(system);
    expect(await page.locator('.window').evaluate((panel) => getComputedStyle(panel).backgroundImage)).toContain(
      '.svg',
    );
    // As a long narration would, it comes to cover all of the scenery.
    await page
      .locator('.legible')
      .evaluate(({ style }) => Object.assign(style, { position: 'absolute', inset: '10px', margin: '0' }));
    for (const colorScheme of ['dark', 'light'] as const) {
      await page.emulateMedia({ colorScheme });
      expect.soft(await worstContrast(page, '.legible', '.legible > *'), colorScheme).toBeGreaterThanOrEqual(4.5);
      expect.soft(await worstContrast(page, 'body', '.page'), `${colorScheme} wall`).toBeGreaterThanOrEqual(4.5);
    }
  });
}
