import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { punch } from '../server/support.ts';
import { Ear } from '../support/audience.ts';
import { browserTest, button, dialog, laptop, screenshot } from '../support/browser.ts';
import { forgetLostConnections, openDuel, openTab } from './group.ts';
import { inspect, smallPhone } from './inspect.ts';

const cheering = (page: Page) => page.getByRole('region', { name: 'Torcida' });
const stream = (page: Page) => page.getByRole('log', { name: 'Conversa da plateia' });
const flip = (page: Page, name: string) => page.getByRole('switch', { name: new RegExp(`^${name}`) }).click();
const box = (page: Page) => page.getByLabel('Mensagem para a plateia');

browserTest('spectators pick a side and react, and the table and the overlay hear it', async (stagehand) => {
  const { table, keys, ana, mira, open } = await openDuel(stagehand, { estimate: false });
  const [fan, wide, player] = [
    await open('spectator', smallPhone),
    await open('spectator', laptop),
    await open('ana', smallPhone),
  ];
  const overlay = await stagehand.visit(`/t/${table.id}?overlay#${keys.spectator}`);
  await button(fan, 'Kael 0').click();
  await button(wide, 'Kael 1').waitFor();
  await fan.reload();
  await fan.getByRole('button', { name: 'Kael 1', pressed: true }).waitFor();
  await button(fan, 'Mira 0').click();
  await button(wide, 'Kael 0').click();
  await button(fan, 'Kael 1').waitFor();
  await overlay.getByText('Torcida: Kael 1 Mira 1').waitFor();
  await inspect(fan, 'audience-picking');
  await inspect(wide, 'audience-picking');

  const menu = await button(player, 'Menu').boundingBox();
  const heard = [player, overlay].map(async (page, index) => {
    await page.getByRole('img', { name: 'Reações da plateia: Pegou fogo 2' }).waitFor();
    await screenshot(page, `audience-heard-${index}`);
  });
  await button(fan, 'Pegou fogo').dblclick();
  await Promise.all(heard);
  expect(await button(player, 'Menu').boundingBox()).toEqual(menu);

  const flame = await button(fan, 'Pegou fogo').boundingBox();
  await ana.do(punch(ana, mira));
  await cheering(fan).getByText('Torcida: Kael 1 Mira 1 (com você)').waitFor();
  expect(await cheering(fan).getByRole('button').count()).toBe(5);
  expect(await button(fan, 'Pegou fogo').boundingBox()).toEqual(flame);
  await button(fan, 'Já era').click();
  await inspect(fan, 'audience-fighting');
});

browserTest('the GM opens the chat, a player chooses to read it, and a mute outlasts a reload', async (stagehand) => {
  const { table, open } = await openDuel(stagehand, { estimate: false });
  const [fan, gm, player] = [
    await open('spectator', smallPhone),
    await open('gm', laptop),
    await open('ana', smallPhone),
  ];
  expect(await button(fan, 'Plateia').count()).toBe(0);
  await openTab(gm, 'Pessoas');
  await flip(gm, 'A plateia pode conversar');
  await openTab(fan, 'Plateia');
  await (await Ear.spectator(stagehand.server, table, 'other')).say('Lu', 'Vai, Mira! '.repeat(8));

  await fan.getByLabel('Seu apelido').fill('Ana');
  await box(fan).fill('<b>buu</b>');
  await button(fan, 'Enviar').click();
  await fan.getByText('Esse apelido lembra alguém').waitFor();
  await fan.getByLabel('Seu apelido').fill('Zé');
  await fan.reload();
  await openTab(fan, 'Plateia');
  await stream(fan).getByText('Vai, Mira!').waitFor();
  await button(fan, 'Enviar').click();
  await stream(gm).getByText('<b>buu</b>').waitFor();
  await expect.poll(() => box(fan).inputValue()).toBe('');
  await inspect(fan, 'audience-chat');

  await openTab(player, 'Pessoas');
  await player.getByRole('heading', { name: 'Plateia' }).waitFor();
  expect(await stream(player).count()).toBe(0);
  await flip(player, 'Ler a conversa da plateia');
  await stream(player).getByText('<b>buu</b>').waitFor();
  await inspect(player, 'audience-player');

  await button(gm, 'Silenciar Zé').click();
  await button(dialog(gm), 'Silenciar Zé').click();
  await stream(player).getByText('<b>buu</b>').waitFor({ state: 'detached' });
  await fan.reload();
  await cheering(fan).getByText('O mestre silenciou você.').waitFor();
  await inspect(gm, 'audience-gm');
  await button(gm, 'Liberar Zé').click();
  await button(fan, 'Amei').waitFor();

  await openTab(fan, 'Plateia');
  await flip(gm, 'A plateia pode torcer');
  await fan.getByRole('region', { name: 'Palco' }).waitFor();
  expect([await cheering(fan).count(), await button(fan, 'Plateia').count()]).toEqual([0, 0]);
});

browserTest('a line that cannot be sent offline is kept, and casts no doubt on the nickname', async (stagehand) => {
  const { gm, open } = await openDuel(stagehand, { estimate: false });
  await gm.do({ type: 'configure', settings: { audienceChat: true } });
  const fan = await open('spectator', smallPhone);
  await openTab(fan, 'Plateia');
  await fan.getByLabel('Seu apelido').fill('Zé');
  await box(fan).fill('Vai!');
  await button(fan, 'Enviar').click();
  await expect.poll(() => box(fan).inputValue()).toBe('');

  await fan.context().setOffline(true);
  await fan.locator('.offline').waitFor();
  await box(fan).fill('Alô?');
  await button(fan, 'Enviar').click();
  await fan.getByText('O servidor não respondeu').waitFor();
  expect([await fan.getByLabel('Seu apelido').count(), await box(fan).inputValue()]).toEqual([0, 'Alô?']);
  forgetLostConnections(stagehand.errors);
});
