import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { gather } from '../server/support.ts';
import { browserTest, button, dialog, laptop, type Stagehand } from '../support/browser.ts';
import { actions, closeDialog, forgetLostConnections, openTab, order, stage, strip, waiting } from './group.ts';
import { inspect, smallPhone } from './inspect.ts';

const crewman = (name: string, more: object) => ({
  name,
  side: 'A',
  claimable: true,
  sheet: {
    hp: 20,
    skills: [{ name: 'Furtividade', rank: 20, attribute: 'DES' }],
    weapons: [{ name: 'pistola', damage: '1d8' }],
    ...more,
  },
});

/** Ana's Okro and Bia's Huu, with nobody to fight yet. */
async function openShip({ server, visit }: Stagehand) {
  const kit = { name: 'Seringa', kind: 'item', healing: '1d4', uses: 2 };
  const party = await gather(server, {
    name: 'A queda da Aurora',
    ruleset: 'space-d20',
    fighters: [crewman('Okro', { abilities: [kit] }), crewman('Huu', {})],
  });
  await party.ana.do({ type: 'claimFighter', fighter: 'f1' });
  await party.bia.do({ type: 'claimFighter', fighter: 'f1-1' });
  async function open(who: keyof typeof party.keys, device: object) {
    const page = await visit(`/t/${party.table.id}#${party.keys[who]}`, device);
    await stage(page).waitFor();
    return page;
  }
  return { ...party, open };
}

const noDialog = (page: Page) => expect.poll(() => page.getByRole('dialog').count()).toBe(0);

