import { rulesets } from '#shared/rulesets/registry.ts';
import type { ServerProcess } from './processes.ts';
import type { Wire } from './wire.ts';

/** The example table of each rule set, without its map. The benchmark's tables take them in turn. */
export const examples = await Promise.all(
  rulesets.map(async ({ id, examples }) => ({
    ruleset: id,
    ...(await examples()).exampleTable('pt-BR'),
    map: undefined,
  })),
);
export const exampleFor = (index: number) => examples[index % examples.length];

/** A GM and two players. Every other client watches. */
export const seats = 3;

/** One table's clients, with one command in flight at a time. */
export abstract class BotTable {
  wires: Wire[] = [];
  #awaited = 0;
  #done = () => {};

  /** Resolves when the last client has the outcome, with the milliseconds since the command was sent. */
  play(): Promise<number> {
    const { from, message, acknowledged } = this.nextCommand();
    return new Promise((resolve) => {
      const sent = performance.now();
      this.#awaited = this.wires.length + Number(acknowledged);
      this.#done = () => {
        resolve(performance.now() - sent);
        this.readOutcome();
      };
      from.send(message);
    });
  }

  close(): void {
    for (const wire of this.wires) wire.close();
  }

  protected abstract nextCommand(): { from: Wire; message: string | Buffer; acknowledged: boolean };

  /** Runs once the delay has been taken, so that one bot's reading does not hold up the others' hearing. */
  protected readOutcome(): void {}

  /** Call it for each client's update, and for the acknowledgement. */
  protected heard(): void {
    if (--this.#awaited === 0) this.#done();
  }
}

/** A running server, or several that share their tables. */
export interface Contender<T extends BotTable = BotTable> {
  name: string;
  servers: ServerProcess[];
  open(index: number, clients: number): Promise<T>;
}

/** One after another, as a listening socket's backlog is short. */
export async function times<T>(count: number, make: (index: number) => Promise<T>): Promise<T[]> {
  const made: T[] = [];
  for (let index = 0; index < count; index++) made.push(await make(index));
  return made;
}

export async function post(url: string, body: object) {
  const headers = { 'content-type': 'application/json' };
  const response = await fetch(url, { method: 'POST', headers, body: JSON.stringify(body) });
  if (!response.ok) throw new Error(`${url} answered ${response.status}: ${await response.text()}`);
  return response.json();
}
