import { expect } from 'vitest';
import { gather as seatBots, punch, sturdy } from '../server/support.ts';
import { browserTest, button, dialog, doneLoading, laptop, phone } from '../support/browser.ts';
import { actions, log, openDuel, openTab, stage, strip } from './group.ts';
import { inspect, smallPhone } from './inspect.ts';

browserTest('the chat box shows how it reads a line, and a whisper leaves a mark', async (stagehand) => {
  const { gm, open } = await openDuel(stagehand);
  const [ana, bia] = [await open('ana', smallPhone), await open('bia')];
  await openTab(ana, 'Registro');
  for (const line of ['/msg Bia segredo', '1d20 ataque +5']) {
    await ana.getByLabel('Mensagem').fill(line);
    await button(ana, 'Enviar').click();
  }
  await inspect(ana, 'chat-unclear');
  await button(ana, 'Rolar 1d20+5, com o rótulo “ataque”').click();
  expect(await gm.event('rolled')).toMatchObject({ expression: '1d20+5', label: 'ataque' });

  await ana.getByLabel('Mensagem').fill('/w Bia segredo');
  await ana.getByText('Sussurrar para Bia').waitFor();
  await button(ana, 'Enviar').click();
  expect(await gm.event('said')).toMatchObject({ text: 'segredo', private: true });
  const unread = bia.getByRole('navigation').getByRole('button', { name: /Sussurro não lido/ });
  await unread.waitFor();
  await inspect(bia, 'unread');
  await unread.click();
  await log(bia).getByText('segredo', { exact: true }).waitFor();
  await unread.waitFor({ state: 'detached' });
});

browserTest('a secret test stays secret when the turn arrives under its dialog', async (stagehand) => {
  const { table, keys, gm, ana } = await seatBots(stagehand.server, {
    ruleset: 'space-d20',
    fighters: [{ name: 'Guarda', side: 'B', sheet: { hp: 9 } }],
  });
  await ana.do({ type: 'addFighters', fighters: [{ name: 'Tuk', side: 'A', sheet: { hp: 9 } }] });
  await gm.do({ type: 'start', initiative: 'agreed' });
  const page = await stagehand.visit(`/t/${table.id}#${keys.ana}`, phone);
  await openTab(page, 'Fichas');
  await button(page, 'Teste').click();
  await dialog(page).getByLabel('Só o mestre').check();
  await gm.do({ type: 'end', prompt: gm.prompt.number });
  await dialog(page).getByText('Chegou a sua vez').waitFor();
  expect(await button(dialog(page), /^Rolar teste/).isDisabled()).toBe(true);
  await inspect(page, 'test-overtaken');

  await ana.do({ type: 'end', prompt: gm.prompt.number });
  await button(dialog(page), 'Rolar teste').click();
  expect(await gm.event('tested')).toMatchObject({ private: true });
  await openTab(page, 'Mesa');
  await stage(page).getByText('Só o mestre vê o resultado').waitFor();
});

browserTest('two players and then NPCs make one group, and a saved encounter loads hidden', async (stagehand) => {
  const { table, keys, gm, ana, bia, settled } = await seatBots(stagehand.server);
  await ana.do({ type: 'addFighters', fighters: [{ name: 'Kael', side: 'A', sheet: sturdy }] });
  await bia.do({ type: 'addFighters', fighters: [{ name: 'Mira', side: 'B', sheet: sturdy }] });
  const page = await stagehand.visit(`/t/${table.id}#${keys.gm}`, phone);
  // Leaving the tab ends the forecast's worker, and a request cut off with it never counts as finished.
  await doneLoading(page);
  await openTab(page, 'Ordem');
  await button(page, '+ Combatente').click();
  await button(dialog(page), '×4').click();
  await inspect(page, 'add-gathers');
  await button(dialog(page), 'Adicionar Nix').click();
  await gm.until(({ view }) => view.fight.order.length === 6);
  expect(
    Object.values(gm.view.fight.fighters)
      .map(({ side }) => side)
      .join(''),
  ).toBe('AABBBB');
  await openTab(page, 'Mesa');
  await expect.poll(() => strip(page).getByRole('button').count()).toBe(6);
  await inspect(page, 'sides');

  await openTab(page, 'Fichas');
  await button(page, 'Guardar NPCs como encontro').click();
  await dialog(page).getByRole('textbox').fill('Cilada');
  await button(dialog(page), /^Guardar/).click();
  await openTab(page, 'Ordem');
  await button(page, '+ Combatente').click();
  await dialog(page).getByText('Segredos e mais opções').click();
  await dialog(page)
    .getByRole('switch', { name: /^Oculto/ })
    .click();
  await button(dialog(page), /^Adicionar Cilada/).click();
  await gm.until(({ view }) => view.fight.order.length === 10);
  await settled();
  expect(ana.view.fight.order).toHaveLength(6);
});

