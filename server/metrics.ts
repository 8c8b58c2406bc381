import { createServer, type Server } from 'node:http';
import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from 'prom-client';
import type { Ack } from '#shared/protocol/messages.ts';
import { type Health, troubles } from './health.ts';
import type { Tables } from './tables/tables.ts';
import type { Io } from './tables/types.ts';

/** Counts and times only: no label names a table or a person. */
export class Metrics {
  readonly #registry = new Registry();
  readonly #commands = new Counter({
    name: 'rodada_commands_total',
    help: 'Commands answered, by "ok" or the code of the refusal',
    labelNames: ['outcome'],
    registers: [this.#registry],
  });
  readonly #seconds = new Histogram({
    name: 'rodada_command_seconds',
    help: 'Time from receiving a command to accepting it, the commit included',
    buckets: [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5],
    registers: [this.#registry],
  });
  /** A port of their own keeps the metrics from whoever can reach the tables. */
  readonly http: Server;

  constructor(io: Io, tables: Tables, health: Health) {
    collectDefaultMetrics({ register: this.#registry });
    this.#gauge('rodada_connections', 'Connections to this server', () => io.sockets.sockets.size);
    this.#gauge('rodada_open_tables', "Tables in this server's memory", () => tables.size);
    new Gauge({
      name: 'rodada_degraded',
      help: '1 while the server answers but has this trouble',
      labelNames: ['cause'],
      registers: [this.#registry],
      collect() {
        const present = health.troubles;
        for (const cause of troubles) this.set({ cause }, Number(present.includes(cause)));
      },
    });
    this.http = createServer(({ url = '' }, response) => {
      if (url.split('?')[0] !== '/metrics') return void response.writeHead(404).end();
      this.#registry.metrics().then(
        (text) => response.setHeader('Content-Type', this.#registry.contentType).end(text),
        () => response.writeHead(500).end(),
      );
    });
  }

  /** Call it when a command arrives, and what it returns with the answer. */
  command(): (ack: Ack) => void {
    const stop = this.#seconds.startTimer();
    return (ack) => {
      this.#commands.inc({ outcome: ack.ok ? 'ok' : ack.code });
      if (ack.ok) stop();
    };
  }

  close(): void {
    this.http.close().closeAllConnections();
  }

  #gauge(name: string, help: string, read: () => number): void {
    const gauge: Gauge = new Gauge({ name, help, registers: [this.#registry], collect: () => gauge.set(read()) });
  }
}
