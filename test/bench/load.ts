import { cpus } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { options } from './options.ts';
import type { ServerProcess } from './processes.ts';
import { type BotTable, type Contender, times } from './table.ts';

export interface Stage<T extends BotTable = BotTable> {
  name: string;
  servers: ServerProcess[];
  tables: T[];
}

export const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

export const percentile = (values: number[], share: number): number =>
  values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * share))];

export async function stage<T extends BotTable>(contender: Contender<T>, tables: number, clients: number) {
  return { ...contender, tables: await times(tables, (index) => contender.open(index, clients)) };
}

export async function strike({ tables, servers }: Omit<Stage, 'name'>): Promise<void> {
  for (const table of tables) table.close();
  await Promise.all(servers.map((server) => server.stop()));
}

async function counters({ servers, tables }: Stage) {
  const { user, system } = process.cpuUsage();
  return {
    cpu: sum((await Promise.all(servers.map((server) => server.usage()))).map(({ cpu }) => cpu)),
    botsCpu: user + system,
    machineCpu: 1000 * sum(cpus().map(({ times }) => times.user + times.nice + times.sys + times.irq)),
    bytes: sum(tables.flatMap(({ wires }) => wires.map(({ bytes }) => bytes))),
    at: performance.now(),
  };
}

/** CPU is in microseconds per command, and delays are in milliseconds. */
export async function measure(stage: Stage, drive: (play: (table: BotTable) => Promise<void>) => Promise<unknown>) {
  const delays: number[] = [];
  const before = await counters(stage);
  await drive(async (table) => void delays.push(await table.play()));
  const after = await counters(stage);
  const each = (counter: keyof typeof after) => (after[counter] - before[counter]) / delays.length;
  return {
    rate: 1000 / each('at'),
    cpu: each('cpu'),
    botsCpu: each('botsCpu'),
    machineCpu: each('machineCpu'),
    bytes: each('bytes') / stage.tables[0].wires.length,
    median: percentile(delays, 0.5),
    p99: percentile(delays, 0.99),
  };
}
export type Sample = Awaited<ReturnType<typeof measure>>;

/** Every table sends its next command as soon as all its clients have the last. */
export function flatOut(stage: Stage, seconds = options.seconds): Promise<Sample> {
  return measure(stage, (play) => {
    const end = performance.now() + seconds * 1000;
    return Promise.all(
      stage.tables.map(async (table) => {
        while (performance.now() < end) await play(table);
      }),
    );
  });
}

/** Commands leave on a schedule, table after table, however long the answers take. */
export function paced(stage: Stage, perSecond: number, seconds = options.seconds): Promise<Sample> {
  return measure(stage, async (play) => {
    const start = performance.now();
    const queues = stage.tables.map(() => Promise.resolve());
    for (let sent = 0; sent < perSecond * seconds; sent++) {
      await sleep(Math.max(0, start + (sent * 1000) / perSecond - performance.now()));
      const index = sent % queues.length;
      queues[index] = queues[index].then(() => play(stage.tables[index]));
    }
    await Promise.all(queues);
  });
}

function mean<R extends Record<string, number>>(slices: R[]): R {
  const keys = Object.keys(slices[0]);
  return Object.fromEntries(keys.map((key) => [key, sum(slices.map((slice) => slice[key])) / slices.length])) as R;
}

/**
 * Each side's results, round by round. The side that goes first keeps changing. With several `slices`, the sides
 * alternate within a round too, and so share the machine's slow spells. A round is then the mean of its slices.
 */
export async function pairedRounds<S, R extends Record<string, number>>(
  sides: S[],
  run: (side: S) => Promise<R>,
  slices = 1,
): Promise<R[][]> {
  const results: R[][] = sides.map(() => []);
  for (let lap = 0; lap < options.rounds * slices; lap++) {
    for (let turn = 0; turn < sides.length; turn++) {
      const side = (lap + turn) % sides.length;
      results[side].push(await run(sides[side]));
    }
  }
  const round = (laps: R[], index: number) => mean(laps.slice(index * slices, (index + 1) * slices));
  return results.map((laps) => Array.from({ length: options.rounds }, (_, index) => round(laps, index)));
}

const flatOutSlices = 4;

export const flatOutRounds = (stages: Stage[]): Promise<Sample[][]> =>
  pairedRounds(stages, (each) => flatOut(each, options.seconds / flatOutSlices), flatOutSlices);

/** The just-in-time compiler settles after a number of calls, so a slower server needs longer. */
export async function warmUp(stages: Stage[]): Promise<void> {
  const { seconds } = options;
  for (const each of stages) {
    for (let turn = 0, played = 0; turn < 12 && played < 35_000 * seconds; turn++) {
      played += (await flatOut(each)).rate * seconds;
    }
  }
}
