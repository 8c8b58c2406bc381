import type { Locator, Page } from 'playwright-core';
import { expect } from 'vitest';
import { challenge, found, surrender } from '../community/support.ts';
import { browserTest, button, dialog } from '../support/browser.ts';
import { link, open, tab } from './community.ts';
import { actions, canPress, log } from './group.ts';

/** Reaches a control with Tab alone, and presses Enter on it. Returns how many Tabs it took. */
async function press(page: Page, control: Locator) {
  await control.waitFor();
  for (let tabs = 0; tabs < 200; tabs += 1) {
    if (await control.evaluate((element) => element === document.activeElement)) {
      await page.keyboard.press('Enter');
      return tabs;
    }
    await page.keyboard.press('Tab');
  }
  throw new Error(`Tab never reaches ${control}`);
}

browserTest('one person plays a whole fight by keyboard alone', async ({ visit }) => {
  const gm = await visit('/');
  await press(gm, button(gm, 'Criar mesa'));
  await press(gm, button(gm, /^Duelo no beco/));
  await press(gm, button(gm, 'Rolar iniciativa e começar'));

  const line = gm.getByRole('status').filter({ hasText: /Sua vez|Vitória/ });
  for (let answered = ''; ;) {
    await gm
      .locator(`[data-prompt]:not([data-prompt="${answered}"])[aria-busy=false]`)
      .or(line.getByText('Vitória'))
      .waitFor();
    const text = await line.innerText();
    if (text.includes('Vitória')) break;
    answered = (await actions(gm).getAttribute('data-prompt')) ?? '';
    // The focus moves on to each new prompt by itself.
    await expect.poll(() => actions(gm).evaluate((area) => area.contains(document.activeElement))).toBe(true);
    if (text.includes('se defende')) await press(gm, button(actions(gm), /^Absorver/));
    else if (await canPress(gm, 'Atacar')) {
      expect(await press(gm, button(actions(gm), 'Atacar'))).toBe(0);
      expect(await press(gm, button(dialog(gm), 'Rolar ataque'))).toBe(0);
    } else await press(gm, button(actions(gm), 'Passar'));
  }
  expect(await log(gm).innerText()).toContain('Vitória de');
});

browserTest(
  'a dialog that took the menu’s place gives the focus back to the menu’s button',
  async ({ server, visit }) => {
    const table = await server.createTable({ ruleset: 'space-d20' });
    const page = await visit(`/t/${table.id}#${table.keys.gm}`);
    await press(page, button(page, 'Menu'));
    await press(page, button(dialog(page), 'Mapas'));
    await page.getByRole('dialog', { name: 'Mapas' }).waitFor();
    await expect.poll(() => page.locator('dialog').count()).toBe(1);
    await page.keyboard.press('Escape');
    await expect.poll(() => button(page, 'Menu').and(page.locator(':focus')).count()).toBe(1);
  },
);

browserTest('in a community, the focus stays near a control that goes away or is disabled', async (stagehand) => {
  const { founder, ana, bia, members } = await found(stagehand.server, 4);
  const page = await open(stagehand, founder);
  const focusIsOn = (selector: string) => page.locator(`${selector}:focus`).waitFor();
  const pressFree = (control: Locator) => press(page, control.and(page.locator(':not([data-held])')));

  // The button that opened the dialog has gone by the time it closes.
  await pressFree(button(page, 'Guardar'));
  await dialog(page).waitFor();
  await page.keyboard.press('Escape');
  await focusIsOn('main');

  await ana.do({ type: 'saveCharacter', name: 'Zero', sheet: {} });
  await pressFree(link(page, 'Avaliar'));
  await focusIsOn('main');
  await pressFree(button(page, 'Aprovar'));
  await focusIsOn('main .halves');
  await page.goBack();
  await focusIsOn('main');

  const table = await challenge(ana, bia);
  await founder.do({ type: 'startTournament', name: 'Copa', characters: members.map(({ character }) => character) });
  await pressFree(button(page, 'Próxima fase'));
  await focusIsOn('main .row');
  expect(await press(page, button(page, 'Fase anterior'))).toBe(1);

  await pressFree(button(page, 'Menu'));
  await pressFree(button(page, 'Meu perfil'));
  await dialog(page).getByLabel('Seu nome').fill('Zé');
  await pressFree(button(dialog(page), 'Salvar'));
  await focusIsOn('dialog form .row');

  await surrender(await bia.sit(table), await ana.sit(table));
  await page.goto(`${stagehand.origin}/t/${table}`);
  await pressFree(button(page, 'Confirmar o resultado'));
  await focusIsOn('.row:has(a)');
  expect(await press(page, link(page, 'Voltar a Submundo'))).toBe(1);
  await tab(page, 'Agora').waitFor();

  await pressFree(link(page, 'Rodada'));
  await pressFree(button(page, 'Esquecer Submundo'));
  await pressFree(button(dialog(page), /^Esquecer/));
  await focusIsOn('main');
});
