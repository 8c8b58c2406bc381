import type { Locator, Page } from 'playwright-core';
import { expect } from 'vitest';
import { browserTest, button, dialog } from '../support/browser.ts';
import { actions, canPress, log } from './group.ts';

/** Reaches a control with Tab alone, and presses Enter on it. Returns how many Tabs it took. */
async function press(page: Page, control: Locator) {
  await control.waitFor();
  for (let tabs = 0; tabs < 200; tabs += 1) {
    if (await control.evaluate((element) => element === document.activeElement)) {
      await page.keyboard.press('Enter');
      return tabs;
    }
    await page.keyboard.press('Tab');
  }
  throw new Error(`Tab never reaches ${control}`);
}

browserTest('one person plays a whole fight by keyboard alone', async ({ visit }) => {
  const gm = await visit('/');
  await press(gm, button(gm, 'Criar mesa'));
  await press(gm, button(gm, /^Duelo no beco/));
  await press(gm, button(gm, 'Rolar iniciativa e começar'));

  const line = gm.getByRole('status').filter({ hasText: /Sua vez|Vitória/ });
  for (let answered = ''; ;) {
    await gm
      .locator(`[data-prompt]:not([data-prompt="${answered}"])[aria-busy=false]`)
      .or(line.getByText('Vitória'))
      .waitFor();
    const text = await line.innerText();
    if (text.includes('Vitória')) break;
    answered = (await actions(gm).getAttribute('data-prompt')) ?? '';
    // The focus moves on to each new prompt by itself.
    await expect.poll(() => actions(gm).evaluate((area) => area.contains(document.activeElement))).toBe(true);
    if (text.includes('se defende')) await press(gm, button(actions(gm), /^Absorver/));
    else if (await canPress(gm, 'Atacar')) {
      expect(await press(gm, button(actions(gm), 'Atacar'))).toBe(0);
      expect(await press(gm, button(dialog(gm), 'Rolar ataque'))).toBe(0);
    } else await press(gm, button(actions(gm), 'Passar'));
  }
  expect(await log(gm).innerText()).toContain('Vitória de');
});
