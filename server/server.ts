import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { RequestHandler } from 'express';
import { communityTexts } from '#shared/community/text/index.ts';
import { loadTranslators } from '#shared/notices/translators.ts';
import { Budgets } from './budgets.ts';
import { type Clock, systemClock } from './clock.ts';
import { Communities } from './community/communities.ts';
import { errandSender, reportSender } from './community/errands.ts';
import type { Config } from './config.ts';
import { Gate } from './gate.ts';
import { Health } from './health.ts';
import { createApp } from './http/app.ts';
import { createLog, type Log } from './log.ts';
import { localUrl, type Reach, reachOf } from './network.ts';
import { Courier } from './outbox/courier.ts';
import { discordSender } from './outbox/discord.ts';
import { pushSender } from './outbox/push.ts';
import { builtClient } from './paths.ts';
import { errorCode, errorMessage, Problem } from './problem.ts';
import { createRefusals } from './refusals.ts';
import type { Services } from './services.ts';
import { acceptCommunityPages } from './socket/community.ts';
import { acceptConnections } from './socket/connections.ts';
import { attachIo, closeIo, createIo } from './socket/io.ts';
import { openStore } from './store/open.ts';
import type { Store } from './store/store.ts';
import { Alarms } from './tables/alarms.ts';
import { IdleAudiences } from './tables/audience/idle.ts';
import { Tables } from './tables/tables.ts';

export interface ServerOptions {
  clock?: Clock;
  log?: Log;
  /** The server closes it when it stops. */
  store?: Store;
  clientFolder?: string;
  /** Vite's middleware, in place of the built client. */
  devPages?: RequestHandler;
}

export interface RunningServer {
  url: string;
  port: number;
  reach: Reach;
  metricsUrl: string | null;
  config: Config;
  services: Services;
  /** Finishes and answers the commands under way, then lets go of everything. */
  close(): Promise<void>;
}

function boundAddress(http: Server): AddressInfo {
  const address = http.address();
  if (!address || typeof address === 'string') throw new Error('The server is not listening on a port');
  return address;
}

function cannotListen(error: unknown, host: string, port: number, flag: string): Problem {
  const code = errorCode(error);
  if (code === 'EADDRINUSE') return new Problem(`Port ${port} is already in use. Choose another with ${flag}port.`);
  if (code === 'EACCES')
    return new Problem(`This user may not listen on port ${port}. Choose another with ${flag}port.`);
  return new Problem(`Cannot listen on "${host}" (${code || errorMessage(error)}). Check ${flag}host.`);
}

export async function startServer(config: Config, options: ServerOptions = {}): Promise<RunningServer> {
  const { clock = systemClock, log = createLog(), clientFolder = builtClient, devPages } = options;
  const translators = await loadTranslators(communityTexts);
  const store = options.store ?? (await openStore(config, log));
  const budgets = new Budgets(config, store, clock);
  await budgets.recount();
  const health = new Health(() => ({ 'disk-full': store.isDiskFull(), 'storage-limit': budgets.isServerFull }));
  const refusals = createRefusals(translators.en, log, health);
  const io = createIo(config);
  const [courier, alarms] = [new Courier(store.sql, clock, log), new Alarms(store.sql, clock, log)];
  const idleAudiences = new IdleAudiences();
  const base = {
    config,
    clock,
    log,
    io,
    store,
    refusals,
    health,
    budgets,
    idleAudiences,
    translators,
    courier,
    alarms,
  };
  const [tables, communities] = [new Tables(base), new Communities(base)];
  const { metricsPort, metricsHost } = config;
  const metrics = metricsPort === null ? undefined : new (await import('./metrics.ts')).Metrics(io, tables, health);
  const services: Services = {
    ...base,
    tables,
    communities,
    metrics,
    gate: new Gate(config, store, budgets, communities),
    reach: () => reachOf(address),
  };
  const http = createServer(createApp(services, { clientFolder, devPages }));
  attachIo(io, http);
  const stopAccepting = acceptConnections(services);
  const stopTellingPages = acceptCommunityPages(services);

  async function stop(): Promise<void> {
    await Promise.all([alarms.close(), stopTellingPages()]);
    await Promise.all([tables.close(), courier.close()]);
    stopAccepting();
    metrics?.close();
    await closeIo(io, http);
    await store.close();
  }

  async function listen(server: Server, host: string, port: number, flag: string): Promise<AddressInfo> {
    try {
      await once(server.listen(port, host), 'listening');
    } catch (error) {
      await stop();
      throw cannotListen(error, host, port, flag);
    }
    server.on('error', (error) => log.error({ error }, 'a connection could not be accepted'));
    return boundAddress(server);
  }

  const metricsAddress = metrics && (await listen(metrics.http, metricsHost, metricsPort ?? 0, '--metrics-'));
  const metricsUrl = metricsAddress ? `${localUrl(metricsAddress)}/metrics` : null;
  const address = await listen(http, config.host, config.port, '--');
  log.info({ host: address.address, port: address.port }, 'listening');
  void alarms.start((table) => tables.open(table, false));
  courier.serve('errand', errandSender(services));
  courier.serve('report', reportSender(services));
  if (config.outbound) {
    courier.serve('discord', discordSender(store, config, clock));
    courier.serve('push', pushSender({ ...base, isLooking: (table, { holder }) => tables.isLooking(table, holder) }));
  }

  let stopped: Promise<void> | undefined;
  const close = (): Promise<void> => (stopped ??= stop().then(() => log.info('stopped')));
  return { url: localUrl(address), port: address.port, reach: reachOf(address), metricsUrl, config, services, close };
}
