import { boardgame } from '../contenders/boardgame.ts';
import { colyseus } from '../contenders/colyseus.ts';
import { relay } from '../contenders/relay.ts';
import { rodada, rodadaOn } from '../contenders/rodada.ts';
import { firstRelease, startFirstRelease, withFirstRelease } from '../first-release.ts';
import { flatOutRounds, paced, pairedRounds, stage, type Stage, strike, warmUp } from '../load.ts';
import { median, printTable, ratios, record } from '../report.ts';

export async function run() {
  const stages: Stage[] = [];
  for (const start of [rodada, relay, boardgame, colyseus]) stages.push(await stage(await start(), 50, 6));
  if (withFirstRelease) stages.push(await stage(rodadaOn([await startFirstRelease()], firstRelease), 50, 6));
  await warmUp(stages);
  const fast = await flatOutRounds(stages);
  const steady = await pairedRounds(stages, (each) => paced(each, 250));
  await Promise.all(stages.map(strike));

  printTable('50 tables of 6 clients, flat out', [
    ['Server', 'Commands/s', 'CPU µs/command', "Bots' CPU µs/command", 'Bytes/client/command'],
    ...stages.map(({ name }, side) => [
      name,
      ...(['rate', 'cpu', 'botsCpu', 'bytes'] as const).map((key) => median(fast[side], key)),
    ]),
  ]);
  printTable('The same tables at 250 commands/s', [
    ['Server', 'To the last client, median ms', 'p99 ms', 'CPU µs/command'],
    ...stages.map(({ name }, side) => [
      name,
      ...(['median', 'p99', 'cpu'] as const).map((key) => median(steady[side], key)),
    ]),
  ]);

  record('Server CPU per command ÷ relay', ratios(fast[0], fast[1], 'cpu'), { atMost: 2.5 });
  if (withFirstRelease) record(`The same for ${firstRelease}`, ratios(fast[4], fast[1], 'cpu'));
  record('Commands per second ÷ boardgame.io', ratios(fast[0], fast[2], 'rate'));
  record('Median time to the last client at 250/s ÷ relay', ratios(steady[0], steady[1], 'median'));
  record('p99 time to the last client at 250/s ÷ relay', ratios(steady[0], steady[1], 'p99'));
  record(
    'Bytes per client per command',
    fast[0].map(({ bytes }) => bytes),
    { atMost: 250 },
  );
}
