import { setTimeout as sleep } from 'node:timers/promises';
import type { Browser, BrowserContextOptions } from 'playwright-core';
import { laptop, phone } from '../../support/browser.ts';
import { linkTo, roles, shown, withBrowser } from '../browser.ts';
import { rodada, type RodadaTable } from '../contenders/rodada.ts';
import { stage, strike, sum } from '../load.ts';
import { options } from '../options.ts';
import { printTable, record } from '../report.ts';
import { examples, times } from '../table.ts';

const silence = options.smoke ? 200 : 1000;

/**
 * The kB of scripts, a worker's included, that an empty browser has fetched by the time the network falls silent, and
 * those that a seat fetches some seconds later, to have its dialogs offline. The page's clock tells them apart.
 */
async function scriptsFetched(browser: Browser, address: string, table: RodadaTable, device: BrowserContextOptions) {
  const context = await browser.newContext({ locale: 'pt-BR', ...device });
  const lengths = new Map<string, number>();
  let lastFetched = performance.now();
  context.on('response', (response) => {
    lastFetched = performance.now();
    if (response.url().endsWith('.js')) lengths.set(response.url(), Number(response.headers()['content-length'] ?? 0));
  });
  await context.clock.install({ time: 0 });
  await context.clock.pauseAt(60_000);
  const page = await context.newPage();
  async function fetchedAfter(milliseconds: number): Promise<number> {
    await context.clock.runFor(milliseconds);
    lastFetched = performance.now();
    while (performance.now() - lastFetched < silence) await sleep(100);
    return sum([...lengths.values()]) / 1000;
  }
  await page.goto(address);
  // Socket.IO and the estimate wait for short timers.
  const isShown = shown(page, table).then(() => true);
  while (!(await Promise.race([isShown, sleep(200)]))) await context.clock.runFor(10);
  const first = await fetchedAfter(1000);
  const all = await fetchedAfter(5000);
  await context.close();
  return { first, later: all - first };
}

export const run = () =>
  withBrowser(async (browser) => {
    const site = await stage(await rodada(), examples.length, 3);
    const rows: [string, number, number, number][] = [];
    for (const table of site.tables) {
      // In mid-fight, with rolls to check and odds to estimate.
      await times(3, () => table.play());
      for (const role of roles) {
        const fetched = (device: BrowserContextOptions) =>
          scriptsFetched(browser, linkTo(site.servers[0], table, role), table, device);
        const [small, wide] = [await fetched(phone), await fetched(laptop)];
        rows.push([`${table.view.ruleset}, ${role}`, small.first, wide.first, Math.max(small.later, wide.later)]);
      }
    }
    await strike(site);

    printTable('JavaScript for a first visit, gzipped', [
      ['Visitor', 'Phone kB', 'Laptop kB', 'Later, for offline use, kB'],
      ...rows,
    ]);
    record(
      'JavaScript for a first visit, the largest, kB',
      [Math.max(...rows.flatMap(([, small, wide]) => [small, wide]))],
      {
        atMost: 150,
      },
    );
  });
