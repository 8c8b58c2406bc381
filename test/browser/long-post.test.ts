import { expect } from 'vitest';
import { say } from '../server/support.ts';
import { browserTest, button, dialog } from '../support/browser.ts';
import { openDuel, openTab } from './group.ts';
import { inspect } from './inspect.ts';

browserTest('a post too long for a forum is offered in parts', async (stagehand) => {
  const { ana, open } = await openDuel(stagehand);
  for (const letter of 'abcdefg') await ana.do(say(`${letter} `.repeat(4_900)));
  const page = await open('ana');
  await page.evaluate(() => {
    const writeText = async (text: string) => sessionStorage.setItem('copied', text);
    Object.defineProperty(navigator, 'clipboard', { value: { writeText } });
  });
  await openTab(page, 'Registro');
  await button(page, 'Exportar').click();
  const warning = dialog(page).getByText('60.000 caracteres por post. Poste este em 2 partes.');
  await dialog(page).getByLabel('Prévia').waitFor();
  expect(await warning.count()).toBe(0);

  await dialog(page).getByRole('switch', { name: 'Incluir a conversa' }).click();
  await warning.waitFor();
  await inspect(page, 'long-post');
  await button(dialog(page), 'Copiar parte 2').click();
  expect(await page.evaluate(() => sessionStorage.copied)).toMatch(
    /^\[b]\[u]Arena \(2\/2\)[^]*g g g[^]*Impressão digital/,
  );

  await dialog(page).getByLabel('Markdown').check();
  await warning.waitFor({ state: 'detached' });
});
