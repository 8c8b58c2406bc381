import type { DiscordMessage } from '#shared/notices/discord.ts';
import type { DiscordFault } from '#shared/protocol/alerts.ts';
import type { Clock } from '../clock.ts';
import { changeContact, ofKind, readContacts } from '../store/contacts.ts';
import { type Letter, triedFor } from '../store/outbox.ts';
import type { Store } from '../store/store.ts';
import type { Sender } from './courier.ts';
import { type Allowed, mayCall } from './hosts.ts';
import { type Answer, isWorthRetrying, post, retryAfter } from './post.ts';

const suppressEmbeds = 1 << 2;
/** Discord's error code for a forum channel's webhook that names no thread. */
const needsThread = 220_001;
/** A blink of the network is not worth telling the GM. */
const attemptsBeforeTelling = 3;
/** Nor is a rate limit, unless it lasts for more attempts or milliseconds than a busy channel's would. */
const usualLimit = { attempts: 5, rest: 300_000 };

export const discordLetter = (contact: string, body: DiscordMessage, now: number): Letter => ({
  service: 'discord',
  contact,
  dueAt: now,
  expiresAt: now + triedFor,
  body,
});

/** Keeps the thread, and has Discord answer only once it has saved the message. */
function addressOf(webhook: string): URL {
  const url = new URL(webhook);
  const thread = url.searchParams.get('thread_id');
  url.search = new URLSearchParams({ wait: 'true', ...(thread && { thread_id: thread }) }).toString();
  return url;
}

function faultIn(answer: Answer | null): DiscordFault | undefined {
  if (!answer || isWorthRetrying(answer)) return 'unreachable';
  if (answer.status < 300) return undefined;
  if ([401, 403, 404].includes(answer.status)) return 'gone';
  return answer.fields.code === needsThread ? 'needs-thread' : 'refused';
}

/** When Discord will next take a message, if it has said that it takes none now. */
function restAskedBy(answer: Answer, now: number): number | undefined {
  const inSeconds = (seconds: unknown): number | undefined =>
    Number(seconds) > 0 ? now + Number(seconds) * 1000 : undefined;
  if (answer.status === 429) return inSeconds(answer.fields.retry_after) ?? retryAfter(answer, now);
  const isSpent = answer.headers.get('x-ratelimit-remaining') === '0';
  return isSpent ? inSeconds(answer.headers.get('x-ratelimit-reset-after')) : undefined;
}

export function discordSender(store: Store, allowed: Allowed, clock: Clock): Sender {
  /** Until when to leave a webhook alone, or a whole origin after a global limit. */
  const rests = new Map<string, number>();

  return async ({ owner, contact, attempts, body }, signal) => {
    const [channel] = ofKind(await readContacts(store.sql.read, owner, contact), 'discord');
    if (!channel?.url) return 'done';
    const report = async (fault: DiscordFault | undefined): Promise<void> => {
      // Discord bans an address that goes on calling a deleted webhook.
      const url = fault === 'gone' ? null : channel.url;
      if (fault !== channel.fault) await store.amend(owner, changeContact(owner, channel, { ...channel, url, fault }));
    };
    if (!mayCall('discord', channel.url, allowed)) return report('refused').then(() => 'done');

    const url = addressOf(channel.url);
    const webhook = url.origin + url.pathname;
    for (const [key, until] of rests) if (until <= clock.now()) rests.delete(key);
    const restsUntil = rests.get(url.origin) ?? rests.get(webhook);
    if (restsUntil) return { retryAt: restsUntil };

    const { content, users } = body as DiscordMessage;
    const message = { content, allowed_mentions: { parse: [], users }, flags: suppressEmbeds };
    const answer = await post(url, { 'content-type': 'application/json' }, JSON.stringify(message), signal);
    const rest = answer ? restAskedBy(answer, clock.now()) : undefined;
    if (rest) rests.set(answer?.fields.global === true ? url.origin : webhook, rest);
    if (answer?.status === 429) {
      if (attempts > usualLimit.attempts || (rest ?? 0) - clock.now() > usualLimit.rest) await report('unreachable');
      return { retryAt: rest };
    }

    const fault = faultIn(answer);
    if (fault !== 'unreachable' || attempts >= attemptsBeforeTelling) await report(fault);
    return fault === 'unreachable' ? {} : 'done';
  };
}
