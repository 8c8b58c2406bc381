import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { browserTest, button, dialog, laptop, screenshot } from '../support/browser.ts';
import type { Client } from '../support/server.ts';
import {
  actions,
  attack,
  canPress,
  closeDialog,
  gather,
  log,
  namesInOrder,
  openTab,
  playToTheEnd,
  stage,
  waiting,
} from './group.ts';

/** Every screen shows the faces and totals of the latest exchange. */
async function expectSameExchange(pages: Page[], { events }: Client) {
  const attacked = events.findLast((event) => event.type === 'attacked');
  const last = events.findLast((event) => 'roll' in event);
  if (!attacked || (last?.type !== 'attacked' && last?.type !== 'defended')) return;
  const totals = [attacked, ...(last === attacked ? [] : [last])].map(({ roll }) => `${roll?.total}`);
  for (const page of pages) await expect.poll(() => stage(page).locator('.total').allInnerTexts()).toEqual(totals);
}

async function expectVictory(pages: Page[], { events }: Client) {
  const [winner] = events.flatMap((event) => (event.type === 'fightEnded' ? event.winners : []));
  for (const page of pages) await waiting(page, new RegExp(`Vitória d[eo] (.*${winner.name}|Lado ${winner.side})`));
}

browserTest('a GM, two players and a spectator play a Sons of Freedom duel to its end', async (stagehand) => {
  const group = await gather(stagehand, 'Sons of Freedom', ['Kael', 'Iris']);
  const { gm, players, watcher, links } = group;
  const everyone = [gm, players.Kael, players.Iris, await stagehand.visit(links.spectator, laptop)];
  expect(everyone.map((page) => new URL(page.url()).hash).slice(0, 3)).toEqual(['', '', '']);

  await button(gm, 'Rolar iniciativa e começar').click();
  await playToTheEnd(
    group,
    async (page, kind) => {
      expect(page).not.toBe(gm);
      await waiting(page, 'Sua vez');
      if (kind === 'turn')
        return (await canPress(page, 'Atacar')) ? attack(page) : button(actions(page), 'Passar').click();
      const absorb = button(actions(page), /^Absorver/);
      expect(await absorb.innerText()).toMatch(/\d+%[^]*RES[^]*(Precisa de \d|resultado basta)/);
      await absorb.click();
    },
    () => expectSameExchange(everyone, watcher),
  );

  await expectVictory(everyone, watcher);
  expect(await log(gm).innerText()).toMatch(/Ataque \d+ = d6 \(\d\) \+\d FOR/);
  await screenshot(gm, 'd6-end-laptop');
  await screenshot(players.Iris, 'd6-end-phone');
});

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
    await expect.poll(() => namesInOrder(players.Okro)).toEqual(await namesInOrder(gm));
    expect((await namesInOrder(gm)).at(-1)).toBe('Zath');
    await screenshot(gm, 'd20-end-laptop');
  },
);
