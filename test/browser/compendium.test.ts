import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { claws, fileOf, sonsEntries, spaceEntries } from '../compendium/support.ts';
import { browserTest, button, dialog, laptop, type Stagehand } from '../support/browser.ts';
import { actions, closeDialog, join, openTab, stage, strip } from './group.ts';
import { inspect, smallPhone } from './inspect.ts';

const field = (page: Page, label: string) => dialog(page).getByLabel(label, { exact: true });
const rolls = (page: Page) => page.getByRole('region', { name: 'Rolagens desta ficha' });
const panel = (page: Page) => page.getByRole('dialog', { name: 'Compêndio' });

async function openCompendium(page: Page) {
  await button(page, 'Menu').click();
  await button(dialog(page), 'Compêndio').click();
  await button(panel(page), 'Baixar arquivo').waitFor();
}

async function setUp(stagehand: Stagehand, request: object, device: object = smallPhone) {
  const table = await stagehand.server.createTable(request);
  const other = await stagehand.server.connect(table, table.keys.gm);
  const gm = await stagehand.visit(`/t/${table.id}#${table.keys.gm}`, device);
  await openCompendium(gm);
  return { gm, other, seat: (name = 'Ana') => join(stagehand, `/t/${table.id}#${table.keys.player}`, name, device) };
}

async function save(page: Page) {
  const open = await page.getByRole('dialog').count();
  await button(dialog(page), 'Salvar').click();
  await expect.poll(() => page.getByRole('dialog').count()).toBeLessThan(open);
}

async function begin(gm: Page, kind: string, fields: Record<string, string>) {
  await button(panel(gm), `Adicionar: ${kind}`).click();
  await gm.getByRole('dialog', { name: kind }).waitFor();
  for (const [label, value] of Object.entries(fields)) await field(gm, label).fill(value);
}

async function openBuilder(page: Page) {
  await button(page, 'Trazer meu personagem').first().click();
  await button(dialog(page), 'Criar ficha').click();
  await page.getByRole('dialog', { name: 'Nova ficha' }).waitFor();
  await field(page, 'Nome').first().fill('Rex');
}

async function pick(page: Page, list: string, name: string) {
  await dialog(page)
    .locator('summary', { hasText: `${list} da casa` })
    .click();
  await button(dialog(page), new RegExp(`^${name} `)).click();
}

browserTest('on phones, a GM writes house content and a player builds and fights with it', async (stagehand) => {
  const { gm, other, seat } = await setUp(stagehand, { fighters: [{ name: 'Boneco', sheet: {} }] });
  await inspect(gm, 'compendium-empty');
  await begin(gm, 'Ocupação', { Nome: 'Capanga', 'Ajuste de FOR': '2' });
  await save(gm);
  await begin(gm, 'Implante', { Nome: 'Garras', 'Golpes de braço': '3', 'Descrição (opcional)': 'Retráteis.' });
  await field(gm, 'Braços').check();
  await inspect(gm, 'compendium-implant');
  await save(gm);
  await begin(gm, 'Arma', { Nome: 'Chicote', 'Bônus de ataque': '5' });
  await field(gm, 'Usa a força do braço').check();
  await save(gm);
  await begin(gm, 'Condição', { Nome: 'Envenenado', 'Dano por turno': '2' });
  await save(gm);
  await button(panel(gm), 'Mudar limites').click();
  await field(gm, 'Pontos').fill('21');
  await inspect(gm, 'compendium-limits');
  await save(gm);
  await inspect(gm, 'compendium-list');

  const ana = await seat();
  await openBuilder(ana);
  await pick(ana, 'Ocupações', 'Capanga');
  await dialog(ana).locator('summary', { hasText: 'Braços' }).click();
  await dialog(ana)
    .getByRole('checkbox', { name: /^Garras/ })
    .check();
  await pick(ana, 'Armas', 'Chicote');
  await rolls(ana).getByText('Chicote: d6+14').waitFor();
  await rolls(ana).getByText('Gastou 20 pontos; a casa dá 21.').waitFor();
  await inspect(ana, 'compendium-builder');
  await save(ana);
  await expect.poll(() => ana.getByRole('dialog').count()).toBe(0);

  await button(ana, 'Menu').click();
  await button(dialog(ana), 'Regras').click();
  await dialog(ana).getByText('Implantes da casa').last().click();
  await dialog(ana)
    .getByRole('listitem')
    .filter({ hasText: /Da casa.*Retráteis/s })
    .scrollIntoViewIfNeeded();
  await inspect(ana, 'compendium-rules');
  await closeDialog(ana);
  await closeDialog(ana);

  await other.until(({ view }) => view.fight.order.length === 2);
  await other.do({ type: 'start', initiative: 'agreed', order: other.view.fight.order.toReversed() });
  await button(actions(ana), 'Atacar').click();
  await dialog(ana).getByRole('checkbox', { name: 'Garras' }).uncheck();
  await button(dialog(ana), 'Rolar ataque').click();
  await stage(ana).getByText('+5 Chicote').waitFor();
  await other.until(({ events }) => events.some(({ type }) => type === 'attacked'));
  expect(other.events.find(({ type }) => type === 'attacked')).toMatchObject({
    roll: { modifiers: [{ value: 6 }, { value: 5 }, { name: 'Garras', cancelled: 'undeclared' }] },
  });

  await closeDialog(gm);
  await closeDialog(gm);
  await openTab(gm, 'Fichas');
  await gm.getByText('Com ressalvas').waitFor();
  await openTab(gm, 'Mesa');
  await button(strip(gm), /Boneco/).click();
  await button(dialog(gm), /^Envenenado/).click();
  await other.until(({ view }) => view.fight.fighters.f1.conditions[0]?.damagePerTurn === 2);
});

