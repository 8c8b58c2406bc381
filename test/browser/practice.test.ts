import type { Page } from 'playwright-core';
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

/** Plays each of the newcomer's prompts until there is a rematch to ask for. Returns the hints that were shown. */
async function playOut(page: Page) {
  const hints = new Set<string>();
  const [rematch, absorb] = [button(actions(page), 'Revanche'), button(actions(page), /^Absorver/).first()];
  for (;;) {
    await rematch
      .or(absorb)
      .or(button(actions(page), 'Atacar'))
      .waitFor();
    for (const text of await hint(page).allInnerTexts()) hints.add(text);
    if (await rematch.isVisible()) return [...hints];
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

  const hints = await playOut(page);
  expect(hints).toEqual(
    expect.arrayContaining([expect.stringMatching(/^Toque em Atacar/), expect.stringMatching(/^Esquivar/)]),
  );
  await inspect(page, 'practice-over');
  await button(page, 'Chamar alguém para o outro lado').click();
  const link = await dialog(page).getByRole('textbox', { name: 'Link para jogar' }).inputValue();
  await closeDialog(page);
  await button(page, 'Revanche').click();
  await waiting(page, 'Sua vez');
  await openTab(page, 'Registro');
  await log(page).getByText('jogada do computador').first().waitFor();

  const friend = await join(stagehand, link, 'Bia');
  await button(friend, 'Jogar com Iris').click();
  await log(page).getByText('O computador deixa de jogar com Iris').waitFor();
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
