import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { exampleOnMap } from '#shared/rulesets/sons-of-freedom/examples.ts';
import { gather as gatherBots, sturdy } from '../server/support.ts';
import { browserTest, button, dialog, type Stagehand } from '../support/browser.ts';
import { tapSquare } from './board.ts';
import { actions, closeDialog, gather, stage, startInAgreedOrder, waiting } from './group.ts';
import { inspect, smallPhone } from './inspect.ts';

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

/** The GM's phone in the car park, on the turn of the guard, who has a gun and a grenade. */
async function openCarPark({ server, visit }: Stagehand) {
  const example = exampleOnMap('pt-BR');
  const { gm, table, keys } = await gatherBots(server, { ...example, options: { ...example.options, pace: 'forum' } });
  await gm.do({ type: 'start', initiative: 'agreed', order: ['f1-2', 'f1', 'f1-1', 'f1-3'] });
  const page = await visit(`/t/${table.id}#${keys.gm}`, smallPhone);
  await button(actions(page), 'Mover').waitFor();
  return { gm, page };
}

browserTest(
  'on a map, a half-typed attack comes back from a reload with its weapon and its square',
  async (stagehand) => {
    const { gm, page } = await openCarPark(stagehand);
    await gm.do({ type: 'place', fighter: 'f1', at: [9, 5] });
    await button(actions(page), 'Atacar').tap();
    await actions(page)
      .getByRole('radio', { name: /^Granada/ })
      .tap();
    await tapSquare(page, [10, 5]);
    await page.getByLabel('Narre o ataque').fill('Rolo a granada pelo chão.');
    await page.reload();

    await button(actions(page), 'Atacar').tap();
    expect(await page.getByLabel('Narre o ataque').inputValue()).toBe('Rolo a granada pelo chão.');
    expect(
      await actions(page)
        .getByRole('radio', { name: /^Granada/ })
        .isChecked(),
    ).toBe(true);
    await button(actions(page), 'Rolar ataque').tap();
    expect(await gm.event('attacked')).toMatchObject({ text: 'Rolo a granada pelo chão.', blast: { at: [10, 5] } });
  },
);

browserTest(
  'the verdict on a crowded blast lists everyone in order, and can send any of them back',
  async (stagehand) => {
    const { gm, page } = await openCarPark(stagehand);
    const thugs = { name: 'Capanga', side: 'A', copies: 9, at: [10, 8], sheet: sturdy };
    await gm.do({ type: 'setMap', map: { rows: Array<string>(12).fill('.'.repeat(15)) } });
    await gm.do({ type: 'addFighters', place: 'last', fighters: [thugs] });
    await button(actions(page), 'Atacar').tap();
    await actions(page).getByLabel('Alvo').selectOption(gm.view.fight.order[4]);
    await actions(page)
      .getByRole('radio', { name: /^Granada/ })
      .tap();
    await page.getByLabel('Narre o ataque').fill('Jogo a granada.');
    await button(actions(page), 'Rolar ataque').tap();
    await gm.until(({ prompt }) => prompt.kind === 'defence');
    while (gm.prompt.kind === 'defence') {
      const { number } = gm.view.fight.prompts.findLast(({ kind }) => kind === 'defence') ?? gm.prompt;
      await gm.do({ type: 'defend', prompt: number, with: 'dodge', narration: 'Pulo.' });
    }

    await button(actions(page), 'Devolver').tap();
    const defences = button(dialog(page), /^Devolver a defesa/);
    expect((await defences.allInnerTexts()).map((text) => text.at(-1)).join('')).toBe('123456789');
    await page.getByLabel('Descreva o efeito (só os envolvidos leem)').waitFor();
    await dialog(page).getByLabel('O que falta?').tap();
    await inspect(page, 'send-back-blast');
    await defences.last().tap();
    await gm.until(({ prompt }) => prompt.kind === 'narrate');
    expect(gm.view.fight.fighters[gm.prompt.fighter].name).toBe('Capanga 9');
  },
);
