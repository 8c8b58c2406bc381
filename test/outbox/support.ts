import { expect } from 'vitest';
import type { Config } from '../../server/config.ts';
import { duel } from '../server/support.ts';
import { type Client, type InProcessServer, ManualClock, type Site, startTestServer } from '../support/server.ts';
import { Discord, PushService } from '../support/stand-ins.ts';

export const [second, minute, hour] = [1000, 60_000, 3_600_000];

export async function standIns() {
  const [discord, push] = await Promise.all([new Discord().start(), new PushService().start()]);
  const origins = [discord.origin, push.origin];
  return { discord, push, origins, args: ['--no-rate-limit', ...origins.map((each) => `--outbound-allow=${each}`)] };
}

export async function put(site: Site, path: string, key: string, body: object) {
  const { status, text } = await site.request('PUT', path, { key, body });
  expect([status, text]).toEqual([204, '']);
}

export async function subscribe(site: Site, path: string, key: string, push: PushService, device: string) {
  const subscription = push.subscribe(device, (await site.get(`${path}/alerts`, key)).body.pushKey);
  await put(site, `${path}/push`, key, { ...subscription, locale: 'en' });
  return subscription;
}

export const lookAway = (...clients: Client[]) =>
  Promise.all(clients.map(({ socket }) => socket.emitWithAck('looking', false)));

export const defend = (client: Client) => ({ type: 'defend', prompt: client.prompt.number, with: 'absorb' });
export const pass = (client: Client) => ({ type: 'pass', prompt: client.prompt.number });

/** Lets time go by with the server running. One long jump would be a server that had been asleep. */
export async function runFor(clock: ManualClock, milliseconds: number, ...servers: InProcessServer[]) {
  for (let left = milliseconds; left > 0; left -= 10 * second) {
    clock.advance(Math.min(left, 10 * second));
    for (const { running } of servers) await running.services.alarms.settled();
  }
}

/** Kael's turn in a duel, at a server that may call both stand-ins. */
export async function watchedDuel(settings: object = {}, config: Partial<Config> = {}) {
  const { discord, push, origins } = await standIns();
  const clock = new ManualClock();
  const server = await startTestServer({ clock, outboundAllow: origins, ...config });
  const party = await duel(server, settings);
  const { path, keys } = party;
  /** Waits until all that is due has been tried. */
  const sent = () => server.running.services.courier.settled();
  return {
    ...party,
    server,
    clock,
    discord,
    push,
    sent,
    after: (milliseconds: number) => sent().then(() => (clock.advance(milliseconds), sent())),
    link: (url = discord.webhook()) => put(server, `${path}/discord`, keys.gm, { url, locale: 'en' }).then(sent),
    device: (who: 'gm' | 'ana' | 'bia', name: string = who) => subscribe(server, path, keys[who], push, name),
    status: async (key = keys.gm) => (await server.get(`${path}/alerts`, key)).body.discord,
  };
}
