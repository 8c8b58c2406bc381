import axe from 'axe-core';
import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { doneLoading, phone, screenshot } from '../support/browser.ts';

export const smallPhone = { ...phone, viewport: { width: 360, height: 640 } };

const violations = (page: Page) =>
  page.evaluate(async () => {
    const results = await (Reflect.get(window, 'axe') as typeof axe).run({
      runOnly: ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa', 'best-practice'],
      resultTypes: ['violations'],
    });
    return results.violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 160)}`));
  });

const nothingHeld = (page: Page) => expect.poll(() => page.locator('[data-held]').count()).toBe(0);

/** An answer that arrives meanwhile dims the tapped button for a moment, so a violation counts only if it lasts. */
async function lastingViolations(page: Page) {
  const found = await violations(page);
  if (found.length === 0) return found;
  await nothingHeld(page);
  return violations(page);
}

/** The strip of fighters is meant to. */
const scrollsSideways = (page: Page) =>
  page.evaluate(() =>
    [document.documentElement, ...document.querySelectorAll('body *:not(input, textarea, pre, .strip)')]
      .filter((element) => element === document.documentElement || getComputedStyle(element).overflowX === 'auto')
      .filter(({ scrollWidth, clientWidth }) => scrollWidth > clientWidth + 1)
      .map(({ outerHTML }) => outerHTML.slice(0, 160)),
  );

/** In both themes: axe finds nothing, nothing scrolls sideways, and a picture is left in test/output. */
export async function inspect(page: Page, name: string) {
  await doneLoading(page);
  await nothingHeld(page);
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  for (const colorScheme of ['light', 'dark'] as const) {
    await page.emulateMedia({ colorScheme });
    await screenshot(page, `${name}-${page.viewportSize()?.width}-${colorScheme}`);
    expect.soft(await lastingViolations(page), `${name}, ${colorScheme}`).toEqual([]);
  }
  expect.soft(await scrollsSideways(page), name).toEqual([]);
}

/** Inspects the topmost dialog, once it holds this text, and closes it. */
export async function inspectDialog(page: Page, name: string, text: string | RegExp) {
  const shown = page.getByRole('dialog').filter({ hasText: text }).last();
  await shown.waitFor();
  await inspect(page, name);
  const open = await page.getByRole('dialog').count();
  await page.keyboard.press('Escape');
  await expect.poll(() => page.getByRole('dialog').count()).toBe(open - 1);
}
