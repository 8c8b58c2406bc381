import type { Browser } from 'playwright-core';
import { limits } from '#shared/base/limits.ts';
import { laptop, phone } from '../../support/browser.ts';
import { busyDuring, linkTo, shown, watch, withBrowser } from '../browser.ts';
import { RodadaTable, startRodada } from '../contenders/rodada.ts';
import { firstRelease, startFirstRelease, withFirstRelease } from '../first-release.ts';
import { paced, pairedRounds, percentile, strike } from '../load.ts';
import { options } from '../options.ts';
import { dataFolder, type ServerProcess } from '../processes.ts';
import { median, printTable, ratios, record } from '../report.ts';
import { examples, seats, times } from '../table.ts';

const lines = options.smoke ? 200 : 10_000;
/** Far brisker than people play. */
const commandsPerSecond = 5;

/** Both sides of an example table, grown to the most fighters that a table takes. */
function army() {
  const [{ fighters, ...table }] = examples;
  const recruit = (index: number) => {
    const fighter = fighters[index % fighters.length];
    return { ...fighter, name: `${fighter.name} ${index + 1}`, claimable: index < seats - 1 };
  };
  return { ...table, fighters: Array.from({ length: limits.fighters }, (_, index) => recruit(index)) };
}

const visitors = [
  { role: 'GM', device: laptop },
  { role: 'player', device: phone },
  { role: 'spectator', device: laptop },
] as const;

async function visit(browser: Browser, server: ServerProcess, { role, device }: (typeof visitors)[number]) {
  const table = await (await RodadaTable.create(server.url, army())).connect([server.url], seats);
  await table.claimFighters();
  const page = await browser.newPage({ locale: 'pt-BR', ...device });
  await page.goto(linkTo(server, table, role));
  await shown(page, table);
  return { name: `${role}, ${device.viewport.width} px`, table, page };
}

/** Today's page and the first release's take turns, each following a fight of its own. */
async function sideBySide(browser: Browser) {
  const servers = [await startRodada(), await (withFirstRelease ? startFirstRelease() : startRodada())];
  const rows: [string, ...number[]][] = [];
  for (const visitor of visitors.filter(({ device }) => device === laptop).slice(0, options.smoke ? 1 : undefined)) {
    const sides = await times(servers.length, async (index) => {
      const { name, table, page } = await visit(browser, servers[index], visitor);
      return { name, page, servers: [servers[index]], tables: [table] };
    });
    // Past the initiative, and until the log fills its panel.
    for (const side of sides) await paced(side, 4 * commandsPerSecond, options.smoke ? 0.2 : 4);
    const seconds = 2 * options.seconds;
    const [ours, theirs] = await pairedRounds(sides, async (side) => ({
      cpu:
        (await busyDuring(side.page, () => paced(side, commandsPerSecond, seconds))) /
        Math.ceil(commandsPerSecond * seconds),
    }));
    rows.push([sides[0].name, median(ours, 'cpu'), median(theirs, 'cpu')]);
    record(`Page CPU per command ÷ ${firstRelease}'s, ${sides[0].name}`, ratios(ours, theirs, 'cpu'), { atMost: 0.5 });
    for (const { page, tables } of sides) {
      await page.close();
      tables[0].close();
    }
  }
  await strike({ servers, tables: [] });
  printTable(`Page CPU with ${limits.fighters} fighters, ms/command`, [
    ['Visitor', 'Rodada', withFirstRelease ? firstRelease : 'Rodada again'],
    ...rows,
  ]);
}

export const run = () =>
  withBrowser(async (browser) => {
    await sideBySide(browser);
    const store = ['--data', dataFolder()];
    const first = await startRodada(store);
    const visits = await times(visitors.length, (index) => visit(browser, first, visitors[index]));
    const tables = visits.map(({ table }) => table);
    await strike({ servers: [first], tables });

    // A page that reconnects fetches all it missed, so lines written at another address meanwhile end up in its memory.
    const elsewhere = await startRodada(store);
    for (const table of tables) await table.connect([elsewhere.url], 1);
    await Promise.all(
      tables.map((table) => times(lines, (line) => table.do({ type: 'say', text: `Linha ${line + 1}.` }))),
    );
    await strike({ servers: [elsewhere], tables });
    const server = await startRodada([...store, '--port', new URL(first.url).port]);
    for (const { page } of visits)
      await page.getByText(`Linha ${lines}.`).first().waitFor({ state: 'attached', timeout: 120_000 });

    const rows: [string, ...number[]][] = [];
    const seconds = 4 * options.seconds;
    for (const { name, table, page } of visits) {
      const site = { name, servers: [server], tables: [await table.connect([server.url], seats)] };
      await paced(site, commandsPerSecond, 2);
      const { worked, gaps } = await watch(page, () => paced(site, commandsPerSecond, seconds));
      const perCommand = worked / Math.ceil(commandsPerSecond * seconds);
      rows.push([name, perCommand, ...[0.5, 0.95, 1].map((share) => percentile(gaps, share))]);
      await page.close();
    }
    await strike({ servers: [server], tables });

    printTable(`A page with ${lines} log lines and ${limits.fighters} fighters, at ${commandsPerSecond} commands/s`, [
      ['Visitor', 'Page CPU ms/command', 'Between frames, median ms', 'p95 ms', 'Longest ms'],
      ...rows,
    ]);
    record('Time between frames on a full page, worst p95, ms', [Math.max(...rows.map((row) => Number(row[3])))]);
  });
