import type { Draft } from '#shared/community/draft.ts';
import type { Notice } from '#shared/community/effects.ts';
import { discordMarkup, messagesOf } from '#shared/notices/discord.ts';
import type { PushNotice } from '#shared/protocol/alerts.ts';
import { inline } from '#shared/text/export/write.ts';
import { discordLetter } from '../outbox/discord.ts';
import { type Channel, type Contact, idStartOf, ofKind, readContacts } from '../store/contacts.ts';
import { type Letter, triedFor } from '../store/outbox.ts';
import type { TableServices } from '../tables/types.ts';

async function pushLetters(
  { store, translators }: TableServices,
  id: string,
  { root, inputs }: Draft,
  notice: Notice,
): Promise<Letter[]> {
  const devices = await Promise.all(
    notice.to.map((member) => readContacts(store.sql.read, id, idStartOf('push', member))),
  );
  return ofKind(devices.flat(), 'push').map(({ id: contact, locale }) => {
    const title = translators[locale](`news.${notice.kind}`, notice.facts);
    const body: PushNotice = { title, body: root.name, path: `/c/${id}`, locale };
    return { service: 'push', contact, dueAt: inputs.now, expiresAt: inputs.now + triedFor, body };
  });
}

async function discordLetters(
  { store, translators, config }: TableServices,
  id: string,
  channel: Contact<Channel>,
  notices: Notice[],
  now: number,
): Promise<Letter[]> {
  const [lines, everyone]: [string[], string[]] = [[], []];
  const origin = config.publicUrl ?? channel.origin;
  for (const { kind, facts, to } of notices) {
    const mentions = await Promise.all(
      [...new Set(to)].map((member) => readContacts(store.sql.read, id, idStartOf('mention', member))),
    );
    const users = ofKind(mentions.flat(), 'mention').map(({ user }) => user);
    everyone.push(...users);
    const sentence = inline(discordMarkup, translators[channel.locale].spans(`news.${kind}`, facts));
    lines.push([sentence, ...users.map((user) => `<@${user}>`)].join(' '));
  }
  if (origin) lines.push(`-# ${discordMarkup.link(`${origin}/c/${id}`)}`);
  const messages = messagesOf(lines, [...new Set(everyone)]);
  return messages.map((body) => discordLetter(channel.id, body, now));
}

/** A draft's notices, for the devices of those whom they concern and for the community's channel. */
export async function noticeLetters(services: TableServices, id: string, draft: Draft): Promise<Letter[]> {
  if (!services.config.outbound || draft.notices.length === 0) return [];
  const pushes = await Promise.all(draft.notices.map((notice) => pushLetters(services, id, draft, notice)));
  const news = draft.notices.filter(({ isPublic }) => isPublic);
  const [channel] =
    news.length > 0 ? ofKind(await readContacts(services.store.sql.read, id, idStartOf('discord')), 'discord') : [];
  return [
    ...pushes.flat(),
    ...(channel?.url ? await discordLetters(services, id, channel, news, draft.inputs.now) : []),
  ];
}
