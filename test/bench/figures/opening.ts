import type { Page } from 'playwright-core';
import { playerFor } from '#shared/table/control.ts';
import { phone } from '../../support/browser.ts';
import { linkTo, withBrowser } from '../browser.ts';
import { rodadaOn, type RodadaTable, startRodada } from '../contenders/rodada.ts';
import { firstRelease, startFirstRelease, withFirstRelease } from '../first-release.ts';
import { pairedRounds, strike } from '../load.ts';
import { options } from '../options.ts';
import { median, printTable, record } from '../report.ts';
import { slowLink } from '../slow-link.ts';
import { times } from '../table.ts';

const link = { roundTrip: 150, bitsPerSecond: 1_600_000 };

/** Plays on until it is the turn of the player whose link is opened. */
async function reachPlayersTurn(table: RodadaTable): Promise<void> {
  const isTheirs = () =>
    table.view.fight.prompts.some(
      (prompt) => prompt.kind === 'turn' && table.view.seats[playerFor(table.view, prompt) ?? '']?.name === 'Jogador 1',
    );
  while (!isTheirs()) await table.play();
}

/** As text, since the compiler adds helpers to functions that the page does not have. */
const promptWatch = `window.usable = new Promise((resolve) => {
  const look = () => document.querySelector('[data-prompt] button:enabled')
    ? setTimeout(() => resolve(performance.now()))
    : requestAnimationFrame(look);
  requestAnimationFrame(look);
});`;

/** Seconds from the start of the navigation to the end of the first frame with a button that answers the prompt. */
async function secondsToPrompt(page: Page, address: string): Promise<number> {
  await page.addInitScript(promptWatch);
  await page.goto(address, { waitUntil: 'commit' });
  const milliseconds = await page.evaluate<number>('usable');
  await page.waitForLoadState('networkidle');
  await page.close();
  return milliseconds / 1000;
}

export const run = () =>
  withBrowser(async (browser) => {
    const sites = [rodadaOn([await startRodada()])];
    if (withFirstRelease) sites.push(rodadaOn([await startFirstRelease()], firstRelease));
    const tables = await times(sites.length, (index) => sites[index].open(0, 3));
    for (const table of tables) await reachPlayersTurn(table);
    const sides = (options.smoke ? [false] : [false, true]).flatMap((handshakes) =>
      sites.map(({ name, servers: [server] }, index) => ({ name, server, table: tables[index], handshakes })),
    );

    const results = await pairedRounds(sides, async ({ server, table, handshakes }) => {
      const proxy = await slowLink(server.url, { ...link, handshakes });
      const context = await browser.newContext({ locale: 'pt-BR', ...phone });
      const address = linkTo(proxy, table, 'player');
      const cold = await secondsToPrompt(await context.newPage(), address);
      // A later visit has the files, but none of the connections.
      proxy.hangUp();
      const again = await secondsToPrompt(await context.newPage(), address);
      await context.close();
      proxy.close();
      return { cold, again };
    });
    await strike({ servers: sites.flatMap(({ servers }) => servers), tables });

    printTable(
      `From a player's link to a usable prompt, at ${link.roundTrip} ms and ${link.bitsPerSecond / 1e6} Mbit/s`,
      [
        ['Server', 'A new connection costs', 'Cold, s', 'Second visit, s'],
        ...sides.map(({ name, handshakes }, index) => [
          name,
          handshakes ? 'a round trip' : 'nothing',
          median(results[index], 'cold'),
          median(results[index], 'again'),
        ]),
      ],
    );
    const [ours] = results;
    record(
      'From a link to a usable prompt, cold, s',
      ours.map(({ cold }) => cold),
      { atMost: 2 },
    );
    record(
      'The same on a second visit, s',
      ours.map(({ again }) => again),
      { atMost: 1 },
    );
  });
