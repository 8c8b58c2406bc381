import { rodadaOn, type RodadaTable, startRodada } from '../contenders/rodada.ts';
import { measure, pairedRounds, stage, strike, warmUp } from '../load.ts';
import { options } from '../options.ts';
import { dataFolder, type ServerProcess } from '../processes.ts';
import { median, printTable, ratios, record } from '../report.ts';
import { times } from '../table.ts';

/** One short of a checkpoint, where opening has the most entries to apply. */
const ages = options.smoke ? [299, 149] : [19_999, 1_999];
const tablesPerAge = 2;
const startsPerRound = options.smoke ? 1 : 4;
const burstsPerRound = 10;
const commandsPerBurst = 20;

/** What a browser does: it connects, and asks for the end of the log. In milliseconds per table. */
async function open(server: ServerProcess, tables: RodadaTable[]) {
  const start = performance.now();
  for (const table of tables) {
    const { id, keys } = table.created;
    await table.connect([server.url], 1);
    const log = await fetch(`${server.url}/api/tables/${id}/log?limit=100`, {
      headers: { authorization: `Bearer ${keys.gm}` },
    });
    if ((await log.json()).entries.length !== 100) throw new Error('The log came back short');
    table.close();
  }
  return { opening: (performance.now() - start) / tables.length };
}

async function playUpTo(tables: RodadaTable[], seq: number) {
  await Promise.all(
    tables.map(async (table) => {
      while (table.seq < seq) await table.play();
    }),
  );
}

export async function run() {
  const store = ['--data', dataFolder()];
  const builder = rodadaOn([await startRodada(store)]);
  const groups = await times(ages.length, async () => (await stage(builder, tablesPerAge, 3)).tables);
  const { tables: others } = await stage(builder, 30, 3);
  await Promise.all([...groups.map((tables, side) => playUpTo(tables, ages[side])), playUpTo(others, 199)]);
  await strike({ ...builder, tables: [...groups.flat(), ...others] });

  // Only a new process has none of the tables in memory.
  async function openAfresh(tables: RodadaTable[]) {
    const server = await startRodada(store);
    await open(server, others);
    return open(server, tables).finally(() => server.stop());
  }
  const openings = await pairedRounds(groups, openAfresh, startsPerRound);

  const player = rodadaOn([await startRodada(store)]);
  for (const table of [...groups.flat(), ...others]) await table.connect([player.servers[0].url], 6);
  await warmUp([{ ...player, tables: others }]);
  const burst = (tables: RodadaTable[]) =>
    measure({ ...player, tables }, (play) =>
      Promise.all(tables.map((table) => times(commandsPerBurst, () => play(table)))),
    );
  // Bursts are short, since a longer round would age the young tables.
  const commands = await pairedRounds(groups, burst, burstsPerRound);
  await strike({ ...player, tables: [...groups.flat(), ...others] });

  printTable('Old tables and young ones', [
    ['Entries', 'CPU µs/command', 'Opening ms'],
    ...ages.map((age, side) => [age, median(commands[side], 'cpu'), median(openings[side], 'opening')]),
  ]);
  record('CPU per command at 20,000 entries ÷ at 2,000', ratios(commands[0], commands[1], 'cpu'), { atMost: 1.2 });
  record('Opening a table at 20,000 entries ÷ at 2,000', ratios(openings[0], openings[1], 'opening'), { atMost: 1.2 });
}
