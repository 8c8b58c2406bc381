// A table with people at it, set up the way they would: by links and clicks.
import type { BrowserContextOptions, Locator, Page } from 'playwright-core';
import { expect } from 'vitest';
import { duel } from '../server/support.ts';
import { button, dialog, doneLoading, laptop, phone, type Stagehand } from '../support/browser.ts';
import type { Client } from '../support/server.ts';

export const actions = (page: Page) => page.getByRole('region', { name: 'Ações' });
export const stage = (page: Page) => page.getByRole('region', { name: 'Palco' });
export const log = (page: Page) => page.getByRole('region', { name: 'Registro' });
export const order = (page: Page) => page.getByRole('region', { name: 'Ordem de iniciativa' });
export const grip = (gm: Page, name: string) => button(gm, new RegExp(`^Mover ${name},`)).first();
export const strip = (page: Page) => page.getByRole('list', { name: 'Combatentes' });
export const waiting = (page: Page, text: string | RegExp) =>
  page.getByRole('status').filter({ hasText: text }).waitFor();
export const openTab = (page: Page, name: string) =>
  page
    .getByRole('navigation')
    .getByRole('button', { name: new RegExp(`^${name}`) })
    .click();
/** By text content, since a card has no inner text until the browser gets round to laying it out. */
export const namesInOrder = async (page: Page) =>
  (await order(page).getByRole('listitem').locator('strong').allTextContents()).map((name) =>
    name.replace(' (você)', '').trim(),
  );

export async function closeDialog(page: Page) {
  const open = await page.getByRole('dialog').count();
  await button(dialog(page), 'Fechar').click();
  await page
    .getByRole('dialog')
    .nth(open - 1)
    .waitFor({ state: 'detached' });
}

export async function openAlerts(page: Page) {
  await button(page, 'Menu').click();
  await button(dialog(page), 'Avisos').click();
  await page.getByRole('dialog', { name: 'Avisos' }).waitFor();
}

export async function linksOf(gm: Page) {
  await button(gm, 'Convidar').click();
  const player = await dialog(gm).getByRole('textbox', { name: 'Link para jogar' }).inputValue();
  const spectator = await dialog(gm).getByRole('textbox', { name: 'Link para assistir' }).inputValue();
  await closeDialog(gm);
  return { player, spectator };
}

export async function join({ visit }: Stagehand, link: string, name: string, device: BrowserContextOptions = phone) {
  const page = await visit(link, device);
  await page.getByLabel('Seu nome').fill(name);
  await button(page, 'Entrar na mesa').click();
  await stage(page).waitFor();
  return page;
}

async function takeMapAway(gm: Page) {
  await button(gm, 'Menu').click();
  await button(dialog(gm), 'Mapas').click();
  await button(dialog(gm), 'Tirar o mapa').click();
  await gm.getByRole('dialog').waitFor({ state: 'detached' });
}

/** From the home page. A system's name opens its first ready-made fight. */
export async function openExample(page: Page, name: string) {
  await button(page, 'Criar mesa').click();
  await dialog(page).getByRole('button', { name }).first().click();
}

/** Opens a system's example fight without its map, and seats a player for each of the `heroes`. */
export async function gather(
  stagehand: Stagehand,
  system: string,
  heroes: string[],
  { gmDevice = laptop, device = phone } = {},
) {
  const gm = await stagehand.visit('/', gmDevice);
  await openExample(gm, system);
  const links = await linksOf(gm);
  if (system === 'd20 Espacial') await takeMapAway(gm);
  const players: Record<string, Page> = {};
  for (const [index, hero] of heroes.entries()) {
    players[hero] = await join(stagehand, links.player, ['Ana', 'Bia'][index], device);
    await button(players[hero], `Jogar com ${hero}`).click();
    await waiting(players[hero], 'Aguardando o mestre começar');
  }
  const { pathname, hash } = new URL(links.spectator);
  // A bot in the audience tells the test what the server is waiting for.
  const watcher = await stagehand.server.connect({ id: pathname.slice(3) }, hash.slice(1));
  return { gm, links, players, watcher };
}

