import type { Browser, Page } from 'playwright-core';
import { executablePath, launchBrowser } from '../support/browser.ts';
import type { RodadaTable } from './contenders/rodada.ts';
import type { ServerProcess } from './processes.ts';

export const roles = ['GM', 'player', 'spectator'] as const;

/** Plain http under a name that is not localhost, where browsers accept gzip but not the smaller Brotli. */
export function linkTo(
  { url }: Pick<ServerProcess, 'url'>,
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

/** How long the page's own thread worked, in milliseconds. */
export async function busyDuring(page: Page, work: () => Promise<unknown>) {
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  const busy = async () =>
    1000 *
    ((await session.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'TaskDuration')?.value ?? NaN);
  const before = await busy();
  await work();
  const worked = (await busy()) - before;
  await session.detach();
  return worked;
}

/** The same, and the time between frames. Watching for frames is itself some work. */
export async function watch(page: Page, work: () => Promise<unknown>) {
  // As text, since the compiler adds helpers to functions that the page does not have.
  await page.evaluate(
    '{ const own = (window.stamps = []); requestAnimationFrame(function next(at) { own.push(at); if (own === stamps) requestAnimationFrame(next); }); }',
  );
  const worked = await busyDuring(page, work);
  // A short run on a busy machine may not have seen two frames yet.
  await page.waitForFunction('stamps.length > 1');
  const stamps = await page.evaluate<number[]>('stamps');
  return { worked, gaps: stamps.slice(1).map((stamp, index) => stamp - stamps[index]) };
}
