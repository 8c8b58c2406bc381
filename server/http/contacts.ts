// Reads a request for a new contact.
import { ECDH, randomUUID } from 'node:crypto';
import type { Request } from 'express';
import * as z from 'zod/mini';
import { read } from '#shared/base/fields.ts';
import { refuse } from '#shared/base/refusal.ts';
import { locales } from '#shared/base/words.ts';
import type { Config } from '../config.ts';
import { originOf } from '../network.ts';
import { mayCall } from '../outbox/hosts.ts';
import { type Channel, type Contact, type Device, deviceId, idStartOf, type Mention } from '../store/contacts.ts';
import { objectIn } from './body.ts';

function isPublicKey(text: string): boolean {
  try {
    return ECDH.convertKey(text, 'prime256v1', 'base64url').length === Buffer.from(text, 'base64url').length;
  } catch {
    return false;
  }
}

const address = z.string().check(z.trim(), z.maxLength(2_000));
const locale = z._default(z.enum(locales), 'pt-BR');
const keys = z.object({
  p256dh: z.string().check(z.regex(/^[\w-]{87}=?$/), z.refine(isPublicKey)),
  auth: z.string().check(z.regex(/^[\w-]{22}(==)?$/)),
});

export const deviceIdIn = (request: Request, holder: string): string =>
  deviceId(holder, read(z.object({ endpoint: address }), objectIn(request)).endpoint);

export function deviceIn(request: Request, holder: string, config: Config, now: number): Contact<Device> {
  const { locale: language, ...subscription } = read(z.object({ endpoint: address, keys, locale }), objectIn(request));
  if (!config.outbound) refuse('outbound-off');
  if (!mayCall('push', subscription.endpoint, config)) refuse('unknown-push-service');
  const [id, origin] = [deviceId(holder, subscription.endpoint), originOf(request, config)];
  return { kind: 'push', id, holder, subscription, locale: language, origin, since: now };
}

/** Each webhook has an id of its own, so that what was meant for one channel never goes to the next. */
export function channelIn(request: Request, holder: string, config: Config): Contact<Channel> {
  const given = read(z.object({ url: address, locale }), objectIn(request));
  if (!config.outbound) refuse('outbound-off');
  if (!mayCall('discord', given.url, config)) refuse('bad-webhook');
  if (!/^\d{1,20}$/.test(new URL(given.url).searchParams.get('thread_id') ?? '0')) refuse('bad-webhook');
  return {
    kind: 'discord',
    id: idStartOf('discord') + randomUUID(),
    holder,
    ...given,
    origin: originOf(request, config),
  };
}

export function mentionIn(request: Request, holder: string): Contact<Mention> {
  const { user } = read(z.object({ user: z.string().check(z.trim()) }), objectIn(request));
  return /^\d{17,20}$/.test(user)
    ? { kind: 'mention', id: idStartOf('mention', holder), holder, user }
    : refuse('bad-discord-id');
}
