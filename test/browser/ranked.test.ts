import type { Locator } from 'playwright-core';
import { expect } from 'vitest';
import { challenge, fighterOf, found, surrender } from '../community/support.ts';
import { browserTest, button, dialog, doneLoading, laptop } from '../support/browser.ts';
import { actions, closeDialog, forgetLostConnections, log, openTab, stage } from './group.ts';
import { inspect, smallPhone } from './inspect.ts';

browserTest(
  'a ranked duel hides what is locked, and its result is contested, then made final',
  async ({ server, visit }) => {
    const { id, founder, visitor, ana, bia } = await found(server);
    const table = await challenge(ana, bia);
    const [winner, loser] = await Promise.all([ana.sit(table), bia.sit(table)]);
    const [player, referee] = await Promise.all([
      visit(`/t/${table}#${bia.key}`, smallPhone),
      visit(`/t/${table}#${founder.key}`, laptop),
    ]);
    await Promise.all([stage(player).waitFor(), stage(referee).waitFor()]);
    await openTab(referee, 'Fichas');
    await referee.getByText('Este duelo vale para a classificação').waitFor();
    expect(await button(referee, /Combatente|Editar/).count()).toBe(0);
    await button(referee, 'Convidar').click();
    await dialog(referee).getByRole('textbox', { name: 'Link para assistir' }).waitFor();
    expect(await dialog(referee).getByRole('textbox').count()).toBe(1);
    await closeDialog(referee);
    await openTab(referee, 'Registro');

    const { watch } = await visitor.card(table);
    const streamer = await visit(`/t/${table}#${watch}`, smallPhone);
    const emblem = (within: Locator) =>
      within
        .locator('.avatar')
        .first()
        .evaluate((avatar) => avatar.style.getPropertyValue('--emblem'));
    const forum = await visit(`/c/${id}#${visitor.key}`);
    const kaels = await emblem(forum.getByRole('listitem').filter({ hasText: 'Kael' }));
    await forum.close();
    await button(streamer, 'Menu').click();
    await dialog(streamer).getByText('Overlay para o OBS').click();
    const overlay = await dialog(streamer).getByRole('textbox', { name: 'Overlay para o OBS' }).inputValue();
    await inspect(streamer, 'ranked-overlay-link');
    await streamer.goto(overlay);
    await streamer.locator('.overlay').getByText('Kael').first().waitFor();
    expect(await emblem(streamer.locator('.overlay'))).toBe(kaels);
    await streamer.close();

    if (winner.prompt.fighter === fighterOf(winner)) await winner.do({ type: 'pass', prompt: winner.prompt.number });
    await button(actions(player), 'Atacar').click();
    await button(dialog(player), 'Rolar ataque').waitFor();
    expect(await button(dialog(player), /Situação/).count()).toBe(0);
    await closeDialog(player);

    await surrender(loser, winner);
    expect(winner.view.fight.fighters[fighterOf(winner) ?? ''].side).toBe(winner.view.fight.winner);
    await button(actions(player), 'Contestar').waitFor();
    await inspect(player, 'ranked-result');
    await button(actions(player), 'Contestar').click();
    await dialog(player).getByLabel('O que houve de errado?').fill('Toquei sem querer.');
    await inspect(player, 'ranked-contest');
    await button(dialog(player), 'Chamar um árbitro').click();
    await log(referee).getByText('Toquei sem querer.').waitFor();
    await actions(player).getByText('Resultado contestado').waitFor();
    expect(await actions(player).locator('.primary').count()).toBe(0);
    await inspect(referee, 'ranked-referee');
    await button(actions(referee), 'Confirmar o resultado').click();

    await actions(player).getByText('O resultado é definitivo').waitFor();
    await inspect(player, 'ranked-final');
    expect(await actions(player).getByRole('link', { name: 'Voltar a Submundo' }).getAttribute('href')).toBe(
      `/c/${id}`,
    );
    expect(await button(referee, /^Desfazer/).count()).toBe(0);
    await expect.poll(() => visitor.ranking()).toEqual(['Kael 1-0', 'Mira 0-1']);

    await founder.do({ type: 'annul', table });
    await player.getByRole('status').getByText('Duelo anulado').first().waitFor();
    expect(await actions(player).getByText('O resultado é definitivo').count()).toBe(0);
  },
);

browserTest('a confirmation made offline waits under its own name', async (stagehand) => {
  const { ana, bia } = await found(stagehand.server);
  const table = await challenge(ana, bia);
  await surrender(await bia.sit(table), await ana.sit(table));
  const page = await stagehand.visit(`/t/${table}#${bia.key}`, smallPhone);
  await button(page, 'Confirmar o resultado').waitFor();
  await doneLoading(page);
  await page.context().setOffline(true);
  await page.locator('.offline').waitFor();
  await button(page, 'Confirmar o resultado').click();
  await page.getByText('Na fila: confirmar o resultado').waitFor();
  await page.context().setOffline(false);
  await page.getByText('Você confirmou.').waitFor();
  forgetLostConnections(stagehand.errors);
});
