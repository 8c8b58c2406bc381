import { relay } from '../contenders/relay.ts';
import { rodada } from '../contenders/rodada.ts';
import { flatOut, pairedRounds, stage, strike, warmUp } from '../load.ts';
import { median, printTable, ratios, record } from '../report.ts';
import { examples, seats } from '../table.ts';

export async function run() {
  const crowded = async (start: typeof relay) => stage(await start(), examples.length, seats + 500);
  const stages = [await crowded(rodada), await crowded(relay)];
  // A crowd gets through too few commands to warm the rules up.
  for (const each of stages) {
    const { tables } = await stage(each, 10, 6);
    await warmUp([{ ...each, tables }]);
    for (const table of tables) table.close();
    await flatOut(each);
  }
  const rounds = await pairedRounds(stages, flatOut);
  await Promise.all(stages.map(strike));

  printTable('A table of each system, with 500 spectators at each', [
    ['Server', 'Commands/s', 'CPU µs/command'],
    ...stages.map(({ name }, side) => [name, median(rounds[side], 'rate'), median(rounds[side], 'cpu')]),
  ]);
  record('CPU per command with 500 spectators ÷ relay', ratios(rounds[0], rounds[1], 'cpu'), { atMost: 1.1 });
}
