import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { browserTest, button, dialog, laptop, screenshot } from '../support/browser.ts';
import { actions, attack, closeDialog, gather, join, log, openTab, stage, startInAgreedOrder } from './group.ts';
import { inspect, inspectDialog, smallPhone } from './inspect.ts';

const portraitOn = (page: Page) => page.locator('.avatar img').first();
const sizeOf = (page: Page) =>
  portraitOn(page).evaluate(async (image: HTMLImageElement) => {
    await image.decode();
    return [image.naturalWidth, image.naturalHeight];
  });

browserTest(
  'a portrait reaches other screens, another table through the library, and an archive',
  async (stagehand) => {
    const { server, visit, origin } = stagehand;
    const { gm, players, watcher } = await gather(stagehand, 'Sons of Freedom', ['Kael'], { device: laptop });
    const page = players.Kael;
    const photo = await gm.screenshot();
    await openTab(page, 'Fichas');
    await button(page, 'Editar ficha').click();
    const file = dialog(page).locator('[type=file]');
    const svg = Buffer.from('<svg xmlns="http://www.w3.org/2000/svg"/>');
    await file.setInputFiles({ name: 'drawing.svg', mimeType: 'image/svg+xml', buffer: svg });
    await page.getByText('Não deu para ler esta imagem').waitFor();
    await file.setInputFiles({ name: 'photo.png', mimeType: 'image/png', buffer: photo });
    await dialog(page).locator('.avatar img').waitFor();
    await inspect(page, 'builder-d6');
    await button(dialog(page), 'Salvar').click();

    expect(await sizeOf(gm)).toEqual([192, 192]);
    const picture = await portraitOn(gm).getAttribute('src');
    await watcher.until(({ view }) => Object.values(view.fight.fighters).some(({ portrait }) => portrait));
    expect(JSON.stringify(watcher.view)).not.toContain('base64');

    await button(page, 'Guardar ou exportar').click();
    await button(dialog(page), 'Guardar na biblioteca').click();
    await page.getByRole('dialog').waitFor({ state: 'detached' });
    const other = await server.createTable();
    await page.goto(`${origin}/t/${other.id}#${await server.join(other, 'Ana')}`);
    await button(page, 'Trazer meu personagem').first().click();
    await button(page.getByRole('region', { name: 'Meus personagens' }), 'Adicionar Kael').click();
    expect(await portraitOn(await visit(`/t/${other.id}#${other.keys.spectator}`)).getAttribute('src')).toBe(picture);

    const archive = await server.get(`/api/tables/${other.id}/archive`, other.keys.gm);
    const { body: copy } = await server.request('POST', '/api/tables/import', { body: archive.body });
    expect(await portraitOn(await visit(`/t/${copy.id}#${copy.keys.gm}`)).getAttribute('src')).toBe(picture);
  },
);

browserTest('a tap on the sheet rolls, and asks first when it would cost an action', async (stagehand) => {
  const sheet = { hp: 9, level: 2, attributes: { FOR: 2 }, skills: [{ name: 'atletismo', rank: 1 }] };
  const table = await stagehand.server.createTable({
    ruleset: 'space-d20',
    fighters: [
      { name: 'Huu', side: 'A', sheet, claimable: true },
      { name: 'Boneco', sheet },
    ],
  });
  const gm = await stagehand.server.connect(table, table.keys.gm);
  const page = await join(stagehand, `/t/${table.id}#${table.keys.player}`, 'Ana', smallPhone);
  async function bonusOfTest(count: number) {
    const tests = () => gm.events.filter((event) => event.type === 'tested');
    await gm.until(() => tests().length === count);
    const { roll } = tests()[count - 1];
    return roll && roll.total - roll.dice[0][1];
  }
  await button(page, 'Jogar com Huu').click();
  await openTab(page, 'Fichas');

  await button(page, 'Rolar Força 2').click();
  expect(await bonusOfTest(1)).toBe(2);
  await page
    .getByRole('alert')
    .filter({ hasText: /Huu.*Força.*\d/ })
    .waitFor();
  await inspect(page, 'sheet-rolled');

  await button(page, 'Rolar Atletismo 1').click();
  await dialog(page).getByText('Escolha o atributo').waitFor();
  await dialog(page).getByRole('radio', { name: 'Força' }).check();
  await button(dialog(page), /^Rolar/).click();
  expect(await bonusOfTest(2)).toBe(5);

  await gm.do({ type: 'start', initiative: 'agreed' });
  await openTab(page, 'Mesa');
  await button(actions(page), 'Encerrar turno').waitFor();
  await openTab(page, 'Fichas');
  await button(page, 'Rolar Força 2').click();
  await dialog(page).getByText('ação padrão').waitFor();
  await button(dialog(page), /^Rolar/).click();
  expect(await bonusOfTest(3)).toBe(2);
  expect(gm.view.fight.turn?.left.standard).toBe(1);

  await button(page, 'Editar ficha').click();
  await button(dialog(page), 'Adicionar: Habilidade ou item').click();
  await inspectDialog(page, 'builder-d20', 'Habilidades e itens');
  await button(page, 'Editar ficha').click();
  const drafted = page.getByRole('group', { name: 'Habilidade ou item 1' });
  await drafted.waitFor();
  await button(page, 'Descartar rascunho').click();
  await drafted.waitFor({ state: 'detached' });
});

