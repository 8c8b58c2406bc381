import type { Locator, Page } from 'playwright-core';
import { expect } from 'vitest';
import { browserTest, button, dialog, laptop } from '../support/browser.ts';
import { countTaps } from './community.ts';
import {
  actions,
  attack,
  canPress,
  closeDialog,
  join,
  log,
  openDuel,
  openExample,
  openTab,
  stage,
  strip,
  waiting,
} from './group.ts';
import { inspect, smallPhone } from './inspect.ts';

const hint = (page: Page) => actions(page).getByRole('note');

/** Plays each of the newcomer's prompts until `goal` appears. Returns the hints that were shown. */
async function playUntil(page: Page, goal: Locator) {
  const hints = new Set<string>();
  const absorb = button(actions(page), /^Absorver/).first();
  for (;;) {
    await goal
      .or(absorb)
      .or(button(actions(page), 'Atacar'))
      .waitFor();
    for (const text of await hint(page).allInnerTexts()) hints.add(text);
    if (await goal.isVisible()) return [...hints];
    if (
      await hint(page)
        .filter({ hasText: /^Se falhar/ })
        .isVisible()
    ) {
      const [last, tabs] = [await absorb.boundingBox(), await page.getByRole('navigation').boundingBox()];
      expect((last?.y ?? 0) + (last?.height ?? Infinity)).toBeLessThanOrEqual(tabs?.y ?? 0);
    }
    const prompt = await actions(page).getAttribute('data-prompt');
    if (await absorb.isVisible()) await absorb.click();
    else await ((await canPress(page, 'Atacar')) ? attack(page) : button(actions(page), 'Passar').click());
    await page.locator(`[data-prompt="${prompt}"]`).waitFor({ state: 'detached' });
  }
}

browserTest('a newcomer is fighting in two taps, asks for a rematch, and invites a friend', async (stagehand) => {
  const page = await stagehand.visit('/', smallPhone);
  const taps = await countTaps(page);
  await button(page, 'Treinar contra o computador').click();
  await button(dialog(page), /^Kael/).waitFor();
  await inspect(page, 'practice-pick');
  await button(dialog(page), /^Kael/).click();
  await hint(page).waitFor();
  expect(taps()).toBe(2);
  await inspect(page, 'practice-hint');
  await page.reload();
  await expect.poll(() => strip(page).getByRole('listitem').count()).toBe(2);

  const hints = await playUntil(page, button(page, 'Revanche'));
  expect(hints).toEqual(
    expect.arrayContaining([expect.stringMatching(/^Toque em Atacar/), expect.stringMatching(/^Se falhar/)]),
  );
  await inspect(page, 'practice-over');
  await button(page, 'Chamar alguém para o outro lado').click();
  const link = await dialog(page).getByRole('textbox', { name: 'Link para jogar' }).inputValue();
  expect(await dialog(page).innerText()).not.toContain('link de mestre');
  await closeDialog(page);
  await button(page, 'Revanche').click();
  await waiting(page, 'Sua vez');
  await openTab(page, 'Registro');
  await log(page).getByText('jogada do computador').first().waitFor();

  const friend = await join(stagehand, link, 'Bia');
  await button(friend, 'Jogar com Iris').click();
  await log(page).getByText('O computador deixa de jogar com Iris').waitFor();

  await friend.context().close();
  await openTab(page, 'Mesa');
  const handOver = button(page, 'Sem ninguém com Iris: passar ao computador');
  await playUntil(page, handOver);
  await inspect(page, 'practice-deserted');
  await handOver.click();
  await handOver.waitFor({ state: 'detached' });
});

browserTest('each practice takes the place of the last on the home page', async ({ visit }) => {
  const page = await visit('/', smallPhone);
  for (const name of [/^Nix/, /^Soldado/]) {
    await button(page, 'Treinar contra o computador').click();
    await button(dialog(page), name).click();
    await hint(page).waitFor();
    await strip(page).getByText('Sósia').waitFor();
    await page.goBack();
  }
  const listed = page.getByRole('link', { name: /^Treino/ });
  await listed.first().waitFor();
  expect(await listed.count()).toBe(1);
});

