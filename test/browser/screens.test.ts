import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { browserTest, button, dialog, laptop } from '../support/browser.ts';
import { actions, attack, closeDialog, gather, linksOf, openTab, order, startInAgreedOrder, waiting } from './group.ts';
import { inspect, inspectDialog, smallPhone } from './inspect.ts';

/** The whole decision is on screen, above the tabs, with no scrolling. */
async function expectUnderTheThumb(page: Page) {
  const [decision, tabs] = [await actions(page).boundingBox(), await page.getByRole('navigation').boundingBox()];
  expect((decision?.y ?? Infinity) + (decision?.height ?? 0)).toBeLessThanOrEqual(tabs?.y ?? 0);
}

browserTest('every screen on the way to a table is accessible and fits a small phone', async ({ visit, errors }) => {
  const gm = await visit('/', smallPhone);
  await button(gm, 'Criar mesa').waitFor();
  await inspect(gm, 'home');
  expect(await gm.getByRole('main').getByRole('button').allInnerTexts()).toEqual([
    'Treinar contra o computador',
    'Criar mesa',
    'Fundar uma comunidade',
  ]);
  await button(gm, 'Criar mesa').click();
  await button(dialog(gm), 'Criar mesa').waitFor();
  await inspect(gm, 'new-table');
  await button(dialog(gm), 'Criar mesa').click();
  await waiting(gm, 'reúna os combatentes');
  await inspect(gm, 'empty-table');
  await button(gm, 'Convidar').click();
  await button(dialog(gm), 'QR code').first().click();
  await inspectDialog(gm, 'invite', 'Link para jogar');
  await gm.route('**/invitations', (route) => route.abort('internetdisconnected'), { times: 1 });
  await button(gm, 'Convidar').click();
  await button(dialog(gm), 'Tentar de novo').click();
  await dialog(gm).getByRole('textbox', { name: 'Link para jogar' }).waitFor();
  await gm.keyboard.press('Escape');
  await button(gm, 'Guardar').click();
  await inspectDialog(gm, 'own-link', 'poderes de mestre');

  const player = await visit((await linksOf(gm)).player, smallPhone);
  await player.getByLabel('Seu nome').fill('Ana');
  await player.context().setOffline(true);
  await button(player, 'English').click();
  await player.getByText('Esta parte não carregou').waitFor();
  await player.context().setOffline(false);
  expect(errors.splice(0).filter((error) => !error.includes('ERR_INTERNET_DISCONNECTED'))).toEqual([]);
  await inspect(player, 'join');
  await button(player, 'Entrar na mesa').click();
  await waiting(player, 'escolha o seu personagem');
  await inspect(player, 'choose');

  await button(gm, 'Menu').click();
  await button(gm, 'Ajustes da mesa').click();
  await button(gm, 'Apagar a mesa').click();
  await inspectDialog(gm, 'confirm', 'não pode ser desfeito');
  await inspectDialog(gm, 'settings', 'Tempo por decisão');
  await inspectDialog(gm, 'menu', 'Ajustes da mesa');
  await openTab(gm, 'Pessoas');
  await button(gm, 'Opções de Ana').waitFor();
  await inspect(gm, 'people');
  await button(gm, 'Opções de Ana').click();
  await button(dialog(gm), 'Tirar da mesa').waitFor();
  await inspect(gm, 'person');
  await button(dialog(gm), 'Tirar da mesa').click();
  await button(gm.getByRole('dialog', { name: 'Tirar da mesa' }), 'Tirar da mesa').click();
  await player.getByText('Você não tem mais lugar').waitFor();
  await inspect(player, 'removed');

  await gm.setViewportSize(laptop.viewport);
  await gm.getByRole('link', { name: 'Rodada' }).click();
  await gm.getByText('Suas mesas').waitFor();
  await inspect(gm, 'home');
});

browserTest('every screen of a Sons of Freedom duel is accessible and fits a small phone', async (stagehand) => {
  const { gm, players } = await gather(stagehand, 'Sons of Freedom', ['Kael', 'Iris'], { device: smallPhone });
  const { Kael: kael, Iris: iris } = players;
  await startInAgreedOrder(gm);
  await button(actions(kael), 'Mais').click();
  await inspectDialog(kael, 'd6-more', 'Render-se');
  await button(actions(kael), 'Atacar').click();
  await dialog(kael).getByLabel('De longe').check();
  await dialog(kael).getByLabel('Narre o ataque').fill('Saco a pistola e disparo sem parar de andar.');
  await inspect(kael, 'd6-attack');
  await button(dialog(kael), 'Rolar ataque').click();
  await waiting(iris, 'como Iris se defende');
  await inspect(iris, 'd6-defence');
  await expectUnderTheThumb(iris);
  await button(actions(iris), /^Absorver/).click();
  await waiting(iris, 'Sua vez com Iris');
  await inspect(iris, 'd6-exchange');
  await inspect(gm, 'd6-exchange');
  await button(actions(iris), 'Fugir').click();
  await dialog(iris).waitFor();
  await inspect(iris, 'd6-flee');
  await button(dialog(iris), 'Rolar fuga').click();
  await waiting(kael, 'está fugindo');
  await inspect(kael, 'd6-chase');
  await button(actions(kael), 'Deixar ir').click();
  await waiting(kael, 'Vitória de Kael');
  await inspect(kael, 'd6-over');
  for (const tab of ['Ordem', 'Registro', 'Fichas']) {
    await openTab(kael, tab);
    await inspect(kael, `d6-${tab}`);
  }
});

