import { fork } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { limits } from '#shared/base/limits.ts';
import { rodada } from '../contenders/rodada.ts';
import { paced, pairedRounds, stage, strike, warmUp } from '../load.ts';
import { options } from '../options.ts';
import { median, printTable, ratios, record, show } from '../report.ts';
import { seats } from '../table.ts';

const commandsPerSecond = 8;

export async function run() {
  const count = options.smoke ? 50 : limits.spectators;
  const playing = await stage(await rodada(), 1, seats);
  await warmUp([playing]);
  const { id: table, keys } = playing.tables[0].created;
  const crowd = fork(new URL('../spectators.ts', import.meta.url));
  async function tell(message: object | boolean): Promise<{ pace: number; heard: number }> {
    crowd.send(message);
    return (await once(crowd, 'message'))[0];
  }
  await tell({ url: playing.servers[0].url, auth: { table, key: keys.spectator }, count });

  const rounds = await pairedRounds([true, false], async (reacting) => {
    // The first batch is then on its way, or the last one has gone.
    await sleep((await tell(reacting)).pace * (reacting ? 1 : 1.5));
    return paced(playing, commandsPerSecond, 4 * options.seconds);
  });
  const { heard } = await tell(false);
  crowd.disconnect();
  await strike(playing);
  if (heard === 0) throw new Error('No reaction reached the crowd.');

  printTable(`A fight before ${count} spectators, each of whom was told of ${show(heard)} taps`, [
    ['The crowd', 'To the last seat, median ms', 'p99 ms', 'CPU µs/command'],
    ...['Reacts', 'Only watches'].map((name, side) => [
      name,
      ...(['median', 'p99', 'cpu'] as const).map((key) => median(rounds[side], key)),
    ]),
  ]);
  record('Time to the last seat, with the crowd reacting ÷ only watching', ratios(rounds[0], rounds[1], 'median'), {
    atMost: 1.2,
  });
}