browserTest('a species and its gear, from the forms to a sheet and to an import', async (stagehand) => {
  const compendium = fileOf(spaceEntries.filter(({ name }) => name !== 'Gel verde'));
  const { gm, other, seat } = await setUp(stagehand, { ruleset: 'space-d20', compendium });
  await begin(gm, 'Espécie', { Nome: 'Zathriano', 'Pontos de vida a mais': '3' });
  await button(dialog(gm), 'Adicionar: Bônus de atributo').click();
  await field(gm, 'Atributo').selectOption({ label: 'Destreza' });
  await field(gm, 'Valor').fill('4');
  await inspect(gm, 'compendium-species');
  await save(gm);
  await begin(gm, 'Item', { Nome: 'Gel azul', 'Cura (opcional)': '1d4', Usos: '2' });
  await inspect(gm, 'compendium-item');
  await save(gm);

  const ana = await seat();
  await openBuilder(ana);
  await pick(ana, 'Espécies', 'Okro');
  await pick(ana, 'Armas', 'Cuspidor de plasma');
  await rolls(ana).getByText('Cuspidor de plasma: d20+2').waitFor();
  await pick(ana, 'Espécies', 'Zathriano');
  await rolls(ana).getByText('Cuspidor de plasma: d20+4').waitFor();
  await pick(ana, 'Perícias', 'Jogatina');
  await pick(ana, 'Perícias', 'Jogatina');
  await pick(ana, 'Armaduras', 'Casco de quitina');
  await pick(ana, 'Itens', 'Gel azul');
  await field(ana, 'Usos').fill('1');
  await dialog(ana).locator('summary', { hasText: 'Espécies da casa' }).click();
  await inspect(ana, 'compendium-builder-d20');
  expect(await rolls(ana).locator('.problem').count()).toBe(0);
  await save(ana);
  await other.until(({ view }) => view.fight.order.length === 1);
  expect(Object.values(other.view.fight.fighters)[0].sheet).toMatchObject({
    species: 'Zathriano',
    hp: 15,
    attributes: { DES: 4 },
    extraAttributes: [{ name: 'Sorte', value: 0 }],
    skills: [{ name: 'Jogatina', rank: 1, attribute: 'Sorte' }],
    advantages: [],
    armour: { name: 'Casco de quitina', value: 4 },
    abilities: [{ name: 'Gel azul', healing: '1d4', uses: 1 }],
  });

  const bia = await seat('Bia');
  await button(bia, 'Trazer meu personagem').first().click();
  await dialog(bia).getByText('Importar', { exact: true }).click();
  await dialog(bia)
    .getByRole('textbox')
    .fill('Nome: Nix\nEspécie: Huu\nNível 1, FOR 1, DES 1, CON 1, PV 10\nArmas: cuspidor de plasma');
  await dialog(bia).getByText('já incluem os bônus de Huu').waitFor();
  await dialog(bia).getByRole('radio', { name: 'Falta somar' }).click();
  await button(dialog(bia), 'Constituição 2').scrollIntoViewIfNeeded();
  await inspect(bia, 'compendium-import');
});

