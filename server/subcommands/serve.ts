import { renderUnicodeCompact } from 'uqr';
import { readConfig, type Run } from '../config.ts';
import { describeDatabase } from '../database-url.ts';
import { type RunningServer, type ServerOptions, startServer } from '../server.ts';

function banner({ url, reach, metricsUrl, config }: RunningServer): string {
  const { databaseUrl, data, deleteIdleAfter } = config;
  const lines = [
    `Rodada is running at ${url}`,
    `Tables are kept in ${databaseUrl ? describeDatabase(databaseUrl) : data}`,
  ];
  if (deleteIdleAfter)
    lines.push(`A table is deleted once nobody has opened it for this many days: ${deleteIdleAfter}`);
  if (metricsUrl) lines.push(`Metrics are at ${metricsUrl}`);
  if (config.publicUrl) lines.push(`Players join at ${config.publicUrl}`);
  else if (reach.loopback) lines.push('Only this computer can open it. Add --host 0.0.0.0 to let your network in.');
  lines.push(...reach.lanUrls.map((lanUrl) => `On your network: ${lanUrl}`));
  const shared = config.publicUrl ?? reach.lanUrls[0];
  if (shared) lines.push(renderUnicodeCompact(shared, { border: 2 }));
  return lines.join('\n');
}

const stopSignal = (): Promise<unknown> =>
  // The listeners stay: under npm, one Ctrl+C arrives twice.
  new Promise((resolve) => process.on('SIGTERM', resolve).on('SIGINT', resolve));

export async function serve(args: string[], options?: ServerOptions): Promise<void> {
  const server = await startServer(readConfig(args, process.env), options);
  const stopped = stopSignal();
  console.log(banner(server));
  await stopped;
  await server.close();
}

export const run: Run = serve;
