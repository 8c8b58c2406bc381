import type { Browser, Page } from 'playwright-core';
import { executablePath, launchBrowser } from '../support/browser.ts';
import type { RodadaTable } from './contenders/rodada.ts';
import type { ServerProcess } from './processes.ts';

export const roles = ['GM', 'player', 'spectator'] as const;

/** Plain http under a name that is not localhost, where browsers accept gzip but not the smaller Brotli. */
export function linkTo(
  { url }: ServerProcess,
  { created, seatKeys }: RodadaTable,
  role: (typeof roles)[number],
): string {
  const key = { GM: seatKeys[0], player: seatKeys[1], spectator: created.keys.spectator }[role];
  return `${url.replace('127.0.0.1', 'rodada.test')}/t/${created.id}#${key}`;
}

export function shown(page: Page, { view: { fight } }: RodadaTable): Promise<void> {
  return page.getByText(fight.fighters[fight.order[0]].name).first().waitFor({ state: 'attached' });
}

export async function withBrowser(measure: (browser: Browser) => Promise<void>): Promise<void> {
  if (!executablePath) return console.log('\nSkipped a figure: put Chromium or Chrome on PATH, or set CHROME_PATH.');
  const browser = await launchBrowser();
  await measure(browser).finally(() => browser.close());
}
