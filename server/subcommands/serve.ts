import { once } from 'node:events';
import { renderUnicodeCompact } from 'uqr';
import { type Config, readConfig, type Run } from '../config.ts';
import { describeDatabase } from '../database-url.ts';
import { Problem } from '../problem.ts';
import { type RunningServer, type ServerOptions, startServer } from '../server.ts';
import { openTunnel, type Tunnel } from '../tunnel.ts';
import { listenForChoice, menuText, offersMenu, type Reaching, thisComputer } from './reach-menu.ts';

function banner({ url, reach, metricsUrl, config }: RunningServer, hasMenu: boolean): string {
  const { databaseUrl, data, deleteIdleAfter } = config;
  const lines = [
    `Rodada is running at ${url}`,
    `Tables are kept in ${databaseUrl ? describeDatabase(databaseUrl) : data}`,
  ];
  if (deleteIdleAfter)
    lines.push(`A table is deleted once nobody has opened it for this many days: ${deleteIdleAfter}`);
  if (metricsUrl) lines.push(`Metrics are at ${metricsUrl}`);
  if (config.publicUrl) lines.push(`Players join at ${config.publicUrl}`);
  else if (reach.loopback) {
    lines.push(
      `Only this computer can open it.${hasMenu ? '' : ' Add --host 0.0.0.0 to let your network in, or --share for the internet.'}`,
    );
  }
  lines.push(...reach.lanUrls.map((lanUrl) => `On your network: ${lanUrl}`));
  const shared = config.publicUrl ?? reach.lanUrls[0];
  if (shared) lines.push(renderUnicodeCompact(shared, { border: 2 }));
  if (hasMenu) lines.push(`Em português: ${new URL('/manual/hospedar', url).href}`, menuText);
  return lines.join('\n');
}

/** The server's address is public for as long as the tunnel lasts. */
async function share(server: RunningServer, signal: AbortSignal, onEnd: () => void): Promise<Tunnel> {
  function publishAt(url: string | null): void {
    server.config.publicUrl = url;
    // A GM may be waiting with the invitations on screen.
    server.services.tables.announceNewLinks();
  }
  console.log('Opening a tunnel…');
  const tunnel = await openTunnel(server.url, signal);
  publishAt(tunnel.url);
  void tunnel.ended.then(() => {
    publishAt(null);
    onEnd();
    if (!signal.aborted)
      console.error(
        'rodada: The tunnel has closed, and only this computer can open the tables. Share again for a new address.',
      );
  });
  return tunnel;
}

/** Serves until `signal`. With a menu, a choice that cannot be had leaves the server running for this computer. */
async function serveUntil(
  signal: AbortSignal,
  config: Config,
  hasMenu: boolean,
  options?: ServerOptions,
): Promise<number> {
  const server = await startServer({ ...config, trustProxy: config.share ? 1 : config.trustProxy }, options);
  const unshare = (): void => void (config.share = false);
  let tunnel: Tunnel | undefined;
  try {
    tunnel = config.share && !signal.aborted ? await share(server, signal, unshare) : undefined;
  } catch (error) {
    unshare();
    if (!(error instanceof Problem) || !(hasMenu || signal.aborted)) throw await server.close().then(() => error);
    if (!signal.aborted) console.error(`rodada: ${error.message}`);
  }
  if (!signal.aborted) console.log(banner(server, hasMenu));
  if (!signal.aborted) await once(signal, 'abort');
  await server.close();
  await tunnel?.close();
  return server.port;
}

export async function serve(args: string[], options?: ServerOptions): Promise<void> {
  let config = readConfig(args, process.env);
  const hasMenu = !options && offersMenu(config);
  let current = new AbortController();
  let next: Reaching | undefined;
  let stopping = false;
  function stop(): void {
    stopping = true;
    current.abort();
  }
  function choose(choice: Reaching): void {
    // A second tunnel would have another address, so a repeated key changes nothing.
    if (!next && choice.host === config.host && choice.share === config.share) return;
    next = choice;
    current.abort();
  }
  // The listeners stay: under npm, one Ctrl+C arrives twice.
  process.on('SIGTERM', stop).on('SIGINT', stop);
  const stopListening = hasMenu ? listenForChoice(choose) : undefined;
  try {
    for (let isFirst = true; !stopping; isFirst = false) {
      const port = await serveUntil(current.signal, config, hasMenu, options).catch((error: unknown) => {
        // Another program may hold the port on the network's address. Those who were playing keep their server.
        if (isFirst || !(error instanceof Problem) || config.host === thisComputer.host) throw error;
        console.error(`rodada: ${error.message}`);
        next ??= thisComputer;
        return config.port;
      });
      [config, current, next] = [{ ...config, ...next, port }, new AbortController(), undefined];
    }
  } finally {
    stopListening?.();
  }
}

export const run: Run = serve;