/** Ana's Kael against Bia's Mira, on Kael's turn. Each seat has a bot, and `open` puts it on a screen too. */
export async function openDuel({ server, visit }: Stagehand, settings?: object) {
  const party = await duel(server, settings);
  async function open(who: keyof typeof party.keys, device: BrowserContextOptions = phone) {
    const page = await visit(`/t/${party.table.id}#${party.keys[who]}`, device);
    await stage(page).waitFor();
    return page;
  }
  return { ...party, open };
}

export async function centreOf(locator: Locator) {
  const { x = 0, y = 0, width = 0, height = 0 } = (await locator.boundingBox()) ?? {};
  return { x: x + width / 2, y: y + height / 2 };
}

/** Reloads the page with a clock that stands still, but for `clock.runFor`. */
export async function stopTime(page: Page) {
  await page.clock.install();
  await page.reload();
  await actions(page).waitFor();
  await doneLoading(page);
  // The clock can only be stopped ahead, and a long jump would look like a lost connection.
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 10_000);
}

export type Group = Awaited<ReturnType<typeof gather>>;

export async function startInAgreedOrder(gm: Page) {
  await button(gm, 'Começar de outro jeito').click();
  await gm.getByLabel('Ordem combinada').check();
  await button(dialog(gm), 'Começar a luta').click();
  await gm.getByRole('dialog').waitFor({ state: 'detached' });
}

export async function attack(page: Page) {
  await button(actions(page), 'Atacar').click();
  await button(dialog(page), 'Rolar ataque').click();
}

/** Gives each prompt to the page of whoever must answer it, until the fight is over. */
export async function playToTheEnd(
  { gm, players, watcher }: Group,
  answer: (page: Page, kind: string) => Promise<void>,
  afterEach: () => Promise<void> = async () => {},
) {
  await watcher.until(({ view }) => view.fight.phase !== 'setup');
  while (watcher.view.fight.phase !== 'over' || watcher.prompt) {
    const { seq, prompt } = watcher;
    // Players are not told of a hidden NPC's prompt.
    const page = (prompt && !prompt.gm && players[watcher.view.fight.fighters[prompt.fighter].name]) || gm;
    if (prompt) await page.locator(`[data-prompt="${prompt.number}"][aria-busy=false]`).waitFor();
    await answer(page, prompt?.kind ?? 'hidden');
    await watcher.until((client) => client.seq > seq);
    await afterEach();
  }
}

export const canPress = async (page: Page, name: string) =>
  (await button(actions(page), name).getAttribute('aria-disabled')) !== 'true';

/** Every screen shows the faces and totals of the latest exchange. */
export async function expectSameExchange(pages: Page[], { events }: Client) {
  const attacked = events.findLast((event) => event.type === 'attacked');
  const last = events.findLast((event) => 'roll' in event);
  if (!attacked || (last?.type !== 'attacked' && last?.type !== 'defended')) return;
  const totals = [attacked, ...(last === attacked ? [] : [last])].map(({ roll }) => `${roll?.total}`);
  for (const page of pages) await expect.poll(() => stage(page).locator('.total').allInnerTexts()).toEqual(totals);
}

export async function expectVictory(pages: Page[], { events }: Client) {
  const [winner] = events.flatMap((event) => (event.type === 'fightEnded' ? event.winners : []));
  for (const page of pages) await waiting(page, new RegExp(`Vitória d[eo] (.*${winner.name}|Lado ${winner.side})`));
}

/** A browser logs each connection that fails, which is what these tests bring about. */
export const forgetLostConnections = (errors: string[]) =>
  errors.splice(
    0,
    Infinity,
    ...errors.filter((error) => !/WebSocket connection|Failed to load resource(?!.*status of 500)/.test(error)),
  );