browserTest('a GM who is overtaken keeps their typing, through a reload too', async (stagehand) => {
  const { gm, other } = await setUp(stagehand, { compendium: fileOf(sonsEntries) });
  await button(panel(gm), /^Garras de titânio/).click();
  await field(gm, 'Chute').fill('2');
  await other.do({ type: 'editCompendium', put: [{ id: 'e1', revision: 1, entry: { ...claws, dodge: 1 } }] });
  await dialog(gm)
    .getByText(/Outra pessoa salvou antes.*\+1 na esquiva/)
    .waitFor();
  await button(dialog(gm), 'Salvar').click();
  await dialog(gm).getByText('Outra pessoa mudou ou removeu').waitFor();
  await inspect(gm, 'compendium-overtaken');

  await gm.reload();
  await openCompendium(gm);
  await button(panel(gm), /^Garras de titânio/).click();
  expect(await field(gm, 'Chute').inputValue()).toBe('2');
  await button(dialog(gm), 'Manter a minha').click();
  await save(gm);
  await other.until(({ view }) => view.compendium.entries.e1.entry.kick === 2);

  await button(panel(gm), /^Dardo/).click();
  await button(dialog(gm), 'Remover do compêndio').click();
  await button(gm.getByRole('dialog', { name: 'Remover do compêndio' }), 'Remover do compêndio').click();
  await expect.poll(() => gm.getByRole('dialog').count()).toBe(2);
  expect(await panel(gm).innerText()).not.toContain('Dardo');
});

browserTest(
  'a file of 500 entries is opened, searched and downloaded, and a bad one is explained',
  async (stagehand) => {
    const { gm } = await setUp(stagehand, {}, laptop);
    const open = (entries: object[]) =>
      panel(gm)
        .getByLabel('Abrir arquivo')
        .setInputFiles({
          name: 'casa.json',
          mimeType: 'application/json',
          buffer: Buffer.from(JSON.stringify(fileOf(entries))),
        });
    await open([claws, { kind: 'implant', name: 'Rabo' }]);
    await panel(gm)
      .getByText(/^Entrada 2 do arquivo/)
      .waitFor();

    const more = Array.from({ length: 494 }, (_, index) => ({
      ...claws,
      name: `Peça ${index}`,
      note: 'Rara. '.repeat(30),
    }));
    await open([...sonsEntries, ...more]);
    await dialog(gm).getByText('O arquivo traz 500 entradas novas').waitFor();
    await button(dialog(gm), 'Trazer para o compêndio').click();
    await expect.poll(() => gm.getByRole('dialog').count(), { timeout: 30_000 }).toBe(2);
    await panel(gm).getByLabel('Buscar (500 de 500 entradas)').fill('peca 49');
    expect(await panel(gm).getByRole('group', { name: 'Implantes' }).getByRole('listitem').count()).toBe(5);
    await inspect(gm, 'compendium-search');

    const [download] = await Promise.all([gm.waitForEvent('download'), button(panel(gm), 'Baixar arquivo').click()]);
    const file = JSON.parse(readFileSync(await download.path(), 'utf8'));
    expect([file.format, file.version, file.entries.length]).toEqual(['rodada-compendium', 1, 500]);
  },
);

browserTest('a second tap on a house entry does not land on what its fold had covered', async (stagehand) => {
  const { seat } = await setUp(stagehand, { ruleset: 'space-d20', compendium: fileOf(spaceEntries) });
  const ana = await seat();
  await openBuilder(ana);
  await dialog(ana).locator('summary', { hasText: 'Perícias da casa' }).click();
  const entry = button(dialog(ana), /^Natação /);
  await entry.scrollIntoViewIfNeeded();
  // The new skill's bin comes to be at the right-hand end of this entry.
  await entry.dblclick({ position: { x: ((await entry.boundingBox())?.width ?? 0) - 30, y: 10 } });
  await rolls(ana).waitFor();
  expect(await field(ana, 'Níveis').count()).toBe(1);
});
