// A table and a community take contacts by the same routes. This is all that differs.
import type { Request } from 'express';
import { sameJson } from '#shared/base/json.ts';
import { limits } from '#shared/base/limits.ts';
import { refuse } from '#shared/base/refusal.ts';
import { greeting, messagesOf } from '#shared/notices/discord.ts';
import { devicesOf, shareDevices } from '../community/devices.ts';
import { discordLetter } from '../outbox/discord.ts';
import type { Services } from '../services.ts';
import { type Contact, putContact, putMembersContact } from '../store/contacts.ts';
import { mailStatements } from '../store/outbox.ts';
import type { Statement } from '../store/sql.ts';
import { hashKey } from '../tables/keys.ts';
import { firstMail } from '../tables/mail.ts';
import { asFounder, asGm, asMember, asSeat, bearerKey } from './access.ts';

/** `add` gives the statements that store a contact and write its first letters. */
type Plan = (add: (contact: Contact) => Statement[]) => Promise<Statement[]>;

export interface AlertOwner {
  id: string;
  holder: string;
  runsChannel: boolean;
  /** Stores what `plan` gives, with no other change in between. */
  change(plan: Plan): Promise<void>;
}

/** With `forChannel`, it refuses anyone who may not link one. */
type Opener = (services: Services, request: Request, forChannel?: boolean) => Promise<AlertOwner>;

const tables: Opener = async (services, request, forChannel) => {
  const { store, translators, config, clock } = services;
  const { host, viewer, seat } = await (forChannel ? asGm : asSeat)(services, request);
  const [table, hash] = [host.id, hashKey(bearerKey(request) ?? refuse('bad-key'))];
  const change = (plan: Plan): Promise<void> =>
    host.changeContacts(async (state) => {
      const sending = { table, contacts: [], translators, config, now: clock.now() };
      const statements = await plan((contact) => [
        putContact(table, contact, hash),
        ...mailStatements(table, firstMail(sending, contact, state)),
      ]);
      if (statements.length > 0) await store.amend(table, ...statements);
    });
  return { id: table, holder: seat, runsChannel: viewer.role === 'gm', change };
};

const communities: Opener = async (services, request, forChannel) => {
  const { translators, clock } = services;
  if (forChannel) await asFounder(services, request);
  const { id, hash, member, root } = await asMember(services, request);

  async function change(plan: Plan): Promise<void> {
    function add(contact: Contact): Statement[] {
      const messages = contact.kind === 'discord' ? messagesOf([greeting(translators[contact.locale], root.name)]) : [];
      const letters = messages.map((message) => discordLetter(contact.id, message, clock.now()));
      return [putMembersContact(id, contact), ...mailStatements(id, { withdrawn: [], letters })];
    }
    const before = await devicesOf(services, id, member.id);
    await services.communities.changeAs(id, hash, async (_draft, _member, more) => more.push(...(await plan(add))));
    if (sameJson(before, await devicesOf(services, id, member.id))) return;
    const reader = services.communities.store.reader(id);
    const playing = await reader.list('table', `playing:${member.id}`, { limit: limits.listLength });
    for (const { record } of playing) await shareDevices(services, id, member.id, hash, record.id, before);
  }
  return { id, holder: member.id, runsChannel: member.rank === 'founder', change };
};

export const alertOwners = { tables, communities };
