import type { Browser } from 'playwright-core';
import { limits } from '#shared/base/limits.ts';
import { board, middleOf } from '../../browser/board.ts';
import { phone } from '../../support/browser.ts';
import { linkTo, watch, withBrowser } from '../browser.ts';
import { RodadaTable, startRodada } from '../contenders/rodada.ts';
import { flatOutRounds, percentile, strike, warmUp } from '../load.ts';
import { largestMap } from '../maps.ts';
import { options } from '../options.ts';
import type { ServerProcess } from '../processes.ts';
import { median, printTable, ratios, record } from '../report.ts';
import { examples, seats, times } from '../table.ts';

const fighters = 60;
const side = limits.mapSide;

async function army({ url }: ServerProcess, example: (typeof examples)[number], map?: object) {
  const recruits = Array.from({ length: fighters }, (_, index) => {
    const { name, sheet, side } = example.fighters[index % example.fighters.length];
    return { name: `${name} ${index + 1}`, sheet, side, claimable: index < seats - 1 };
  });
  const table = await RodadaTable.create(url, { ...example, fighters: recruits, map });
  return (await table.connect([url], 6)).claimFighters();
}

async function costs() {
  const stages = await times(2, async (index) => {
    const server = await startRodada();
    const tables = await times(4, (place) =>
      army(server, examples[place % examples.length], index === 0 ? largestMap() : undefined),
    );
    return { name: index === 0 ? `${side} × ${side}` : 'None', servers: [server], tables };
  });
  await warmUp(stages);
  const rounds = await flatOutRounds(stages);
  await Promise.all(stages.map(strike));
  printTable(`4 tables of ${fighters} fighters, flat out`, [
    ['Map', 'CPU µs/command', 'Bytes/client/command'],
    ...stages.map(({ name }, index) => [name, median(rounds[index], 'cpu'), median(rounds[index], 'bytes')]),
  ]);
  record('CPU per command on the largest map ÷ with none', ratios(rounds[0], rounds[1], 'cpu'), { atMost: 2 });
}

async function frames(browser: Browser) {
  const server = await startRodada();
  const table = await army(server, examples[1], largestMap());
  const [hero] = table.view.fight.order;
  // The hero has a corridor to himself, with the others on both sides of it.
  const free = table.view.fight.map?.rows.flatMap((row, y) =>
    [...row].flatMap((terrain, x) =>
      terrain === '.' && [46, 47, 48, 52, 53, 54].includes(y) && x > 41 && x < 58 ? [[x, y]] : [],
    ),
  );
  await table.do({ type: 'setMap', map: null });
  await table.do({
    type: 'setMap',
    map: {
      ...largestMap(),
      starts: [
        [5, 5],
        [95, 95],
      ],
    },
  });
  for (const [index, fighter] of table.view.fight.order.entries()) {
    await table.do({ type: 'place', fighter, at: fighter === hero ? [42, 50] : free?.[index] });
  }
  await table.do({ type: 'start', initiative: 'agreed' });
  const answer = (move: object) => table.do({ ...move, prompt: table.view.fight.prompts[0].number }, 1);
  await answer({ type: 'door', at: [42, 49] });
  const bytes = { door: table.updateBytes, walk: 0 };

  const page = await browser.newPage({ locale: 'pt-BR', ...phone });
  await page.goto(linkTo(server, table, 'player'));
  await board(page).waitFor();
  await page.waitForLoadState('networkidle');
  const seconds = 4 * options.seconds;

  const walking = await watch(page, async () => {
    for (let walk = 0; walk < seconds / 1.5; walk += 1) {
      await table.do({ type: 'setLeft', fighter: hero, budget: 'metres', left: 20 });
      await answer({
        type: 'walk',
        path: Array.from({ length: 10 }, (_, step) => [walk % 2 ? 51 - step : 43 + step, 50]),
      });
      bytes.walk = Math.max(bytes.walk, table.updateBytes);
      await page.waitForTimeout(1400);
    }
  });

  const session = await page.context().newCDPSession(page);
  const { x, y } = await middleOf(page);
  const panning = await watch(page, async () => {
    const finger = (type: 'touchStart' | 'touchMove' | 'touchEnd', touchPoints: { x: number; y: number }[]) =>
      session.send('Input.dispatchTouchEvent', { type, touchPoints });
    // Long strokes that go out over fresh terrain, and come back.
    for (let stroke = 0, end = performance.now() + seconds * 1000; performance.now() < end; stroke += 1) {
      const way = stroke % 12 < 6 ? -1 : 1;
      await finger('touchStart', [{ x: x - way * 150, y: y - way * 60 }]);
      for (let step = -9; step <= 10; step += 1)
        await finger('touchMove', [{ x: x + way * 15 * step, y: y + way * 6 * step }]);
      await finger('touchEnd', []);
    }
  });
  await page.close();
  await strike({ servers: [server], tables: [table] });

  const rows = Object.entries({ Panning: panning, 'A walk of 20 m': walking });
  printTable(`A player's page at 390 px, on a map of ${side} × ${side} with ${fighters} fighters`, [
    ['While', 'Frames', 'Between frames, median ms', 'p95 ms', 'Longest ms'],
    ...rows.map(([name, { gaps }]) => [name, gaps.length, ...[0.5, 0.95, 1].map((share) => percentile(gaps, share))]),
  ]);
  for (const [name, { gaps }] of rows)
    record(`${name} on that map, p95 between frames, ms`, [percentile(gaps, 0.95)], { atMost: 17 });
  record('Bytes of the update for a walk of 20 m', [bytes.walk], { atMost: 1500 });
  record('The same for a door', [bytes.door], { atMost: 1500 });
}

export async function run() {
  await costs();
  await withBrowser(frames);
}
