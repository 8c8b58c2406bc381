import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { browserTest, button, dialog, phone } from '../support/browser.ts';
import {
  actions,
  attack,
  centreOf,
  closeDialog,
  gather,
  grip,
  log,
  namesInOrder,
  openTab,
  order,
  startInAgreedOrder,
  waiting,
} from './group.ts';

const openFighter = (gm: Page, name: string) =>
  order(gm)
    .getByRole('button', { name: new RegExp(`^${name}`) })
    .click();

/** The list has made room for the dragged card at the top. */
const roomAtTheTop = (gm: Page) =>
  order(gm).locator('li:first-child[data-is-dnd-shadow-item-internal]').waitFor({ state: 'attached' });

browserTest(
  'a reorder by mouse, keyboard or touch shows on a player’s screen and leaves the turn alone',
  async (stagehand) => {
    const { gm, players } = await gather(stagehand, 'd20 Espacial', ['Okro']);
    const { Okro: player } = players;
    await startInAgreedOrder(gm);
    await openTab(player, 'Ordem');

    await grip(gm, 'Chefe').hover();
    const top = await centreOf(grip(gm, 'Okro'));
    await gm.mouse.down();
    await gm.mouse.move(top.x, top.y, { steps: 10 });
    await roomAtTheTop(gm);
    await gm.mouse.up();
    await expect.poll(() => namesInOrder(player)).toEqual(['Chefe', 'Okro', 'Zath', 'Pistoleiro', 'Faca']);

    await grip(gm, 'Faca').press('ArrowUp');
    await expect.poll(() => namesInOrder(player)).toEqual(['Chefe', 'Okro', 'Zath', 'Faca', 'Pistoleiro']);
    await gm.keyboard.press('ArrowUp');
    await expect.poll(() => namesInOrder(player)).toEqual(['Chefe', 'Okro', 'Faca', 'Zath', 'Pistoleiro']);

    await button(gm, 'Menu').click();
    await button(gm, 'Abrir meu lugar em outro aparelho').click();
    const gmPhone = await stagehand.visit(await dialog(gm).getByRole('textbox').inputValue(), phone);
    await openTab(gmPhone, 'Ordem');
    const [from, to] = [await centreOf(grip(gmPhone, 'Zath')), await centreOf(grip(gmPhone, 'Chefe'))];
    const finger = await gmPhone.context().newCDPSession(gmPhone);
    await finger.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [from] });
    for (let step = 1; step <= 10; step += 1) {
      const touchPoints = [{ x: from.x, y: from.y + ((to.y - from.y) * step) / 10 }];
      await finger.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints });
    }
    await roomAtTheTop(gmPhone);
    await finger.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await expect.poll(() => namesInOrder(player)).toEqual(['Zath', 'Chefe', 'Okro', 'Faca', 'Pistoleiro']);
    expect(await order(player).locator('[aria-current=true]').textContent()).toContain('Okro');
  },
);

