import { setTimeout as sleep } from 'node:timers/promises';
import { relay } from '../contenders/relay.ts';
import { rodada } from '../contenders/rodada.ts';
import { pairedRounds, stage, strike } from '../load.ts';
import { options } from '../options.ts';
import type { ServerProcess } from '../processes.ts';
import { median, printTable, ratios, record } from '../report.ts';

const clients = 6;
/** The first tables pay for loading and compiling code, and for growing the young heap to its full size. */
const tables = options.smoke ? { first: 10, measured: 30 } : { first: 100, measured: 334 };

async function atRest(server: ServerProcess) {
  await server.usage({ collect: true });
  // Freed pages go back to the system from another thread.
  await sleep(200);
  return server.usage({ collect: true });
}

/** In MiB per 1,000 connections, with the tables that they keep open. */
async function growth(start: typeof relay) {
  const contender = await start();
  const [server] = contender.servers;
  const first = await stage(contender, tables.first, clients);
  const before = await atRest(server);
  const measured = await stage(contender, tables.measured, clients);
  const after = await atRest(server);
  await strike({ servers: [server], tables: [...first.tables, ...measured.tables] });
  const scale = 1000 / (tables.measured * clients) / 2 ** 20;
  return { resident: (after.resident - before.resident) * scale, live: (after.live - before.live) * scale };
}

export async function run() {
  const rounds = await pairedRounds([rodada, relay], growth);
  printTable('1,000 idle connections, at tables of 6', [
    ['Server', 'Resident MiB', 'Heap and buffers MiB'],
    ...['Rodada', 'relay'].map((name, side) => [name, median(rounds[side], 'resident'), median(rounds[side], 'live')]),
  ]);
  record('Resident memory per 1,000 idle connections ÷ relay', ratios(rounds[0], rounds[1], 'resident'), {
    atMost: 1.3,
  });
  record('Heap and buffers per 1,000 idle connections ÷ relay', ratios(rounds[0], rounds[1], 'live'), { atMost: 1.3 });
}
