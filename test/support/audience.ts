import { type AudienceNews, addTaps, type Taps } from '#shared/protocol/audience.ts';
import type { Client, ClientOptions } from './client.ts';
import type { Site } from './server.ts';

let linesSaid = 0;

/** A connection that listens to the audience. */
export class Ear {
  /** The answer to `listen`, then each batch. */
  readonly news: AudienceNews[] = [];

  private constructor(readonly client: Client) {
    client.socket.on('audience', (news) => this.news.push(news));
  }

  static async of(client: Client, request: object = {}): Promise<Ear> {
    const ear = new Ear(client);
    ear.news.push(await ear.ask({ type: 'listen', chat: true, ...request }));
    return ear;
  }

  /** The same `browser` again is the same person after a reload. */
  static async spectator(
    site: Site,
    table: { id: string; keys: { spectator: string } },
    browser: string,
    options?: ClientOptions,
  ): Promise<Ear> {
    return Ear.of(await site.connect(table, table.keys.spectator, options), { token: browser.padEnd(16, '-') });
  }

  get taps(): Taps {
    return this.news.reduce((sum, { taps = {} }) => addTaps(sum, taps), {});
  }

  get said(): string[] {
    return [...new Set(this.news.flatMap(({ lines = [] }) => lines.map(({ name, text }) => `${name}: ${text}`)))];
  }

  /** Such as `open A:2 B:0`. */
  get picks(): string {
    const { open, sides = [] } = this.latest('picks') ?? {};
    return [open ? 'open' : 'closed', ...sides.map(({ side, count }) => `${side}:${count}`)].join(' ');
  }

  get fan() {
    return this.latest('you')?.fan;
  }

  latest<Key extends keyof AudienceNews>(key: Key): AudienceNews[Key] {
    return this.news.findLast((news) => key in news)?.[key];
  }

  ask(request: unknown) {
    return this.client.socket.emitWithAck('audience', request);
  }

  /** `ok`, or the refusal's code. */
  async try(request: unknown): Promise<string> {
    return (await this.ask(request)).code ?? 'ok';
  }

  say(name: string, text = 'oi'): Promise<string> {
    return this.try({ type: 'say', id: `test-line-${(linesSaid += 1)}`, name, text });
  }

  pick(side: string): Promise<string> {
    return this.try({ type: 'pick', side });
  }

  until(condition: (ear: this) => unknown) {
    return this.client.until(() => condition(this));
  }

  seesPicks(picks: string) {
    return this.until(() => this.picks === picks);
  }
}