browserTest(
  'one evening: a scene, talk, a group test, a fight, loot and rest, and all of it after a restart',
  async (stagehand) => {
    const party = await openShip(stagehand);
    const [gm, ana, bia] = [
      await party.open('gm', laptop),
      await party.open('ana', smallPhone),
      await party.open('bia', smallPhone),
    ];

    await party.gm.do({ type: 'say', as: 'Rádio', text: 'Socorro, aqui é a Aurora.' });
    await stage(ana).getByText('Socorro, aqui é a Aurora.').waitFor();

    await button(gm, 'Cenas').click();
    await gm.getByLabel('Título').fill('A eclusa da Aurora');
    await gm
      .getByLabel('O que os personagens veem')
      .fill('A nave gira devagar. [i]Nenhuma luz[/i] no casco, e há *marcas de arrasto* no chão.');
    await button(dialog(gm), 'Mostrar agora').click();
    await stage(ana).getByRole('heading', { name: 'A eclusa da Aurora' }).waitFor();
    expect(await stage(ana).innerText()).toContain('Nenhuma luz no casco, e há marcas de arrasto no chão.');

    await ana.getByRole('textbox').fill('_abaixa a arma_ — Ouvimos o seu sinal.');
    await ana.getByRole('textbox').press('Enter');
    await party.gm.do({ type: 'say', as: 'Capitã Irra', text: '— Quem autorizou essa acoplagem?' });
    await stage(bia).getByText('Quem autorizou').waitFor();
    await stage(bia).getByText('Ouvimos o seu sinal').waitFor();

    await button(gm, 'Cenas').click();
    await button(dialog(gm), 'Nova cena').click();
    await gm.getByLabel('Título').fill('O porão');
    await dialog(gm).getByText('Mapa e NPCs').click();
    await gm.getByLabel('Pôr um NPC ou encontro').selectOption('Pistoleiro');
    await gm.getByLabel('Escolher um mapa').selectOption({ index: 1 });
    await button(dialog(gm), 'Tirar o mapa da cena').waitFor();
    await inspect(gm, 'scene-form');
    await button(dialog(gm), 'Guardar para depois').click();
    await party.gm.until(({ view }) => view.gm?.prepared);
    await party.settled();
    expect(party.ana.received).not.toContain('porão');
    await closeDialog(gm);

    const check = { skill: 'Furtividade', attributes: ['DES'] };
    await party.gm.do({ type: 'askTest', fighters: ['f1', 'f1-1'], check });
    await stage(ana)
      .getByText(/^Furtividade.* · dificuldade 15/)
      .waitFor();
    await button(actions(bia), 'Rolar teste · 100%').click();
    await stage(ana).getByText('Falta rolar: Okro').waitFor();
    await inspect(ana, 'scene');
    await button(actions(ana), /^Rolar teste/).click();
    await expect
      .poll(() =>
        stage(gm)
          .getByText(/^sucesso/i)
          .count(),
      )
      .toBe(2);
    await inspect(gm, 'scene');
    await inspect(await party.open('spectator', smallPhone), 'scene-spectator');

    await button(gm, 'Cenas').click();
    await button(dialog(gm), 'Mostrar: O porão').click();
    await button(ana, 'Ver o mapa').click();
    await ana.locator('[data-token=Pistoleiro]').waitFor();
    await ana.goBack();
    await button(ana, 'Ver o mapa').click();
    await button(ana, 'Voltar à cena').click();
    await button(bia, 'Ver o mapa').click();
    await button(gm, 'Lutar').click();
    await button(dialog(gm), /^Todos passaram em Furtividade.*Pistoleiro/).click();
    await button(dialog(gm), 'Começar a luta').click();
    await party.gm.until(({ prompt }) => prompt?.kind === 'ambush');

    async function changeHealth(names: RegExp[], typed: string) {
      await button(gm, 'Controles do mestre').click();
      await button(dialog(gm), 'Dano, cura e condições').click();
      for (const name of names) await gm.getByRole('checkbox', { name }).check();
      await gm.getByLabel('Quanto de dano ou de cura').fill(typed);
      await gm.keyboard.press('Enter');
      await noDialog(gm);
    }
    await changeHealth([/^Okro/, /^Huu/], '−9');
    await changeHealth([/^Pistoleiro/], '99');
    await waiting(ana, 'Vitória');

    await button(actions(bia), 'Saquear').click();
    await inspect(bia, 'loot');
    await button(dialog(bia), /^Pegar Pistola/).click();
    await dialog(bia).getByText('Não sobrou nada').waitFor();
    await button(gm, 'Seguir sem os NPCs caídos').click();
    await dialog(bia).getByText('Não há mais ninguém').waitFor();
    await closeDialog(bia);
    await stage(bia).getByRole('heading', { name: 'O porão' }).waitFor();

    await openTab(ana, 'Fichas');
    await button(ana, 'Dar').click();
    await dialog(ana).getByLabel('Seringa ×2').check();
    await inspect(ana, 'give');
    await button(dialog(ana), 'Huu').click();
    await noDialog(ana);
    await button(ana, 'Usar').click();
    await inspect(ana, 'use');
    await button(dialog(ana), 'Usar agora').click();
    await party.gm.until(({ view }) => (view.fight.fighters.f1.damage ?? 9) < 9);

    await button(gm, 'Descanso').click();
    await dialog(gm).getByRole('checkbox', { name: /^Okro/ }).uncheck();
    await button(dialog(gm), 'Descansar').click();
    await party.gm.until(({ view }) => view.fight.fighters['f1-1'].damage === 0);
    const { fight, scene } = party.gm.view;
    expect(Object.values(fight.fighters)).toMatchObject([
      { name: 'Okro', used: { 'item:Seringa': 1 }, sheet: { abilities: [{ uses: 1 }] } },
      { name: 'Huu', sheet: { weapons: [{}, {}], abilities: [{ name: 'Seringa', uses: 1 }] } },
    ]);

    await stagehand.server.restart();
    const back = await stagehand.server.connect(party.table, party.keys.gm);
    expect([back.view.fight, back.view.scene]).toEqual([fight, scene]);
    await bia.reload();
    await stage(bia).getByText('Okro dá Seringa a Huu').waitFor();
    forgetLostConnections(stagehand.errors);
  },
);

browserTest('a GM on a phone gives cover in two taps, sets up a contest, and benches someone', async (stagehand) => {
  const party = await openShip(stagehand);
  await party.gm.do({ type: 'setScene', title: 'O bar' });
  const [gm, bia] = [await party.open('gm', smallPhone), await party.open('bia', smallPhone)];
  await stage(gm).getByText('O bar').waitFor();
  await inspect(gm, 'scene-gm');

  await button(strip(gm), /^Huu/).click();
  await button(dialog(gm), /^Cobertura/).click();
  await party.gm.until(({ view }) => view.fight.fighters['f1-1'].conditions[0]?.modifiers?.[0].value === 2);
  await inspect(gm, 'quick-tools');
  await closeDialog(gm);

  await button(actions(gm), 'Teste').click();
  await dialog(gm).getByRole('checkbox', { name: 'Huu' }).uncheck();
  await dialog(gm).getByRole('switch', { name: 'Disputado com alguém' }).click();
  await dialog(gm).getByRole('radio', { name: 'Huu' }).check();
  await inspect(gm, 'contest');
  await button(dialog(gm), 'Pedir teste').click();
  await button(actions(bia), 'Rolar teste').click();
  await party.ana.do({ type: 'answerTest', prompt: party.ana.view.asks[0].number });
  await stage(bia).getByText('vence a disputa').waitFor();

  await openTab(bia, 'Fichas');
  await button(bia, 'Dar').click();
  await dialog(bia).getByText('Huu dá…').waitFor();
  await party.gm.do({ type: 'bench', fighter: 'f1-1', benched: true });
  await noDialog(bia);
  await openTab(bia, 'Mesa');
  await actions(bia).getByText('Seu personagem está no banco').waitFor();
  await openTab(bia, 'Ordem');
  await inspect(bia, 'bench');
  await button(order(bia), 'Chamar: Huu').click();
  await party.gm.until(({ view }) => view.fight.order.length === 2);

  await button(gm, 'Menu').click();
  await button(dialog(gm), 'Mapas').click();
  await dialog(gm).getByText('Começar em branco').click();
  await button(dialog(gm), 'Criar e pintar').click();
  await button(gm, 'Pronto').click();
  await button(gm, 'Voltar à cena').click();
  await stage(gm).getByText('O bar').waitFor();
});

