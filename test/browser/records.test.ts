import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { playedOn, saved } from '../record/archives.ts';
import { browserTest, button, dialog, phone, screenshot } from '../support/browser.ts';

const preview = async (page: Page) => (await dialog(page).getByLabel('Prévia').inputValue()).replaceAll('\u200b', '¦');

async function downloaded(page: Page, name: string) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(dialog(page), name).click()]);
  return readFileSync(await download.path(), 'utf8');
}

browserTest('a GM exports an exchange, and a spectator on a phone an earlier fight', async ({ server, visit }) => {
  const { table, keys, gm } = await playedOn(server);
  await gm.do({ type: 'defend', prompt: gm.prompt.number, with: 'absorb' });
  const page = await visit(`/t/${table.id}#${keys.gm}`);
  await button(page, 'Exportar este lance').waitFor();
  await screenshot(page, 'records-log');
  await button(page, 'Exportar').click();
  await expect.poll(() => preview(page)).toMatch(/Kael → Chefe\n[^]*Absorção \d+ = d6 \(\d\) \+ \?/);
  await dialog(page)
    .getByRole('switch', { name: /segredo/ })
    .click();
  await expect.poll(() => preview(page)).toMatch(/Chefe → SECRET sniper[^]*\+9 RES/);
  await button(dialog(page), 'Fechar').click();

  await button(page, 'Exportar este lance').click();
  await expect.poll(() => preview(page)).toContain('[quote]Avanço [¦/quote][/quote]');
  await screenshot(page, 'records-export');
  await dialog(page).getByLabel('Markdown').check();
  const post = await downloaded(page, 'Baixar');
  expect(post).toContain('> Avanço \\[/quote\\]');
  await button(dialog(page), 'Copiar').click();
  await button(dialog(page), 'Fechar').click();
  await page.getByRole('textbox', { name: 'Mensagem' }).press('Control+V');
  expect(await page.getByRole('textbox', { name: 'Mensagem' }).inputValue()).toBe(post);

  await gm.do({ type: 'endFight' });
  await gm.do({ type: 'nextFight', keepDamage: false });
  for (let lines = 0; lines < 110; lines += 1) await gm.do({ type: 'say', text: 'conversa' });
  await gm.do({ type: 'start', initiative: 'roll' });
  const watcher = await visit(`/t/${table.id}#${keys.spectator}`, phone);
  await button(watcher, 'Registro').click();
  await button(watcher, 'Dados conferidos').last().waitFor();
  await screenshot(watcher, 'records-phone-log');
  await button(watcher, 'Exportar').click();
  expect(await preview(watcher)).not.toContain('Avanço');
  await button(watcher, 'Procurar lutas anteriores').click();
  await dialog(watcher).getByLabel('O que exportar').selectOption({ index: 2 });
  await dialog(watcher).getByLabel('WhatsApp').check();
  await expect.poll(() => preview(watcher)).toContain('> Avanço [/quote]');
  expect(await preview(watcher)).not.toMatch(/SECRET|conversa/);
  await screenshot(watcher, 'records-phone-export');
});

browserTest(
  'an archive is downloaded from the menu, and opens from the home page',
  async ({ server, visit, errors }) => {
    const { table, keys } = await playedOn(server);
    const old = await visit(`/t/${table.id}#${keys.gm}`, phone);
    await button(old, 'Menu').first().click();
    await button(old, 'Baixar o arquivo da mesa').waitFor();
    await screenshot(old, 'records-menu');
    const text = await downloaded(old, 'Baixar o arquivo da mesa');

    const page = await visit('/');
    await button(page, 'Criar mesa').click();
    async function choose(content: string) {
      const [chooser] = await Promise.all([
        page.waitForEvent('filechooser'),
        page.getByText('Abrir um arquivo de mesa').click(),
      ]);
      await chooser.setFiles(saved(content));
    }
    await choose(text.slice(0, 2_000));
    await page.getByRole('alert').getByText('O arquivo está incompleto').waitFor();
    await screenshot(page, 'records-home');
    expect(errors.splice(0)).toEqual([expect.stringContaining('400')]);

    await choose(text);
    const log = page.getByRole('region', { name: 'Registro' });
    await log.getByText('Avanço [/quote]').waitFor();
    await page.getByRole('textbox', { name: 'Mensagem' }).fill('/r d6 nova');
    await page.keyboard.press('Enter');
    await button(log.getByRole('listitem').filter({ hasText: 'nova' }).last(), 'Dados conferidos').waitFor();
    await screenshot(page, 'records-imported');
    expect(await page.getByText('não passaram na conferência').count()).toBe(0);
  },
);
