import { expect, test } from 'vitest';
import { readConfig } from '../../server/config.ts';
import { mayCall } from '../../server/outbox/hosts.ts';

const usual = readConfig([], {});
const hook = '/api/webhooks/1234/tok-en_1';

test.each([
  ['discord', `https://discord.com${hook}`],
  ['discord', `https://DISCORD.com:443${hook}?thread_id=5`],
  ['discord', `https://canary.discord.com/api/v10/webhooks/1/t`],
  ['discord', `https://discordapp.com${hook}`],
  ['push', 'https://fcm.googleapis.com/fcm/send/abc'],
  ['push', 'https://updates.push.services.mozilla.com/wpush/v2/abc'],
  ['push', 'https://web.push.apple.com/abc'],
  ['push', 'https://wns2-bl2p.notify.windows.com/w/?token=abc'],
] as const)('%s may go to %s, unless all calls are off', (service, address) => {
  expect(mayCall(service, address, usual)).toBe(true);
  expect(mayCall(service, address, readConfig(['--no-outbound'], {}))).toBe(false);
});

test.each([
  '',
  'discord.com',
  `http://discord.com${hook}`,
  `https://discord.com:8443${hook}`,
  `https://discord.com.example.org${hook}`,
  `https://notdiscord.com${hook}`,
  `https://discord.com@example.org${hook}`,
  `https://user@discord.com${hook}`,
  `https://example.org/https://discord.com${hook}`,
  `https://discord.com${hook}/../../../users/@me`,
  `https://discord.com${hook}/slack`,
  'https://discord.com/api/v10/channels/1/messages',
  'http://fcm.googleapis.com/fcm/send/abc',
  'https://storage.googleapis.com/abc',
  'https://push.apple.com.example.org/abc',
  'https://mynotify.windows.com/abc',
  'https://127.0.0.1/abc',
  'https://[::1]/abc',
  'https://10.0.0.1/abc',
  'file:///etc/hosts',
])('nothing may go to "%s"', (address) => {
  expect([mayCall('discord', address, usual), mayCall('push', address, usual)]).toEqual([false, false]);
});

test('one service may not use the other’s hosts', () => {
  expect(mayCall('push', `https://discord.com${hook}`, usual)).toBe(false);
  expect(mayCall('discord', `https://fcm.googleapis.com${hook}`, usual)).toBe(false);
});

test('the operator adds exact origins, by flags or by a list in the environment', () => {
  const flagged = readConfig(['--outbound-allow=https://push.example.org', '--outbound-allow', 'http://a.test:81'], {});
  const listed = readConfig([], { RODADA_OUTBOUND_ALLOW: 'https://push.example.org/, http://a.test:81' });
  expect(listed.outboundAllow).toEqual(flagged.outboundAllow);
  const tried = ['https://push.example.org/x', 'http://a.test:81/x', 'http://push.example.org/x', 'http://a.test/x'];
  expect(tried.map((address) => mayCall('push', address, flagged))).toEqual([true, true, false, false]);
  expect(mayCall('push', 'blob:https://push.example.org/x', flagged)).toBe(false);
  expect(mayCall('push', tried[0], { ...flagged, outbound: false })).toBe(false);
  expect(() => readConfig(['--outbound-allow=https://example.org/path'], {})).toThrow('without a path');
});
