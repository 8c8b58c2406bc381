import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { browserTest, button, dialog, laptop, screenshot } from '../support/browser.ts';
import {
  actions,
  attack,
  canPress,
  closeDialog,
  expectSameExchange,
  expectVictory,
  gather,
  namesInOrder,
  openTab,
  playToTheEnd,
  waiting,
} from './group.ts';

browserTest(
  'two players fight a Space d20 gang with surprise and a hidden sniper, while a spectator watches',
  async (stagehand) => {
    const group = await gather(stagehand, 'd20 Espacial', ['Okro', 'Zath']);
    const { gm, players, watcher, links } = group;
    const spectator = await stagehand.visit(links.spectator, laptop);
    const everyone = [gm, players.Okro, players.Zath, spectator];

    await button(gm, '+ Combatente').click();
    await dialog(gm).getByText('Segredos e mais opções').click();
    await dialog(gm)
      .getByRole('switch', { name: /^Oculto/ })
      .click();
    await button(dialog(gm), 'Criar ficha').click();
    await dialog(gm).getByLabel('Nome', { exact: true }).first().fill('Atiradora');
    await button(dialog(gm), 'Salvar').click();
    await expect.poll(() => namesInOrder(gm)).toContain('Atiradora');
    await button(gm, 'Controles do mestre').click();
    await dialog(gm)
      .getByRole('switch', { name: /NPCs se defendem/ })
      .click();
    await watcher.until(({ view }) => view.settings.npcsDefend);
    await closeDialog(gm);

    await button(gm, 'Começar de outro jeito').click();
    await dialog(gm).getByLabel('Cada jogador rola').check();
    await dialog(gm).getByLabel('Zath').check();
    await button(dialog(gm), 'Começar a luta').click();

    let moved = false;
    async function takeTurn(page: Page) {
      if (page === players.Okro && !moved) {
        moved = true;
        await button(actions(page), 'Mover').click();
        await dialog(page).getByRole('spinbutton').fill('12');
        await button(dialog(page), 'Mover 12 m').click();
        for (const each of everyone) await each.getByText('8 de 20 m').waitFor();
      } else if (await canPress(page, 'Atacar')) await attack(page);
      else await button(actions(page), 'Encerrar turno').click();
    }

    await playToTheEnd(
      group,
      async (page, kind) => {
        if (kind === 'initiative') await button(actions(page), 'Rolar iniciativa').click();
        else if (kind === 'ambush') await button(actions(page), /^Faca/).click();
        else if (kind === 'defence') await button(actions(page), /^Rolar Reflexos/).click();
        else if (kind === 'turn') await takeTurn(page);
        else {
          for (const each of everyone.slice(1)) await waiting(each, 'Aguardando o mestre');
          expect(watcher.received).not.toContain('Atiradora');
          await waiting(gm, 'Sua vez com Atiradora');
          await attack(gm);
        }
      },
      () => expectSameExchange(everyone, watcher),
    );

    await expectVictory(everyone, watcher);
    await openTab(players.Okro, 'Ordem');
    await expect.poll(async () => (await namesInOrder(gm)).at(-1)).toBe('Zath');
    await expect.poll(() => namesInOrder(players.Okro)).toEqual(await namesInOrder(gm));
    await screenshot(gm, 'd20-end-laptop');
  },
);
