import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { charactersIn, kael, sample, samplePath, sons, space } from '../sheets/support.ts';
import { inspect, smallPhone } from './inspect.ts';
import { browserTest, button, dialog, phone, screenshot } from '../support/browser.ts';

async function openAdding(page: Page, label: string, source: string) {
  await button(page, 'Fichas').click();
  await button(page, label).last().click();
  await button(dialog(page), source).click();
}

async function downloaded(page: Page, label: string) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(dialog(page), label).click()]);
  return readFileSync(await download.path());
}

const chooseFile = (page: Page, buffer: Buffer) =>
  dialog(page).locator('input[type=file]').setInputFiles({ name: 'file', mimeType: 'text/plain', buffer });

browserTest(
  'a player goes from a pasted forum post to a roll, and takes the sheet away again',
  async ({ server, visit }) => {
    const table = await server.createTable();
    const page = await visit(`/t/${table.id}#${await server.join(table, 'Ana')}`, phone);
    await openAdding(page, 'Trazer meu personagem', 'Importar');
    const box = page.getByLabel('Cole a ficha');

    await box.fill(`${sample('ambiguous.txt')}Idade: 27`);
    await page.getByText('“super força” é nos braços ou nas pernas?').waitFor();
    expect(await button(page, 'Adicionar à mesa').isDisabled()).toBe(true);
    await button(page, 'Ver 1 pendência').click();
    await screenshot(page, 'import-question');
    await page.getByRole('radio', { name: 'Super força (pernas)' }).check();
    await expect.poll(() => button(page, 'Adicionar à mesa').isEnabled()).toBe(true);

    await box.fill(sample('kael.forum.txt').toString());
    await page.reload();
    await openAdding(page, 'Trazer meu personagem', 'Importar');
    await page.getByRole('region', { name: 'Kael' }).getByText('Proteção de aço').last().waitFor();
    await button(page, 'Adicionar à mesa').click();

    await button(page, 'Guardar ou exportar').click();
    await page.locator('textarea[aria-busy=false]').waitFor();
    expect(await charactersIn(sons, await page.getByLabel('Post para o fórum').inputValue())).toEqual([kael]);
    expect(await charactersIn(sons, await downloaded(page, 'Baixar JSON'))).toEqual([kael]);
    await screenshot(page, 'export');
    await button(page, 'Guardar na biblioteca').click();

    await button(page, 'Teste').click();
    await page.getByRole('radio', { name: 'Agilidade' }).check();
    await button(page, 'Rolar teste').click();
    await button(page, 'Mesa').click();
    await page.getByRole('img', { name: /^d6: \d$/ }).waitFor();
    await page.getByText('+4 AGI').first().waitFor();

    await openAdding(page, 'Trazer meu personagem', 'Biblioteca');
    await button(page.getByRole('region', { name: 'Meus personagens' }), 'Adicionar Kael').waitFor();
    await button(page, 'Adicionar Nix').waitFor();
    await screenshot(page, 'library-phone');
  },
);

browserTest('a GM carries a spreadsheet’s NPCs to another browser as an encounter', async ({ server, visit }) => {
  const first = await server.createTable({ name: 'Doca', ruleset: space.id });
  const page = await visit(`/t/${first.id}#${first.keys.gm}`);
  await page.evaluate(`localStorage.setItem('rodada:library:0', '{"version":2,"name":"Do futuro"}')`);
  await openAdding(page, 'Adicionar combatente', 'Importar');
  await dialog(page).locator('input[type=file]:not([accept])').setInputFiles(samplePath('crew.csv'));
  await button(page, 'Adicionar 2 à mesa').waitFor();
  await screenshot(page, 'import-laptop');
  await button(page, 'Adicionar 2 à mesa').click();
  await button(page, 'Guardar NPCs como encontro').click();
  await button(page, 'Guardar na biblioteca').click();

  await openAdding(page, 'Adicionar combatente', 'Biblioteca');
  await page.getByText('1 item guardado não pôde ser lido').waitFor();
  await page.getByText('Levar a biblioteca').click();
  const file = await downloaded(page, 'Baixar arquivo');
  expect(JSON.parse(file.toString()).entries).toMatchObject([{ version: 2, name: 'Do futuro' }, { name: 'Doca' }]);

  const second = await server.createTable({ ruleset: space.id });
  const other = await visit(`/t/${second.id}#${second.keys.gm}`);
  await openAdding(other, 'Adicionar combatente', 'Biblioteca');
  await chooseFile(other, sample('kael.txt'));
  await other.getByText('Este arquivo não é uma biblioteca').waitFor();
  await chooseFile(other, file);
  await other.getByText('1 item lido. 1 não pôde ser lido').waitFor();
  await button(other, '×4').click();
  await other.getByLabel('Marcar Doca').check();
  await other.getByLabel('Marcar Pistoleiro').check();
  await screenshot(other, 'library-laptop');
  await button(other, 'Adicionar os marcados').click();
  await expect
    .poll(async () =>
      (await other.locator('summary').allInnerTexts()).flatMap(
        (text) => /Vark|Zéfira|Pistoleiro \d/.exec(text)?.[0] ?? [],
      ),
    )
    .toEqual(['Vark', 'Zéfira', 'Pistoleiro 1', 'Pistoleiro 2', 'Pistoleiro 3', 'Pistoleiro 4']);
});