browserTest('a newcomer brings their own fighter to a Space d20 practice', async ({ visit }) => {
  const page = await visit('/', smallPhone);
  await button(page, 'Treinar contra o computador').click();
  await dialog(page).getByLabel('d20 Espacial').check();
  await button(dialog(page), 'Trazer meu personagem').click();
  await button(dialog(page), 'Adicionar Okro').waitFor();
  // Taking the opponent, or joining its side, would leave nobody to fight.
  expect(await dialog(page).getByRole('radio').or(page.getByText('Jogar com Zath')).count()).toBe(0);
  expect(await dialog(page).getByRole('checkbox').count()).toBe(0);
  await inspect(page, 'practice-own');
  await button(dialog(page), 'Adicionar Okro').click();
  await hint(page).waitFor();
  await inspect(page, 'practice-d20');

  // That table may hold the only copy of the sheet, so the next practice does not take its place.
  await page.goBack();
  await button(page, 'Treinar contra o computador').click();
  await button(dialog(page), /^Huu/).click();
  await stage(page).waitFor();
  await page.goBack();
  await expect.poll(() => page.getByRole('link', { name: /^Treino/ }).count()).toBe(2);
});

browserTest('a first roll is three clicks from the home page, where what waits comes first', async (stagehand) => {
  const page = await stagehand.visit('/', smallPhone);
  const taps = await countTaps(page);
  await openExample(page, 'Duelo no beco');
  await button(page, 'Rolar iniciativa e começar').click();
  await stage(page)
    .getByRole('img', { name: /^d6: \d$/ })
    .first()
    .waitFor();
  expect(taps()).toBe(3);

  // Five tables that were visited since, and whose keys no longer work.
  await page.evaluate(() => {
    const stored = JSON.parse(localStorage.getItem('rodada:tables') ?? '');
    for (const id of 'abcde')
      stored.value[id] = { id, name: `Mesa ${id}`, ruleset: 'space-d20', visited: Date.now() + 1, keys: [] };
    localStorage.setItem('rodada:tables', JSON.stringify(stored));
  });
  await page.goBack();
  const listed = page.getByRole('region', { name: 'Suas mesas' }).getByRole('link');
  await expect.poll(() => listed.first().innerText()).toMatch(/^Duelo no beco.*Sua vez$/s);
  expect(await listed.count()).toBe(4);
  await inspect(page, 'home-many');
  await button(page, 'Mostrar todas as 6').click();
  await expect.poll(() => listed.nth(4).evaluate((link) => link === document.activeElement)).toBe(true);

  // A dialog that comes late does not follow anyone to another page.
  let letThrough = () => {};
  const arrival = new Promise<void>((resolve) => (letThrough = resolve));
  await page.route(/PracticeDialog.*\.js/, (route) => arrival.then(() => route.continue()));
  await button(page, 'Treinar contra o computador').click();
  await page.goForward();
  await stage(page).waitFor();
  await Promise.all([page.waitForResponse(/PracticeDialog.*\.js/), letThrough()]);
  await button(page, 'Menu').click();
  await button(dialog(page), 'Regras').waitFor();
  expect(await page.getByRole('dialog').count()).toBe(1);
});

browserTest('a visitor watches two computers fight', async ({ visit }) => {
  const page = await visit('/', laptop);
  await inspect(page, 'practice-home');
  await button(page, 'Treinar contra o computador').click();
  await dialog(page).getByLabel('d20 Espacial').check();
  await button(dialog(page), 'Só assistir a uma luta').click();
  await page.getByRole('button', { name: /^Registro/ }).click();
  await log(page).getByText('jogada do computador').nth(2).waitFor();
  await inspect(page, 'practice-show');
});

browserTest('a GM gives a side to the computer in a tap, and its player takes over', async (stagehand) => {
  const { open, gm, mira } = await openDuel(stagehand, { computerDelay: 10 });
  const [page, bia] = [await open('gm', laptop), await open('bia', smallPhone)];
  await button(page, 'Controles do mestre').click();
  await dialog(page).getByRole('switch', { name: 'O computador joga pelo Lado B' }).click();
  await gm.until(({ view }) => view.computers?.[mira] === 'hard');
  await inspect(page, 'computer-sides');
  await page.getByRole('link', { name: 'Cutucar Ana no WhatsApp' }).waitFor();
  await gm.do({ type: 'pass', prompt: gm.prompt.number });
  await waiting(bia, 'O computador joga com Mira');
  expect(await bia.getByRole('link', { name: /^Cutucar/ }).count()).toBe(0);
  await button(bia, 'Assumir Mira').click();
  await waiting(bia, 'Sua vez');
  expect(gm.view.computers).toBeUndefined();
});
