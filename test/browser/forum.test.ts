import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { browserTest, button, dialog } from '../support/browser.ts';
import { actions, closeDialog, gather, stage, startInAgreedOrder, waiting } from './group.ts';
import { inspect } from './inspect.ts';

browserTest('a forum-pace exchange in which each party arrives after the last has left', async (stagehand) => {
  const { gm, players, watcher } = await gather(stagehand, 'Sons of Freedom', ['Kael', 'Iris']);
  await button(gm, 'Menu').click();
  await button(gm, 'Ajustes da mesa').click();
  await dialog(gm).getByLabel('Fórum').click();
  await closeDialog(gm);
  await closeDialog(gm);
  await startInAgreedOrder(gm);
  for (const page of [gm, players.Kael, players.Iris]) await page.close();

  /** Comes in alone through the home page, which says that the table is waiting, makes one move and leaves. */
  async function dropIn(earlier: Page, play: (page: Page) => Promise<void>) {
    await watcher.until(({ presence }) => presence?.online.length === 0);
    const { seq } = watcher;
    const page = await earlier.context().newPage();
    await page.goto(stagehand.origin);
    await page.getByRole('listitem').filter({ hasText: 'Sua vez' }).getByRole('link').click();
    await waiting(page, 'Sua vez');
    await play(page);
    await watcher.until((client) => client.seq > seq);
    await page.close();
  }

  await dropIn(players.Kael, async (page) => {
    await button(page, 'Atacar').click();
    await dialog(page).getByLabel('Parte do corpo').fill('ombro');
    await dialog(page).getByLabel('Narre o ataque').fill('Atiro.');
    await button(dialog(page), 'Rolar ataque').click();
  });
  await dropIn(players.Iris, async (page) => {
    await stage(page).getByText('Atiro.').waitFor();
    await button(actions(page), /^Esquivar/).click();
    await page.getByRole('alert').getByText('Escreva a narração').waitFor();
    await page.getByLabel('Narre a defesa').fill('Mergulho atrás da caçamba.');
    await button(actions(page), /^Esquivar/).click();
  });
  await dropIn(gm, async (page) => {
    await page.getByText('Resultado calculado').waitFor();
    await inspect(page, 'verdict');
    await button(actions(page), 'Devolver').click();
    await dialog(page).getByLabel('O que falta?').fill('Descreva o disparo.');
    await button(dialog(page), 'Devolver o ataque').click();
  });
  await dropIn(players.Kael, async (page) => {
    await actions(page).getByText('Descreva o disparo.').waitFor();
    await expect.poll(() => page.getByLabel('Reescreva a narração do ataque').inputValue()).toBe('Atiro.');
    await page.getByLabel('Reescreva a narração do ataque').fill('Saco a pistola e disparo sem parar de andar.');
    await button(page, 'Enviar narração').click();
  });
  const iris = () => Object.values(watcher.view.fight.fighters).find(({ name }) => name === 'Iris');
  expect(iris()?.damage).toBe(0);

  await dropIn(gm, async (page) => {
    await stage(page).getByText('Saco a pistola').waitFor();
    await page.getByLabel('Descreva o efeito').fill('A bala raspa o ombro.');
    await button(actions(page), 'Ajustar').click();
    const hits = dialog(page).getByRole('switch');
    if (!(await hits.isChecked())) await hits.click();
    await dialog(page).getByRole('spinbutton').fill('3');
    await button(dialog(page), 'Aplicar este resultado').click();
  });
  await dropIn(players.Kael, async (page) => {
    await stage(page).getByText('A bala raspa o ombro.').waitFor();
    await page.getByLabel('Narre o desfecho').fill('Vejo o sangue e sorrio.');
    await button(page, 'Enviar narração').click();
  });

  expect(iris()?.damage).toBe(3);
  expect(watcher.view.fight.turn?.fighter).toBe(iris()?.id);
  expect(watcher.events.filter(({ type }) => type === 'attacked')).toHaveLength(1);
  expect(watcher.received).toContain('Vejo o sangue e sorrio.');
  expect(watcher.received).not.toMatch(/raspa o ombro|Descreva o disparo/);
});
