// Real browsers against the built server, on plain http under a name that is not localhost, as on a home network.
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import {
  type BrowserContextOptions,
  chromium,
  errors as playwrightErrors,
  type Locator,
  type Page,
} from 'playwright-core';
import { expect, onTestFinished, test, type TestContext } from 'vitest';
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

/** Without a browser the test is skipped, which is a failure in CI. */
export function needBrowser(skip: TestContext['skip']) {
  if (executablePath) return;
  if (process.env.CI === 'true') throw new Error(noBrowser);
  console.warn(noBrowser);
  skip(noBrowser);
}

export const launchBrowser = () =>
  chromium.launch({
    executablePath,
    args: [`--host-resolver-rules=MAP ${host} 127.0.0.1`, '--disable-background-networking', '--disable-gpu'],
  });

/** Runs in each page. A command's id is its dice's nonce, so with counted ids the server's seed decides every roll. */
export function countCommandIds(person: number) {
  const random = crypto.getRandomValues.bind(crypto);
  crypto.getRandomValues = (array) => {
    if (!(array instanceof Uint8Array) || array.length !== 12) return random(array);
    const sent = Number(localStorage.getItem('test:commands')) + 1;
    localStorage.setItem('test:commands', `${sent}`);
    array.set([person, sent >> 8, sent & 255]);
    return array;
  };
}

export interface Stagehand {
  server: SpawnedServer;
  origin: string;
  /** Opens an address as a new person, with a browser profile of their own. */
  visit(address: string, device?: BrowserContextOptions): Promise<Page>;
  /** Console errors and uncaught exceptions so far. The test fails if any are left at its end. */
  errors: string[];
}

/** `setUp` gives the server's flags, and whatever else the test needs before there is a server. */
export function browserTest<T extends { args?: string[] }>(
  name: string,
  play: (stagehand: Stagehand, prepared: T) => Promise<void>,
  setUp = async () => ({}) as T,
) {
  test(name, async ({ skip }) => {
    needBrowser(skip);
    const prepared = await setUp();
    const [server, browser] = await Promise.all([
      spawnServer({ args: prepared.args, diceSeed: `${process.env.RODADA_SEED ?? 1}:${name}` }),
      launchBrowser(),
    ]);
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
      await context.addInitScript(countCommandIds, browser.contexts().length);
      context.setDefaultTimeout(60_000);
      context.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
      context.on('weberror', (error) => errors.push(error.error().stack ?? error.error().message));
      const page = await context.newPage();
      await page.goto(new URL(address, origin).href);
      return page;
    }

    try {
      await play({ server, origin, visit, errors }, prepared);
    } catch (error) {
      const pages = browser.contexts().flatMap((context) => context.pages());
      const title = name.replace(/\W+/g, '-');
      await Promise.allSettled(pages.map((page, index) => screenshot(page, `failed-${title}-${index}`)));
      throw errors.length > 0 ? new Error(`The console said: ${errors.join('\n')}`, { cause: error }) : error;
    }
    expect(errors).toEqual([]);
  });
}

/**
 * Waits for what a page fetches as it opens. A worker that is ended while its script loads, as when a GM leaves the
 * forecast at once, counts as a request for ever, so running out of time is no failure.
 */
export const doneLoading = (page: Page) =>
  page.waitForLoadState('networkidle', { timeout: 20_000 }).catch((error) => {
    if (!(error instanceof playwrightErrors.TimeoutError)) throw error;
  });

/** Saves a picture under test/output, for a person to look at. */
export const screenshot = (page: Page, name: string) =>
  page.screenshot({ path: fileURLToPath(new URL(`../output/${name}.png`, import.meta.url)) });

export const button = (within: Page | Locator, name: string | RegExp) =>
  within.getByRole('button', { name, exact: true });

export const dialog = (page: Page) => page.getByRole('dialog').last();