browserTest(
  'every screen of a Space d20 fight and of the GM’s tools is accessible and fits a small phone',
  async (stagehand) => {
    const { gm, players } = await gather(stagehand, 'd20 Espacial', ['Okro'], {
      device: smallPhone,
      gmDevice: smallPhone,
    });
    const { Okro: okro } = players;
    await button(gm, 'Começar de outro jeito').click();
    await dialog(gm).getByLabel('Ordem combinada').check();
    await dialog(gm).getByRole('checkbox', { name: 'Chefe' }).check();
    await inspect(gm, 'start');
    await button(dialog(gm), 'Começar a luta').click();
    await waiting(gm, 'de surpresa');
    await inspect(gm, 'd20-ambush');
    await button(actions(gm), 'Não atacar').click();

    await button(actions(okro), 'Habilidades e mais').click();
    await inspectDialog(okro, 'd20-other', 'Ação livre');
    await button(actions(okro), 'Perícia').click();
    await inspectDialog(okro, 'd20-skill', 'Dificuldade');
    await button(actions(okro), 'Atacar').click();
    await inspectDialog(okro, 'd20-attack', 'Alvo');
    await attack(okro);
    await waiting(gm, 'se defende');
    await inspect(gm, 'd20-defence');
    await button(actions(gm), /^Rolar Reflexos/).click();
    await waiting(okro, 'Sua vez com Okro');
    await inspect(okro, 'd20-turn');
    await expectUnderTheThumb(okro);
    await okro.setViewportSize({ width: 640, height: 360 });
    await inspect(okro, 'd20-sideways');
    await expectUnderTheThumb(okro);
    await okro.setViewportSize(smallPhone.viewport);

    await openTab(gm, 'Ordem');
    await button(gm, 'Controles do mestre').click();
    await inspectDialog(gm, 'gm-controls', 'Pausar');
    await order(gm).getByRole('button', { name: /^Okro/ }).click();
    for (const tab of ['Ajustar', 'Condições', 'Controle', 'Ficha']) {
      await button(dialog(gm), tab).click();
      await inspect(gm, `gm-${tab}`);
    }
    await closeDialog(gm);
    await inspect(gm, 'gm-order');

    await button(actions(okro), 'Mover').click();
    await dialog(okro)
      .getByRole('checkbox', { name: /^Chefe/ })
      .waitFor();
    await inspect(okro, 'd20-move');
    await gm.setViewportSize(laptop.viewport);
    await inspect(gm, 'd20-turn');
  },
);

browserTest('the library, the import and the exports are accessible and fit a small phone', async (stagehand) => {
  const { gm } = await gather(stagehand, 'Sons of Freedom', [], { gmDevice: smallPhone });
  await openTab(gm, 'Fichas');
  await button(gm, 'Guardar ou exportar').click();
  await inspectDialog(gm, 'sheet-export', 'Biblioteca');
  await button(gm, 'Guardar NPCs como encontro').click();
  await inspectDialog(gm, 'encounter', 'Kael');
  await button(gm, 'Adicionar combatente').click();
  await dialog(gm).getByText('Segredos e mais opções').click();
  await dialog(gm).getByText('Prontos para usar').waitFor();
  await inspect(gm, 'library');
  await button(dialog(gm), 'Importar').click();
  await dialog(gm).getByRole('textbox').fill('Nome: Rui\nFOR 4, RES 5, AGI 5, INT 3, CAR 3\nImplantes: super força');
  await dialog(gm).getByRole('region', { name: 'Rui' }).waitFor();
  // At the end, the buttons that stay at the bottom cover nothing.
  await dialog(gm)
    .locator('.body')
    .evaluate((body) => body.scrollTo(0, body.scrollHeight));
  await inspectDialog(gm, 'import', 'Rui');

  await openTab(gm, 'Mesa');
  await button(gm, 'Rolar iniciativa e começar').click();
  await button(gm, 'Dados conferidos').click();
  await inspectDialog(gm, 'proof', 'Dados conferidos');
  await button(gm, 'Menu').click();
  await button(dialog(gm), 'Exportar').click();
  await inspectDialog(gm, 'export', 'BBCode');
});

for (const [system, device] of [
  ['Sons of Freedom', laptop],
  ['d20 Espacial', smallPhone],
] as const) {
  browserTest(`a spectator’s screens of ${system} are accessible and fit`, async (stagehand) => {
    const { gm, links } = await gather(stagehand, system, []);
    const spectator = await stagehand.visit(links.spectator, device);
    await startInAgreedOrder(gm);
    await attack(gm);
    await button(actions(gm), /^(Esquivar|Rolar Reflexos)/).click();
    await spectator.getByText('contra', { exact: true }).waitFor();
    await spectator.getByRole('group', { name: 'chance estimada de vitória' }).waitFor();
    await inspect(spectator, 'spectator');

    await button(gm, 'Controles do mestre').click();
    await button(dialog(gm), 'Vence o Lado A').click();
    await spectator.getByRole('table').waitFor();
    await inspect(spectator, 'closing');
    await button(spectator, 'Rever desde o início').click();
    await button(spectator, 'Próximo passo').click();
    await inspect(spectator, 'replay');
    await button(spectator, 'Lutas').click();
    await inspectDialog(spectator, 'fights', 'Luta 1');
  });
}
