import type { Browser, BrowserContextOptions } from 'playwright-core';
import { laptop, phone } from '../../support/browser.ts';
import { linkTo, roles, shown, withBrowser } from '../browser.ts';
import { rodada, type RodadaTable } from '../contenders/rodada.ts';
import { stage, strike } from '../load.ts';
import { printTable, record } from '../report.ts';
import { examples, times } from '../table.ts';

/** The kB of scripts, a worker's included, that an empty browser has fetched by the time the network falls silent. */
async function scriptsFetched(
  browser: Browser,
  address: string,
  table: RodadaTable,
  device: BrowserContextOptions,
): Promise<number> {
  const context = await browser.newContext({ locale: 'pt-BR', ...device });
  const lengths = new Map<string, number>();
  let lastFetched = performance.now();
  context.on('response', (response) => {
    lastFetched = performance.now();
    if (response.url().endsWith('.js')) lengths.set(response.url(), Number(response.headers()['content-length'] ?? 0));
  });
  const page = await context.newPage();
  await page.goto(address);
  await shown(page, table);
  while (performance.now() - lastFetched < 1000) await page.waitForTimeout(250);
  await context.close();
  return [...lengths.values()].reduce((total, length) => total + length) / 1000;
}

export const run = () =>
  withBrowser(async (browser) => {
    const site = await stage(await rodada(), examples.length, 3);
    const rows: [string, number, number][] = [];
    for (const table of site.tables) {
      // In mid-fight, with rolls to check and odds to estimate.
      await times(3, () => table.play());
      for (const role of roles) {
        const fetched = (device: BrowserContextOptions) =>
          scriptsFetched(browser, linkTo(site.servers[0], table, role), table, device);
        rows.push([`${table.view.ruleset}, ${role}`, await fetched(phone), await fetched(laptop)]);
      }
    }
    await strike(site);

    printTable('JavaScript for a first visit, gzipped', [['Visitor', 'Phone kB', 'Laptop kB'], ...rows]);
    record('JavaScript for a first visit, the largest, kB', [Math.max(...rows.flatMap(([, ...sizes]) => sizes))], {
      atMost: 150,
    });
  });
