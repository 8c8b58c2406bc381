// Real browsers against the built server, on plain http under a name that is not localhost, as on a home network.
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { type BrowserContextOptions, chromium, type Locator, type Page } from 'playwright-core';
import { expect, onTestFinished, test } from 'vitest';
import { type SpawnedServer, spawnServer } from './server.ts';

const host = 'rodada.test';
const programs = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome', 'chrome.exe'];
const onPath = (process.env.PATH ?? '')
  .split(delimiter)
  .flatMap((folder) => programs.map((name) => join(folder, name)));
export const executablePath = (process.env.CHROME_PATH ? [process.env.CHROME_PATH] : onPath).find(existsSync);
const noBrowser = 'No browser found: put Chromium or Chrome on PATH (apt install chromium), or set CHROME_PATH.';

export const phone = { viewport: { width: 390, height: 780 }, hasTouch: true, isMobile: true };
export const laptop = { viewport: { width: 1440, height: 860 } };

export const launchBrowser = () =>
  chromium.launch({
    executablePath,
    args: [`--host-resolver-rules=MAP ${host} 127.0.0.1`, '--disable-background-networking', '--disable-gpu'],
  });

export interface Stagehand {
  server: SpawnedServer;
  origin: string;
  /** Opens an address as a new person, with a browser profile of their own. */
  visit(address: string, device?: BrowserContextOptions): Promise<Page>;
  /** Console errors and uncaught exceptions so far. The test fails if any are left at its end. */
  errors: string[];
}

export function browserTest(name: string, play: (stagehand: Stagehand) => Promise<void>) {
  test(name, async ({ skip }) => {
    if (!executablePath && process.env.CI === 'true') throw new Error(noBrowser);
    if (!executablePath) {
      console.warn(noBrowser);
      skip(noBrowser);
    }
    const [server, browser] = await Promise.all([spawnServer(), launchBrowser()]);
    onTestFinished(() => browser.close());
    const origin = server.url.replace(/\/\/[^:]+/, `//${host}`).replace(/\/$/, '');
    const errors: string[] = [];

    async function visit(address: string, device: BrowserContextOptions = laptop) {
      const context = await browser.newContext({
        locale: 'pt-BR',
        colorScheme: 'dark',
        reducedMotion: 'reduce',
        ...device,
      });
      context.setDefaultTimeout(60_000);
      context.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
      context.on('weberror', (error) => errors.push(error.error().stack ?? error.error().message));
      const page = await context.newPage();
      await page.goto(new URL(address, origin).href);
      return page;
    }

    try {
      await play({ server, origin, visit, errors });
    } catch (error) {
      const pages = browser.contexts().flatMap((context) => context.pages());
      await Promise.allSettled(pages.map((page, index) => screenshot(page, `failed-${index}`)));
      throw errors.length > 0 ? new Error(`The console said: ${errors.join('\n')}`, { cause: error }) : error;
    }
    expect(errors).toEqual([]);
  });
}

/** Saves a picture under test/output, for a person to look at. */
export const screenshot = (page: Page, name: string) =>
  page.screenshot({ path: fileURLToPath(new URL(`../output/${name}.png`, import.meta.url)) });

export const button = (within: Page | Locator, name: string | RegExp) =>
  within.getByRole('button', { name, exact: true });

export const dialog = (page: Page) => page.getByRole('dialog').last();
