import { expect, test, vi } from 'vitest';
import { limits } from '#shared/base/limits.ts';
import { subscribe } from '../outbox/support.ts';
import { PushService } from '../support/stand-ins.ts';
import { challenge, foundHere } from './support.ts';

test('each table that a command makes is charged to its sender', async () => {
  const { server, founder, members } = await foundHere(4);
  const spend = vi.spyOn(server.running.services.budgets, 'spend');
  await founder.do({ type: 'startTournament', name: 'Copa', characters: members.map(({ character }) => character) });
  expect(spend).toHaveBeenCalledWith(expect.any(String), 'tables', 2 * limits.compendiumBytes);
});

test('a device that a member takes from the community leaves their tables too', async () => {
  const push = await new PushService().start();
  const { server, ana, bia } = await foundHere(2, { outboundAllow: [push.origin] });
  const table = await challenge(ana, bia);
  const { endpoint } = await subscribe(server, ana.path, ana.key, push, 'phone');
  const kept = await subscribe(server, ana.path, ana.key, push, 'laptop');
  await server.request('DELETE', `${ana.path}/push`, { key: ana.key, body: { endpoint } });
  const contacts = await server.running.services.store.contacts(table);
  expect(contacts.map(({ subscription }) => subscription.endpoint)).toEqual([kept.endpoint]);
});
