// What a turn or a test can hold besides the usual: a deed, a situation, a skill's own attribute.
import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { gather } from '../server/support.ts';
import { browserTest, button, dialog, laptop, type Stagehand } from '../support/browser.ts';
import { openHangar } from './board.ts';
import { actions, closeDialog, log, openDuel, openTab, stage, waiting } from './group.ts';
import { inspect, smallPhone } from './inspect.ts';

const reason = '<b>fumaça</b>';

async function claim(page: Page, within: ReturnType<typeof dialog>, value: string) {
  await button(within, '± Situação').click();
  await page.getByRole('spinbutton', { name: 'Valor' }).fill(value);
  await page.getByLabel('Motivo').fill(reason);
}

async function improvise(page: Page, text: string) {
  await button(actions(page), 'Mais').click();
  await button(dialog(page), 'Improvisar').click();
  await page.getByLabel('O que você tenta fazer').fill(text);
}

browserTest('a player improvises, and the GM rules in a tap or two', async (stagehand) => {
  const party = await openDuel(stagehand);
  const [ana, gm] = [await party.open('ana', smallPhone), await party.open('gm', smallPhone)];
  await improvise(ana, 'Derrubo a estante.');
  await ana.reload();
  await button(actions(ana), 'Mais').click();
  await inspect(ana, 'moves-more');
  await button(dialog(ana), 'Improvisar').click();
  expect(await ana.getByLabel('O que você tenta fazer').inputValue()).toBe('Derrubo a estante.');
  await inspect(ana, 'moves-deed');
  await button(dialog(ana), 'Enviar ao mestre').click();
  await waiting(ana, 'Aguardando o mestre: decidir o improviso de Kael');

  await actions(gm).getByText('Derrubo a estante.').waitFor();
  await gm.getByLabel(/^Comente/).fill('É pesada.');
  await inspect(gm, 'moves-ruling');
  await button(actions(gm), 'Um teste').click();
  await inspect(gm, 'moves-ruling-test');
  await button(dialog(gm), /^Força 67%/).click();
  expect(await party.spectator.event('tested')).toMatchObject({ check: [{ kind: 'FOR' }], difficulty: 8 });

  await party.settled();
  await party.bia.do({ type: 'improvise', prompt: party.bia.prompt.number, narration: 'Apago a luz.' });
  await gm.setViewportSize(laptop.viewport);
  await actions(gm).getByText('Apago a luz.').waitFor();
  await inspect(gm, 'moves-ruling');
  await button(actions(gm), 'Dá certo').click();
  await button(actions(ana), 'Atacar').waitFor();
  await openTab(ana, 'Registro');
  for (const text of ['É pesada.', 'o improviso de Mira dá certo']) await log(ana).getByText(text).waitFor();
});

browserTest('a practice table says why nobody improvises', async ({ visit }) => {
  const page = await visit('/', smallPhone);
  await button(page, 'Treinar contra o computador').click();
  await button(dialog(page), /^Kael/).click();
  const absorb = button(actions(page), /^Absorver/).first();
  await absorb.or(button(actions(page), 'Mais')).waitFor();
  if (await absorb.isVisible()) await absorb.click();
  await button(actions(page), 'Mais').click();
  await dialog(page).getByText('o treino não tem um').waitFor();
  expect(await button(dialog(page), 'Improvisar').getAttribute('aria-disabled')).toBe('true');
});

browserTest('a situation changes the odds, shows through a veil, and is for one attack', async (stagehand) => {
  const party = await openDuel(stagehand);
  const [ana, gm] = [await party.open('ana', smallPhone), await party.open('gm', laptop)];
  await button(actions(ana), 'Atacar').click();
  await claim(ana, dialog(ana), '17');
  await inspect(ana, 'moves-situation');
  await ana.getByLabel('Motivo').press('Enter');
  await dialog(ana).getByText(/72%/).waitFor();
  // A closed dialog steps back in the history, which would cancel a reload begun in the same instant.
  await ana.waitForFunction(() => history.state?.depth === 1);
  await ana.reload();
  await button(actions(ana), 'Atacar').click();
  await button(dialog(ana), `+17 ${reason}`).waitFor();
  await inspect(ana, 'moves-attack');
  await button(dialog(ana), 'Rolar ataque').click();
  await stage(gm).getByText(`+17 ${reason}`).waitFor();
  await party.gm.do({ type: 'undo', action: party.gm.view.gm?.undo });
  await button(actions(ana), 'Atacar').click();
  await button(dialog(ana), '± Situação').waitFor();
  await closeDialog(ana);

  const npc = { name: 'Drone', side: 'B', veiled: true, sheet: { attributes: { FOR: 3 } } };
  const fighter = `f${await party.gm.do({ type: 'addFighters', fighters: [npc] })}`;
  await party.gm.do({ type: 'giveTurn', fighter, prompt: party.gm.prompt.number });
  await waiting(gm, /Drone/);
  await button(actions(gm), 'Atacar').click();
  await claim(gm, dialog(gm), '-2');
  await button(dialog(gm), 'Aplicar −2').click();
  await inspect(gm, 'moves-attack');
  await button(dialog(gm), 'Rolar ataque').click();
  await stage(ana).getByText(`−2 ${reason}`).waitFor();
  expect(await stage(ana).innerText()).not.toContain('+3 FOR');
  await inspect(ana, 'moves-veiled');
});

