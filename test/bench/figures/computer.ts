import type { Browser } from 'playwright-core';
import { limits } from '#shared/base/limits.ts';
import { computerCommand, computersPrompt } from '#shared/computer/play.ts';
import { seededDraw } from '#shared/dice/seeded.ts';
import { rulesets } from '#shared/rulesets/registry.ts';
import { loadTranslator } from '#shared/text/catalogue.ts';
import { lineUps, match } from '../../support/match.ts';
import { MemoryTable } from '../../support/table.ts';
import { linkTo, withBrowser } from '../browser.ts';
import { RodadaTable, startRodada } from '../contenders/rodada.ts';
import { percentile, strike } from '../load.ts';
import { largestMap } from '../maps.ts';
import { options } from '../options.ts';
import { printTable, record } from '../report.ts';
import { seats } from '../table.ts';

const sizes = [1, 2, 3];

async function strength() {
  const fights = options.smoke ? 2 : 200;
  const pooled = { won: 0, decided: 0 };
  const rows = [];
  for (const rules of rulesets) {
    const fighters = (await rules.examples()).readyMade('pt-BR');
    const shares = sizes.map((size) => {
      const results = lineUps(fighters, size).map((lineUp, index) =>
        match(rules, lineUp, fights, 100 * size + 2 * index),
      );
      const [won, decided] = (['won', 'decided'] as const).map((key) =>
        results.reduce((all, each) => all + each[key], 0),
      );
      [pooled.won, pooled.decided] = [pooled.won + won, pooled.decided + decided];
      return (100 * won) / decided;
    });
    rows.push([rules.id, ...shares]);
  }
  printTable(`Hard against suggestMove, % of ${pooled.decided} decided fights`, [
    ['Rule set', ...sizes.map((size) => `${size} a side`)],
    ...rows,
  ]);
  record('Fights that hard wins against suggestMove, %', [(100 * pooled.won) / pooled.decided], { atLeast: 60 });
}

/** How long each choice takes, and how long the table then takes to play it. */
async function timesAt(request: object) {
  const [table, t] = [new MemoryTable(request, seededDraw(1)), await loadTranslator('pt-BR')];
  table.send('s1', { type: 'start', initiative: 'agreed' });
  const [thinking, playing]: number[][] = [[], []];
  for (let prompt; (prompt = computersPrompt(table.state)) && thinking.length < (options.smoke ? 10 : 600);) {
    const began = performance.now();
    const command = computerCommand(table.state, prompt, t);
    const chosen = performance.now();
    table.run({ kind: 'computer' }, command);
    thinking.push(chosen - began);
    playing.push(performance.now() - chosen);
  }
  return [percentile(thinking, 0.5), percentile(thinking, 0.99), percentile(playing, 0.5)];
}

async function thought() {
  const rows = [];
  for (const rules of rulesets) {
    const { exampleTable, exampleOnMap = exampleTable } = await rules.examples();
    const example = exampleOnMap('pt-BR');
    const fighters = (copies: number) =>
      example.fighters.map((each) => ({ ...each, copies, computer: 'hard', ...(copies > 1 && { at: undefined }) }));
    const army = Math.min(limits.listLength, Math.floor(limits.fighters / example.fighters.length));
    const table = { ...example, ruleset: rules.id };
    rows.push([
      `${rules.id}, ${army * example.fighters.length} on 100 × 100`,
      ...(await timesAt({ ...table, fighters: fighters(army), map: largestMap() })),
    ]);
    rows.push([`${rules.id}, the example on a map`, ...(await timesAt({ ...table, fighters: fighters(1) }))]);
  }
  printTable('The computer’s thinking, ms', [['Table', 'Median', 'p99', 'Playing the move, median'], ...rows]);
}

/** From the moment that a spectator's page asks its worker until the first answer. */
async function firstChance(browser: Browser) {
  const server = await startRodada();
  const waits = [];
  for (const rules of rulesets) {
    const { exampleTable, exampleOnMap } = await rules.examples();
    for (const example of [exampleTable, exampleOnMap].flatMap((make) => make?.('pt-BR') ?? [])) {
      const table = await (
        await RodadaTable.create(server.url, { ruleset: rules.id, ...example })
      ).connect([server.url], seats);
      await table.do({ type: 'start', initiative: 'agreed' });
      const page = await browser.newPage({ locale: 'pt-BR' });
      await page.addInitScript(`window.Worker = class extends Worker {
        constructor(...given) {
          super(...given);
          const asked = performance.now();
          this.addEventListener('message', () => (window.firstChance ??= performance.now() - asked));
        }
      }`);
      await page.goto(linkTo(server, table, 'spectator'));
      waits.push([
        example.name,
        Number(await (await page.waitForFunction(() => Reflect.get(window, 'firstChance'))).jsonValue()),
      ] as const);
      await page.close();
      await strike({ servers: [], tables: [table] });
    }
  }
  await strike({ servers: [server], tables: [] });
  printTable('The first chance of winning', [['Example', 'ms'], ...waits.map((row) => [...row])]);
  record('The slowest first chance of winning, ms', [Math.max(...waits.map(([, wait]) => wait))], { atMost: 1000 });
}

export async function run() {
  await withBrowser(firstChance);
  await strength();
  await thought();
}