browserTest('a spreadsheet too long for one message arrives whole', async ({ server, visit }) => {
  const table = await server.createTable({ ruleset: space.id });
  const page = await visit(`/t/${table.id}#${table.keys.gm}`);
  const [header, row = ''] = sample('crew.csv').toString().split('\n');
  await openAdding(page, 'Adicionar combatente', 'Importar');
  await page
    .getByLabel('Cole a ficha')
    .fill([header, ...Array.from({ length: 180 }, (_, index) => row.replace('Vark', `Vark ${index + 1}`))].join('\n'));
  await page.getByText('Adicionar 180 à mesa').click();
  await expect.poll(() => page.locator('summary', { hasText: /Vark \d/ }).count()).toBe(180);
});

const forumPost = `[b]DADOS DO JOGADOR[/b]
Nome: Rafael

[b]DADOS DO PERSONAGEM[/b]
Nome: Dante
Ocupação: Soldado (+2 RES)
FOR 5 | RES 6 + 2 = 8 | AGI 4 | INT 2 | CAR 3
Raça: humana
Melhorias: visão melhorada, super salto
Inventário: [s]pistola[/s], faca, cano de ferro
[spoiler=História]Força nunca lhe faltou.
Odeia granadas.
Nasceu longe daqui.
E nunca mais voltou.[/spoiler]`;

browserTest('a post with an unknown label is mended on a small phone without typing', async ({ server, visit }) => {
  const table = await server.createTable();
  const page = await visit(`/t/${table.id}#${await server.join(table, 'Ana')}`, smallPhone);
  await openAdding(page, 'Trazer meu personagem', 'Importar');
  await page.getByLabel('Cole a ficha').fill(forumPost);
  const part = (words: RegExp) =>
    page.getByRole('list', { name: 'Como o texto foi lido' }).getByRole('button', { name: words });

  await button(page, 'Ver 1 pendência').click();
  expect(await button(page, 'Adicionar à mesa').isDisabled()).toBe(true);
  expect(await button(page, 'Abrir no editor').isDisabled()).toBe(true);
  await part(/Rafael Do jogador/).waitFor();
  await part(/pistola Não possui/).waitFor();
  await part(/humana Não entendido/).waitFor();
  await inspect(page, 'import-marked');
  await page
    .getByRole('group', { name: /O que é “Melhorias/ })
    .getByRole('radio', { name: 'Implantes' })
    .check();
  await part(/super salto Super salto/).waitFor();

  await part(/cano de ferro Pertence/).click();
  await page.getByRole('group', { name: 'Esta parte é…' }).waitFor();
  await screenshot(page, 'import-choices');
  await button(page, 'Armas').click();
  await page.getByRole('radio', { name: 'Espada' }).check();

  await page.reload();
  await openAdding(page, 'Trazer meu personagem', 'Importar');
  await button(page, 'Abrir no editor').click();
  const builder = page.getByRole('dialog', { name: 'Nova ficha' });
  await builder.getByText('Iniciativa, esquiva e fuga').scrollIntoViewIfNeeded();
  await inspect(page, 'import-builder');
  await builder.getByText('Iniciativa, esquiva e fuga').click();
  await page.getByText('O quanto você é rápido').waitFor();
  await page.goBack();
  await button(builder, 'Salvar').click();
  await button(page, 'Guardar ou exportar').click();
  expect(await charactersIn(sons, await downloaded(page, 'Baixar JSON'))).toMatchObject([
    {
      name: 'Dante',
      sheet: {
        attributes: { RES: 6 },
        adjustments: { RES: 2 },
        implants: ['enhanced-vision', 'super-jump'],
        weapons: [{ kind: 'knife' }, { kind: 'sword', name: 'cano de ferro' }],
        notes: 'Força nunca lhe faltou.\nOdeia granadas.\nNasceu longe daqui.\nE nunca mais voltou.',
      },
    },
  ]);
});