browserTest('a long scene tells its reader of news below, and shows a GM the test that they ask', async (stagehand) => {
  const party = await openShip(stagehand);
  const [gm, ana] = [await party.open('gm', smallPhone), await party.open('ana', smallPhone)];
  await party.gm.do({ type: 'addFighters', fighters: [{ name: 'Vigia', sheet: { hp: 5 } }] });
  await party.gm.do({ type: 'setScene', title: 'O salão', text: 'A chuva escorre pelos vitrais. '.repeat(50) });
  for (const page of [gm, ana]) await stage(page).getByText('A chuva escorre').waitFor();
  const unread = (page: Page) =>
    stage(page).evaluate(({ scrollHeight, scrollTop, clientHeight }) => scrollHeight - scrollTop - clientHeight);

  await party.bia.do({ type: 'say', text: 'Quem está aí?' });
  await button(stage(ana), 'Tem novidade').waitFor();
  await inspect(ana, 'scene-news');
  await button(stage(ana), 'Tem novidade').click();
  await button(stage(ana), 'Tem novidade').waitFor({ state: 'detached' });
  expect(await unread(ana)).toBeLessThan(2);

  await party.gm.do({
    type: 'askTest',
    fighters: ['f1', 'f1-1'],
    check: { skill: 'Furtividade', attributes: ['DES'] },
  });
  await stage(gm).getByText('Falta rolar').waitFor();
  await expect.poll(() => unread(gm)).toBeLessThan(2);
  await inspect(gm, 'scene-asked');

  const [okro, huu] = party.gm.view.asks;
  await party.ana.do({ type: 'answerTest', prompt: okro.number });
  await stage(gm).getByText('Falta rolar: Huu').waitFor();
  await button(gm, 'Lutar').click();
  await button(dialog(gm), 'Começar a luta').waitFor();
  expect(await button(dialog(gm), /^Todos passaram/).count()).toBe(0);
  await party.bia.do({ type: 'answerTest', prompt: huu.number });
  await button(dialog(gm), /^Todos passaram/).waitFor();
  await party.gm.do({ type: 'start' });
  await noDialog(gm);
  await party.gm.do({ type: 'undo', action: party.gm.view.gm?.undo });

  await button(gm, 'Cenas').click();
  await button(dialog(gm), 'Editar a cena').click();
  await gm.getByLabel('Título').fill('O salão vazio');
  await party.gm.do({ type: 'setScene', title: 'A rua' });
  await button(dialog(gm), 'Guardar para depois').click();
  await party.gm.until(({ view }) => view.gm?.prepared);
  expect([party.gm.view.scene?.title, party.gm.view.gm?.prepared?.[0].title]).toEqual(['A rua', 'O salão vazio']);
});

browserTest(
  'Undo names the scene that followed a fight, and taking it back stays out of the replay',
  async (stagehand) => {
    const party = await openShip(stagehand);
    const guard = `f${await party.gm.do({ type: 'addFighters', fighters: [{ name: 'Vigia', sheet: { hp: 5 } }] })}`;
    const scene = await party.gm.do({ type: 'prepareScene', title: 'O porão' });
    await party.gm.do({ type: 'start', initiative: 'agreed' });
    await party.gm.do({ type: 'changeHealth', fighters: [guard], by: -9 });
    await party.gm.do({ type: 'showScene', scene });
    const gm = await party.open('gm', laptop);
    const undo = button(gm, /^Desfazer/);
    await expect.poll(() => undo.getAttribute('aria-label')).toBe('Desfazer: Cena: O porão');
    await undo.click();
    await button(gm, 'Seguir sem os NPCs caídos').click();
    await expect.poll(() => undo.getAttribute('aria-label')).toBe('Desfazer: Nova luta, com o dano mantido');

    await button(gm, 'Menu').click();
    await button(gm, 'Rever lutas').click();
    await button(dialog(gm), /Luta 1/).click();
    const slider = gm.getByRole('slider', { name: 'Momento da luta' });
    expect(Number(await slider.getAttribute('max')) - Number(await slider.getAttribute('min'))).toBe(1);
  },
);

