import { noPostgres, Postgres, postgresFolder } from '../../support/postgres.ts';
import { rodada, rodadaOn, startRodada } from '../contenders/rodada.ts';
import { flatOutRounds, paced, pairedRounds, stage, strike, warmUp } from '../load.ts';
import { median, printTable, ratios, record } from '../report.ts';
import { times } from '../table.ts';

/** Each table's clients are spread over the servers, the hard case: every server follows every table. */
async function cluster(postgres: Postgres, size: number, name: string) {
  const store = ['--database-url', await postgres.createDatabase()];
  return rodadaOn(await times(size, () => startRodada(store)), name);
}

async function compare(postgres: Postgres) {
  const stages = [
    await stage({ ...(await rodada()), name: 'SQLite' }, 50, 6),
    await stage(await cluster(postgres, 1, 'PostgreSQL, 1 server'), 50, 6),
    await stage(await cluster(postgres, 2, 'PostgreSQL, 2 servers'), 50, 6),
  ];
  await warmUp(stages);
  const fast = await flatOutRounds(stages);
  const steady = await pairedRounds(stages, (each) => paced(each, 250));
  await Promise.all(stages.map(strike));

  const shares = fast.map((rounds) =>
    rounds.map(({ rate, cpu, botsCpu, machineCpu }) => ({
      elsewhere: machineCpu - cpu - botsCpu,
      cores: (machineCpu * rate) / 1e6,
    })),
  );
  printTable('Stores: 50 tables of 6 clients flat out, then delays at 250 commands/s', [
    ['Store', 'Commands/s', "Servers' CPU µs", "Bots' CPU µs", 'Other CPU µs', 'Cores busy', 'Median ms', 'p99 ms'],
    ...stages.map(({ name }, side) => [
      name,
      ...(['rate', 'cpu', 'botsCpu'] as const).map((key) => median(fast[side], key)),
      ...(['elsewhere', 'cores'] as const).map((key) => median(shares[side], key)),
      ...(['median', 'p99'] as const).map((key) => median(steady[side], key)),
    ]),
  ]);
  record('Commands per second, 1 server on PostgreSQL ÷ SQLite', ratios(fast[1], fast[0], 'rate'), { atLeast: 0.6 });
  record('Commands per second on PostgreSQL, 2 servers ÷ 1', ratios(fast[2], fast[1], 'rate'));
}

export async function run() {
  if (!postgresFolder()) return console.log(`\nSkipped a figure. ${noPostgres}`);
  const postgres = await Postgres.create();
  await compare(postgres).finally(() => postgres.remove());
}
