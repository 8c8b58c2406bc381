import type { BrowserContextOptions, Locator, Page } from 'playwright-core';
import type { Person } from '../community/support.ts';
import { button, dialog, type Stagehand } from '../support/browser.ts';
import { smallPhone } from './inspect.ts';

export const link = (within: Page | Locator, name: string | RegExp) => within.getByRole('link', { name, exact: true });

export const tab = (page: Page, name: string) => page.getByRole('navigation').getByRole('link', { name });

export const region = (page: Page, name: string) => page.getByRole('region', { name, exact: true });

export async function open(
  { visit }: Stagehand,
  person: Person,
  device: BrowserContextOptions = smallPhone,
  query = '',
) {
  const page = await visit(`/c/${person.community}${query}#${person.key}`, device);
  await tab(page, 'Agora').waitFor();
  return page;
}

/** Presses the button, and its twin in the dialog that asks whether to. */
export async function confirmed(page: Page, target: Locator, action: string) {
  await target.click();
  await button(page.getByRole('dialog', { name: action, exact: true }), action).click();
}

export async function fromMenu(page: Page, item: string) {
  await button(page, 'Menu').click();
  await button(dialog(page), item).click();
}

/** Counts the taps that reach the page from now on, whoever makes them. Not one that Playwright stops, to try again. */
export async function countTaps(page: Page) {
  let taps = 0;
  await page.exposeFunction('tapped', () => (taps += 1));
  await page.evaluate(() => addEventListener('pointerdown', () => Reflect.get(window, 'tapped')()));
  return () => taps;
}