browserTest('what one GM is typing survives another’s changes, and overwrites none of them', async (stagehand) => {
  const party = await openShip(stagehand);
  await party.gm.do({ type: 'setScene', title: 'O bar' });
  const gm = await party.open('gm', smallPhone);
  const amend = (text: string) => party.gm.do({ type: 'setScene', title: 'O bar', text, amend: true });
  await button(gm, 'Cenas').click();
  await button(dialog(gm), 'Editar a cena').click();
  await amend('Cheio.');
  await expect.poll(() => gm.getByLabel('O que os personagens veem').inputValue()).toBe('Cheio.');
  await gm.getByLabel('Título').fill('O bar do porto');
  await button(dialog(gm), 'Mostrar agora').click();
  await party.gm.until(({ view }) => view.scene?.title === 'O bar do porto');
  expect(party.gm.view.scene?.text).toBe('Cheio.');
  await noDialog(gm);

  await button(gm, 'Cenas').click();
  await button(dialog(gm), 'Editar a cena').click();
  await gm.getByLabel('Título').fill('O bar fechado');
  await amend('Vazio.');
  await dialog(gm).getByText('Outro mestre mudou').waitFor();
  await inspect(gm, 'scene-overtaken');
  await button(dialog(gm), 'Guardar para depois').click();
  await party.gm.until(({ view }) => view.gm?.prepared);
  expect([party.gm.view.scene?.text, party.gm.view.gm?.prepared?.[0].title]).toEqual(['Vazio.', 'O bar fechado']);
  await expect.poll(() => gm.getByRole('dialog').count()).toBe(1);
  await closeDialog(gm);

  await button(gm, 'Menu').click();
  await button(gm, 'Ajustes da mesa').click();
  await gm.getByLabel('Nome da mesa').fill('A volta da');
  await party.gm.do({ type: 'configure', settings: { sheetsLocked: true } });
  await dialog(gm)
    .getByRole('switch', { name: /fichas/, checked: true })
    .waitFor();
  expect(await gm.getByLabel('Nome da mesa').inputValue()).toBe('A volta da');
});

browserTest('a scene’s draft says that it was never saved, and can be thrown away', async (stagehand) => {
  const gm = await (await openShip(stagehand)).open('gm', smallPhone);
  const notice = dialog(gm).getByText('Este é o rascunho');
  await button(gm, 'Cenas').click();
  await gm.getByLabel('Título').fill('O convés');
  expect(await notice.count()).toBe(0);
  await closeDialog(gm);
  await gm.reload();
  await button(gm, 'Cenas').click();
  await notice.waitFor();
  expect(await gm.getByLabel('Título').inputValue()).toBe('O convés');
  await button(dialog(gm), 'Descartar rascunho').click();
  await notice.waitFor({ state: 'detached' });
  expect(await gm.getByLabel('Título').inputValue()).toBe('');
});

browserTest('a GM’s own NPC is kept with their NPCs, and a scene can bring it', async (stagehand) => {
  const party = await openShip(stagehand);
  await party.gm.do({ type: 'addFighters', fighters: [{ name: 'Estivador', sheet: { hp: 5 } }] });
  const gm = await party.open('gm', laptop);
  await openTab(gm, 'Fichas');
  const sheet = gm.getByRole('group').filter({ hasText: 'Estivador' });
  await sheet.locator('summary').click();
  await button(sheet, 'Guardar ou exportar').click();
  expect(await dialog(gm).getByRole('radio', { name: 'Meus NPCs' }).isChecked()).toBe(true);
  await button(dialog(gm), 'Guardar na biblioteca').click();
  await noDialog(gm);

  await button(gm, 'Menu').click();
  await button(dialog(gm), 'Cenas').click();
  await gm.getByLabel('Título').fill('A doca');
  await dialog(gm).getByText('Mapa e NPCs').click();
  await gm.getByLabel('Pôr um NPC ou encontro').selectOption('Estivador');
  await button(dialog(gm), 'Guardar para depois').click();
  await party.gm.until(({ view }) => view.gm?.prepared);
  expect(party.gm.view.gm?.prepared).toMatchObject([{ title: 'A doca', fighters: [{ name: 'Estivador' }] }]);
});