browserTest('a player’s save keeps what the GM changed while the builder was open', async (stagehand) => {
  const { gm, kael, open } = await openDuel(stagehand);
  const ana = await open('ana');
  await openTab(ana, 'Fichas');
  await button(ana, 'Editar ficha').click();
  await dialog(ana).getByLabel('Agilidade', { exact: true }).fill('6');
  const sheet = { attributes: { ...sturdy.attributes, FOR: 1 }, weapons: [{ kind: 'knife' }] };
  await gm.do({ type: 'editFighter', fighter: kael, name: 'Kael', side: 'C', sheet });
  await dialog(ana).getByText('Alguém salvou mudanças').waitFor();
  await inspect(ana, 'builder-overtaken');
  const { seq } = gm;
  await button(dialog(ana), 'Salvar').click();
  await gm.until((client) => client.seq > seq);
  expect(gm.view.fight.fighters[kael]).toMatchObject({
    side: 'C',
    sheet: { attributes: { FOR: 1, AGI: 6 }, weapons: [{ kind: 'knife' }] },
  });
});

browserTest('a long narration can be read whole on a phone', async (stagehand) => {
  const { ana, mira, open } = await openDuel(stagehand);
  const narration = `${'Kael avança pela viela molhada, medindo cada passo. '.repeat(30)}Fim do post.`;
  await ana.do({ type: 'attack', prompt: ana.prompt.number, target: mira, with: 'fist', narration });
  const bia = await open('bia', smallPhone);
  await button(actions(bia), /^Esquivar/).waitFor();
  await inspect(bia, 'long-post');
  await button(bia, 'Ler o lance inteiro').click();
  await dialog(bia).getByText('Fim do post.').waitFor();
  await inspect(bia, 'long-post-whole');
});

browserTest('setting the device’s clock does not move the timer', async (stagehand) => {
  const { open } = await openDuel(stagehand, { timer: 3600 });
  const ana = await open('ana', laptop);
  await ana.clock.install();
  await ana.reload();
  await ana.getByRole('timer').waitFor();
  await ana.clock.setSystemTime(Date.now() + 1_800_000);
  await ana.clock.runFor(2000);
  expect(await ana.getByRole('timer').innerText()).toMatch(/^5\d:/);
});

browserTest('a GM is told of a player who took the side of hidden NPCs, and moves them', async (stagehand) => {
  const { table, keys, gm, ana, bia } = await seatBots(stagehand.server, {
    fighters: [{ name: 'Nix', side: 'B', sheet: sturdy, hidden: true }],
  });
  await ana.do({ type: 'addFighters', fighters: [{ name: 'Kael', side: 'A', sheet: sturdy }] });
  const mira = `f${await bia.do({ type: 'addFighters', fighters: [{ name: 'Mira', side: 'B', sheet: sturdy }] })}`;
  const page = await stagehand.visit(`/t/${table.id}#${keys.gm}`, smallPhone);
  await page.getByText('No lado de NPCs ocultos: Mira.').waitFor();
  await inspect(page, 'strays');
  await button(page, 'Passar para o Lado A').click();
  await gm.until(({ view }) => view.fight.fighters[mira]?.side === 'A');
});

browserTest('on a small phone the GM reads both posts above the verdict', async (stagehand) => {
  const { gm, ana, bia, mira, settled, open } = await openDuel(stagehand);
  await gm.do({ type: 'configure', options: { pace: 'forum' } });
  await ana.do({ ...punch(ana, mira), aim: 'ombro', narration: 'Soco o ombro dela. '.repeat(12) });
  await settled();
  await bia.do({ type: 'defend', prompt: bia.prompt.number, with: 'absorb', narration: 'Aguento firme.' });
  const page = await open('gm', smallPhone);
  await actions(page).getByText('Mira: Aguento firme.').waitFor();
  await inspect(page, 'verdict');
  await button(actions(page), 'Confirmar').click();
  await gm.event('judged');
});