browserTest("a tap explains a modifier, a weapon or a GM's condition", async (stagehand) => {
  const weapons = [{ kind: 'custom', name: 'Chicote', effects: { attack: 3, shocks: true } }];
  const sheet = { attributes: { FOR: 5 }, implants: ['reflexes'], weapons };
  const fighters = ['A', 'B'].map((side) => ({ name: `Robô ${side}`, side, sheet }));
  const table = await stagehand.server.createTable({ fighters, options: { wounds: 'stack' } });
  const bot = await stagehand.server.connect(table, table.keys.gm);
  const page = await stagehand.visit(`/t/${table.id}#${table.keys.gm}`);
  await startInAgreedOrder(page);
  await bot.do({ type: 'addCondition', fighter: 'f1', name: 'mira', modifiers: [{ on: 'attack', value: 2 }] });
  await attack(page);

  await button(stage(page), /^\+1 reflexos/).click();
  await dialog(page).getByText('Não contou nesta rolagem: só após o primeiro ataque.').waitFor();
  await inspectDialog(page, 'term', 'Cérebro: +1 em ataque, esquiva e fuga');

  async function explained(within: typeof log, name: string) {
    await button(within(page), name).click();
    const text = await dialog(page).innerText();
    await closeDialog(page);
    return text;
  }
  const whip = await explained(log, '+3 Chicote');
  expect(whip).toContain('Robô A: +3 no ataque. Dá choque: −1 de AGI e de RES.');
  expect(whip).not.toContain('Condição criada na mesa');
  const aim = await explained(stage, '+2 mira');
  expect(aim).toMatch(/Robô A: \+2 em ataque[^]*Condição criada na mesa/);
  expect(aim).not.toContain('Arma especial');
  expect(await log(page).locator('[data-term]:not([tabindex="-1"])').count()).toBe(0);
  await inspect(page, 'terms');

  await button(page, 'Regras').click();
  await dialog(page).getByText('Críticos e condições').click();
  await dialog(page).getByText('Acumulam (vale nesta mesa)').scrollIntoViewIfNeeded();
  await inspectDialog(page, 'rules-d6', 'Quem acumula 10 de dano');
});

browserTest('the rules open from the home page, in English too', async ({ visit }) => {
  const page = await visit('/', smallPhone);
  await button(page, 'Treinar contra o computador').click();
  await dialog(page).getByLabel('d20 Espacial').check();
  await button(page, 'Ler as regras').click();
  await inspectDialog(page, 'rules-d20', '3D&T Alpha');
  await button(page, 'Fechar').click();
  await button(page, 'English').click();
  // The system that was chosen last is still chosen.
  await button(page, 'Create a table').click();
  await button(page, 'Read the rules').click();
  await dialog(page).getByText('Attack and defence').click();
  await dialog(page).getByText('The test passes on 15 or more.').scrollIntoViewIfNeeded();
  await screenshot(page, 'rules-d20-english');
});
