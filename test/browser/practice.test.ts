import type { Locator, Page } from 'playwright-core';
import { expect } from 'vitest';
import { browserTest, button, dialog, laptop } from '../support/browser.ts';
import {
  actions,
  attack,
  canPress,
  closeDialog,
  join,
  log,
  openDuel,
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
  await button(page, 'Treinar contra o computador').click();
  await button(dialog(page), /^Kael/).waitFor();
  await inspect(page, 'practice-pick');
  await button(dialog(page), /^Kael/).click();
  await hint(page).waitFor();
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

browserTest('a newcomer cannot be left with nobody to fight', async ({ visit }) => {
  const page = await visit('/', smallPhone);
  await button(page, 'Treinar contra o computador').click();
  await button(dialog(page), 'Trazer meu personagem').click();
  await dialog(page)
    .getByRole('radio', { name: /Lado B/ })
    .check();
  expect(await page.getByText('Jogar com Iris').count()).toBe(0);
  await button(dialog(page), 'Adicionar Kael').click();
  await button(page, 'Ir para o outro lado e começar').click();
  await hint(page).waitFor();
});

browserTest('a newcomer brings their own fighter to a Space d20 practice', async ({ visit }) => {
  const page = await visit('/', smallPhone);
  await button(page, 'Treinar contra o computador').click();
  await dialog(page).getByLabel('d20 Espacial').check();
  await button(dialog(page), 'Trazer meu personagem').click();
  await stage(page).waitFor();
  await button(dialog(page), 'Adicionar Okro').click();
  await hint(page).waitFor();
  await inspect(page, 'practice-d20');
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
  await gm.do({ type: 'pass', prompt: gm.prompt.number });
  await waiting(bia, 'O computador joga com Mira');
  await button(bia, 'Assumir Mira').click();
  await waiting(bia, 'Sua vez');
  expect(gm.view.computers).toBeUndefined();
});
