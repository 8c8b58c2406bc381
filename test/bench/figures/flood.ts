import { fork } from 'node:child_process';
import { once } from 'node:events';
import { limits } from '#shared/base/limits.ts';
import { rodadaOn, RodadaTable, startRodada } from '../contenders/rodada.ts';
import { paced, stage, strike } from '../load.ts';
import { options } from '../options.ts';
import { dataFolder } from '../processes.ts';
import { printTable } from '../report.ts';
import { times } from '../table.ts';

/** Sheets that are slow to read, and together nearly as heavy as a table may be. */
const weapons = Array(limits.listLength).fill({ name: 'Arma', damage: Array(24).fill('1d6').join('+') });
const heavyTable = {
  name: 'Pesada',
  ruleset: 'space-d20',
  fighters: Array(170).fill({ name: 'Capanga', sheet: { hp: 9, weapons } }),
};

async function floodsOn(store: string[]) {
  const server = await startRodada(store);
  const heavy = await (await RodadaTable.create(server.url, heavyTable)).connect([server.url], 1);
  await times(300, () => heavy.do({ type: 'say', text: 'x'.repeat(limits.textLength) }));
  await strike({ servers: [server], tables: [heavy] });
  const { id: table, keys } = heavy.created;
  const key = keys.spectator;
  return {
    'Log pages': { key, path: `/api/tables/${table}/log?limit=1000` },
    'Replay pages': { key, path: `/api/tables/${table}/replay?after=99` },
    Archives: { key, path: `/api/tables/${table}/archive` },
    Connections: { key, table },
    'New tables': { path: '/api/tables', body: JSON.stringify(heavyTable) },
  };
}

export async function run() {
  const store = ['--data', dataFolder()];
  const rows = [];
  for (const [name, flood] of Object.entries({ None: null, ...(await floodsOn(store)) })) {
    const server = await startRodada(store, []);
    const quiet = await stage(rodadaOn([server]), 10, 6);
    await paced(quiet, 50);
    const flooder = flood && fork(new URL('../flooder.js', import.meta.url), { execArgv: [] });
    flooder?.send({ url: server.url, ...flood });
    if (flooder) await once(flooder, 'message');
    const { median, p99 } = await paced(quiet, 50, 4 * options.seconds);
    flooder?.disconnect();
    await strike(quiet);
    rows.push([name, median, p99]);
  }
  printTable('Ten quiet tables, beside a client that keeps 100 requests in flight', [
    ['Flood', 'To the last client, median ms', 'p99 ms'],
    ...rows,
  ]);
}