browserTest('on a map, a situation is beside the target', async (stagehand) => {
  const { gm, open } = await openHangar(stagehand);
  const page = await open('ana', smallPhone);
  await button(actions(page), 'Atacar').click();
  await actions(page).getByLabel('pistola · 57%').waitFor();
  await claim(page, actions(page), '-2');
  await button(dialog(page), 'Aplicar −2').click();
  await actions(page).getByLabel('pistola · 48%').waitFor();
  await inspect(page, 'moves-map');
  await button(actions(page), 'Rolar ataque').click();
  expect((await gm.event('attacked')).roll.situation).toEqual({ kind: 'circumstance', name: reason, value: -2 });
  await gm.do({ type: 'defend', prompt: gm.prompt.number });
  await button(actions(page), 'Atacar').click();
  await button(actions(page), '± Situação').waitFor();
});

async function openCrew({ server, visit }: Stagehand) {
  const extraAttributes = [{ name: 'Intelecto', value: 4 }];
  const skills = [{ name: 'Investigação', rank: 1, attribute: 'Intelecto' }];
  const party = await gather(server, {
    ruleset: 'space-d20',
    fighters: [
      { name: 'Okro', side: 'A', claimable: true, sheet: { hp: 9, extraAttributes, skills } },
      { name: 'Zath', side: 'B', claimable: true, sheet: { hp: 9 } },
    ],
  });
  await party.ana.do({ type: 'claimFighter', fighter: 'f1' });
  await party.bia.do({ type: 'claimFighter', fighter: 'f1-1' });
  const open = (who: 'gm' | 'ana') => visit(`/t/${party.table.id}#${party.keys[who]}`, smallPhone);
  return { ...party, open };
}

browserTest('a group rolls a skill on their own attributes, or Reflex', async (stagehand) => {
  const party = await openCrew(stagehand);
  const gm = await party.open('gm');
  const group = (name: string) => dialog(gm).getByRole('group', { name, exact: true });
  async function startAsking() {
    await openTab(gm, 'Ordem');
    await button(gm, 'Controles do mestre').click();
    await button(dialog(gm), 'Pedir teste').click();
    await dialog(gm).getByLabel('Investigação').check();
  }
  await startAsking();
  await dialog(gm).getByText('Escolha o atributo para Zath.').waitFor();
  await inspect(gm, 'moves-group');
  await group('Atributo').getByLabel('Intelecto', { exact: true }).check();
  await dialog(gm).getByText('Zath não tem Intelecto na ficha.').waitFor();
  await group('Atributo').getByLabel('O da ficha').check();
  await group('Atributo para Zath').getByLabel('Constituição').check();
  await button(dialog(gm), 'Pedir teste').click();
  await party.gm.until(({ view }) => view.asks.length === 2);
  const asked = party.gm.events.flatMap((event) => (event.type === 'testAsked' ? event.check.slice(1) : []));
  expect(asked).toEqual([{ kind: 'attribute', name: 'Intelecto' }, { kind: 'constitution' }]);

  await gm.getByRole('dialog').waitFor({ state: 'detached' });
  await startAsking();
  expect(await group('Atributo para Zath').getByLabel('Constituição').isChecked()).toBe(true);
  await dialog(gm).getByLabel('Reflexos').check();
  await inspect(gm, 'moves-reflex');
  await button(dialog(gm), 'Pedir teste').click();
  await party.gm.until(({ view }) => view.asks.length === 4);
  expect(party.gm.view.asks[3].check).toMatchObject({ save: 'reflex' });
});

browserTest('a skill on a sheet rolls in a tap, and a full action carries one', async (stagehand) => {
  const { gm, open } = await openCrew(stagehand);
  const page = await open('ana');
  await openTab(page, 'Ficha');
  await button(page, /^Rolar Investigação/).click();
  expect((await gm.event('tested')).check[1]).toEqual({ kind: 'attribute', name: 'Intelecto' });

  await gm.do({ type: 'start', initiative: 'agreed' });
  await openTab(page, 'Mesa');
  await button(actions(page), 'Outra ação').click();
  await dialog(page).getByLabel('Ação completa').check();
  await page.getByRole('switch', { name: 'Com um teste' }).click();
  await dialog(page).getByLabel('Investigação').check();
  await button(dialog(page), '+4 Intelecto').scrollIntoViewIfNeeded();
  await inspect(page, 'moves-full');
  await button(dialog(page), 'Rolar teste (ação completa)').click();
  await gm.until(({ view }) => view.fight.turn?.left.standard === 0);
  expect(gm.events.slice(-2)).toMatchObject([{ deed: 'spent' }, { type: 'tested', difficulty: 15 }]);
});