browserTest('a workbook brings its copies and sides, and an encounter keeps its squad', async ({ server, visit }) => {
  const table = await server.createTable({ name: 'Doca', ruleset: space.id });
  const page = await visit(`/t/${table.id}#${table.keys.gm}`);
  await openAdding(page, 'Adicionar combatente', 'Importar');
  await dialog(page).locator('input[type=file]:not([accept])').setInputFiles(samplePath('dock.xlsx'));
  await button(page.getByRole('region', { name: 'Vigia' }), 'Como o texto foi lido').click();
  await inspect(page, 'import-workbook');
  await button(page, 'Adicionar 2 à mesa').click();
  await button(page, 'Guardar NPCs como encontro').click();
  await button(page, 'Guardar na biblioteca').click();

  // An encounter with nobody in it must not replace the one that is kept.
  await button(page, 'Guardar NPCs como encontro').click();
  await button(dialog(page), 'Substituir').waitFor();
  for (const box of await dialog(page).getByRole('checkbox').all()) await box.uncheck();
  expect(await button(dialog(page), 'Substituir').isDisabled()).toBe(true);
  await page.keyboard.press('Escape');

  const second = await server.createTable({ ruleset: space.id });
  await page.goto(new URL(`/t/${second.id}#${second.keys.gm}`, page.url()).href);
  await openAdding(page, 'Adicionar combatente', 'Biblioteca');
  await button(page, 'Adicionar Doca').click();
  await page.locator('summary', { hasText: 'Zéfira' }).waitFor();
  const fighters = Object.values((await server.connect(second, second.keys.gm)).view.fight.fighters);
  const { squad } = fighters[0];
  expect(squad).toBeDefined();
  expect(fighters.map((each) => [each.name, each.side, each.squad])).toEqual([
    ...[1, 2, 3].map((number) => [`Vigia ${number}`, 'B', squad]),
    ['Zéfira', 'A', undefined],
  ]);
});

browserTest('a megabyte of text is read without filling the page', async ({ server, visit }) => {
  const table = await server.createTable();
  const page = await visit(`/t/${table.id}#${table.keys.gm}`);
  await openAdding(page, 'Adicionar combatente', 'Importar');
  const text = `${sample('kael.txt')}\nHistória\n${'Era uma vez um soldado que contava a mesma coisa todos os dias, sem falta.\n'.repeat(13_000)}`;
  await page.getByLabel('Cole a ficha').evaluate((area, pasted) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text', pasted);
    area.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }));
  }, text);
  await page.getByText('As anotações guardam só o começo').waitFor();
  expect(page.workers().length).toBeGreaterThan(0);
  expect((await dialog(page).evaluate(({ textContent }) => textContent))?.length).toBeLessThan(5_000);
  await button(page, 'Adicionar à mesa').click();
  await page.locator('summary', { hasText: 'Kael' }).waitFor();
});

browserTest(
  'what was said of one text stays with its sheets, and not with the next text',
  async ({ server, visit }) => {
    const table = await server.createTable();
    const page = await visit(`/t/${table.id}#${table.keys.gm}`, phone);
    await openAdding(page, 'Adicionar combatente', 'Importar');
    const box = page.getByLabel('Cole a ficha');
    const rows = (...names: string[]) =>
      ['Nome;FOR;RES;AGI;INT;CAR', ...names.map((name) => `${name};4;4;4;4;4`)].join('\n');
    await box.fill(rows('Aa', 'Bb', 'Cc'));
    await page.getByRole('switch', { name: 'Importar Aa' }).click();
    await box.fill(rows('Aa', 'Bb', 'Dd'));
    await button(page, 'Adicionar 3 à mesa').waitFor();

    await button(page.getByRole('region', { name: 'Bb' }), 'Abrir no editor').click();
    await dialog(page).getByLabel('Força', { exact: true }).fill('7');
    await page.goBack();
    await page.getByText('Há mudanças no editor').waitFor();
    await button(page.getByRole('region', { name: 'Bb' }), 'Abrir no editor').click();
    await button(dialog(page), 'Salvar').click();
    await page.getByText('Esta já foi enviada.').waitFor();
    await box.evaluate((area) => area.setSelectionRange(area.value.indexOf('Aa'), area.value.indexOf('Bb')));
    await box.press('Delete');
    await button(page, 'Adicionar à mesa').click();
    const gm = await server.connect(table, table.keys.gm);
    await gm.until(({ view }) => view.fight.order.length === 2);
    expect(Object.values(gm.view.fight.fighters)).toMatchObject([
      { name: 'Bb', sheet: { attributes: { FOR: 7 } } },
      { name: 'Dd' },
    ]);
  },
);