browserTest(
  'the GM overrules, undoes, pauses and ends a fight, and the player reads each change',
  async (stagehand) => {
    const { gm, players } = await gather(stagehand, 'd20 Espacial', ['Okro'], {
      device: { ...phone, viewport: { width: 1200, height: 800 } },
    });
    const { Okro: player } = players;
    /** The GM's next click names what their own screen shows, so both screens must have caught up. */
    const bothRead = (text: string) => Promise.all([gm, player].map((page) => waiting(page, text)));
    const reads = (text: string | RegExp) => log(player).getByText(text).last().waitFor();
    await startInAgreedOrder(gm);

    await openFighter(gm, 'Okro');
    await dialog(gm).getByText('Números, iniciativa e turno').click();
    await dialog(gm).getByLabel('Motivo').fill('caiu da passarela');
    await dialog(gm).getByRole('spinbutton', { name: 'Pontos de vida' }).fill('15');
    await button(dialog(gm), 'Aplicar: pontos de vida').click();
    await reads('20 → 15');
    await reads('caiu da passarela');
    await dialog(gm).getByRole('spinbutton', { name: 'Metros' }).fill('5');
    await button(dialog(gm), 'Aplicar: metros').click();
    await player.getByText('5 de 20 m').waitFor();

    await button(dialog(gm), 'Condições').click();
    await dialog(gm).getByLabel('Nome ou motivo').fill('mira apoiada');
    await dialog(gm).getByLabel('Uma rolagem').check();
    await dialog(gm).getByRole('spinbutton', { name: 'Modificador' }).fill('2');
    await button(dialog(gm), 'Aplicar condição').click();
    await reads('O mestre dá a Okro: mira apoiada');
    await closeDialog(gm);

    await attack(player);
    await reads('+2 mira apoiada');
    await button(gm, 'Controles do mestre').click();
    await button(dialog(gm), 'Faca').click();
    await bothRead('Faca');

    await button(gm, /^Desfazer: /).click();
    await bothRead('Chefe');
    await button(gm, /^Desfazer: /).click();
    await bothRead('Okro: 2 ações');
    await reads('Desfeito pelo mestre');
    await button(gm, 'Refazer').click();
    await bothRead('Chefe');
    await button(gm, 'Pular…').click();
    await button(dialog(gm), 'Pular mesmo assim').click();
    await bothRead('Zath');

    await openFighter(gm, 'Okro');
    await dialog(gm).getByText('Números, iniciativa e turno').click();
    await button(dialog(gm), 'Dar o turno').click();
    await dialog(gm).getByText('Okro não tem mais turno nesta rodada').waitFor();
    await button(dialog(gm), 'Dar o turno').click();
    await bothRead('Okro');
    await button(gm, 'Controles do mestre').click();
    await button(dialog(gm), 'Pausar').click();
    await bothRead('Luta pausada');
    expect(await button(actions(player), 'Atacar').count()).toBe(0);
    await button(gm, 'Tirar da pausa').click();

    await button(gm, 'Controles do mestre').click();
    await button(dialog(gm), 'Vence o Lado A').click();
    await waiting(player, 'Vitória de Okro e Zath');
    await button(gm, 'Controles do mestre').click();
    await button(dialog(gm), 'Retomar esta luta').click();
    await bothRead('ações');
    await button(gm, /^Desfazer: /).click();
    await button(gm, 'Nova luta, com o dano').click();
    await waiting(player, 'Aguardando o mestre começar');
    await order(player).getByText('15/20').waitFor();
  },
);

browserTest(
  'asked tests, blind rolls, whispers and veiled numbers reach only those they are for',
  async (stagehand) => {
    const { gm, players } = await gather(stagehand, 'd20 Espacial', ['Okro', 'Zath']);
    const { Okro: ana, Zath: bia } = players;

    await button(gm, 'Controles do mestre').click();
    await button(dialog(gm), 'Pedir teste').click();
    await dialog(gm).getByLabel('Perícia', { exact: true }).fill('Percepção');
    await dialog(gm).getByRole('radio', { name: 'Destreza' }).check();
    await button(dialog(gm), 'Pedir teste').click();
    for (const player of [ana, bia]) await button(actions(player), /^Rolar teste/).click();
    await expect
      .poll(() =>
        log(gm)
          .getByText(/^Teste -?\d+ = d20/)
          .count(),
      )
      .toBe(2);

    for (const player of [ana, bia]) await openTab(player, 'Registro');
    await button(ana, 'Sussurro ou rolagem secreta').click();
    await ana.getByLabel('Mensagem').fill('eu escondo a chave');
    await button(ana, 'Enviar').click();
    await log(gm).getByText('eu escondo a chave').waitFor();
    await ana.getByLabel('Quem recebe').selectOption('blind');
    await ana.getByLabel('Mensagem').fill('/r d100 sorte');
    await button(ana, 'Enviar').click();
    await log(ana).getByText('rola às cegas').waitFor();
    expect(await log(ana).innerText()).not.toContain('d100');
    await button(log(gm), 'Revelar').click();
    await log(bia).getByText('Ana rola d100').waitFor();
    expect(await log(bia).innerText()).not.toContain('eu escondo a chave');

    await bia.getByLabel('Mensagem').fill('4d6min3');
    await button(bia, 'Enviar').click();
    await bia.getByText('caractere 4').waitFor();
    expect(await bia.getByLabel('Mensagem').inputValue()).toBe('4d6min3');

    await openFighter(gm, 'Chefe');
    await button(dialog(gm), 'Controle').click();
    await dialog(gm)
      .getByRole('switch', { name: /^Números ocultos/ })
      .click();
    await openTab(bia, 'Ordem');
    await order(bia)
      .getByRole('button', { name: /^Chefe Sem um arranhão/ })
      .waitFor();
  },
);
