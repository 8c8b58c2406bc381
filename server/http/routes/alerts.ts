import { type Request, Router } from 'express';
import { sameJson } from '#shared/base/json.ts';
import { limits } from '#shared/base/limits.ts';
import { refuse } from '#shared/base/refusal.ts';
import type { AlertStatus } from '#shared/protocol/alerts.ts';
import { vapidKeys } from '../../outbox/push.ts';
import type { Services } from '../../services.ts';
import { type Contact, mentionId, ofKind, putContact, removeContact } from '../../store/contacts.ts';
import { mailStatements } from '../../store/outbox.ts';
import { hashKey } from '../../tables/keys.ts';
import { firstMail } from '../../tables/mail.ts';
import { asGm, asSeat, bearerKey, type SeatAccess } from '../access.ts';
import { textUpTo } from '../body.ts';
import { channelIn, deviceIdIn, deviceIn, mentionIn } from '../contacts.ts';

/** A table has one channel, and a seat only so many devices. */
function displacedBy(contact: Contact, contacts: Contact[]): Contact[] {
  if (contact.kind !== 'push')
    return contacts.filter(({ kind, id }) => id === contact.id || (kind === 'discord' && kind === contact.kind));
  const own = ofKind(contacts, 'push').filter(({ holder }) => holder === contact.holder);
  const known = own.filter(({ id }) => id === contact.id);
  return known.length > 0 ? known : own.sort((a, b) => b.since - a.since).slice(limits.devicesPerSeat - 1);
}

/** A page sends its subscription at every visit, and a second tap sends a webhook again. */
const isRepeat = (contact: Contact, old: Contact): boolean =>
  sameJson({ ...contact, id: '', since: 0 }, { ...old, id: '', since: 0 });

export function alertRoutes(services: Services): Router {
  const { store, config, clock, gate, courier, translators } = services;
  const router = Router();
  const body = textUpTo(limits.messageBytes);

  async function keep(request: Request, { host }: SeatAccess, given: Contact): Promise<void> {
    const table = host.id;
    await host.inTurn(async (state) => {
      const contacts = await store.contacts(table);
      if (contacts.some((old) => isRepeat(given, old))) return;
      // A failing webhook that is pasted again keeps the letters that wait for it.
      const same = ofKind(contacts, 'discord').find(({ url }) => given.kind === 'discord' && url === given.url);
      const contact = { ...given, id: same?.id ?? given.id };
      await gate.countNewContact(request);
      const mail = firstMail({ table, contacts, translators, config, now: clock.now() }, contact, state);
      await store.amend(
        table,
        ...(same ? [] : displacedBy(contact, contacts)).flatMap(({ id }) => removeContact(table, id)),
        putContact(table, contact, hashKey(bearerKey(request) ?? refuse('bad-key'))),
        ...mailStatements(table, mail),
      );
    });
    courier.wake();
  }

  async function drop({ host }: SeatAccess, isMeant: (contact: Contact) => boolean): Promise<void> {
    const meant = (await store.contacts(host.id)).filter(isMeant);
    if (meant.length > 0) await store.amend(host.id, ...meant.flatMap(({ id }) => removeContact(host.id, id)));
  }

  router.get('/tables/:id/alerts', async (request, response) => {
    const { host, viewer, seat } = await asSeat(services, request);
    const contacts = await store.contacts(host.id);
    const [channel] = config.outbound ? ofKind(contacts, 'discord') : [];
    response.json({
      pushKey: config.outbound ? (await vapidKeys(store.sql)).publicKey : null,
      discord: {
        linked: Boolean(channel?.url),
        fault: viewer.role === 'gm' ? channel?.fault : undefined,
        user: ofKind(contacts, 'mention').find(({ holder }) => holder === seat)?.user,
      },
    } satisfies AlertStatus);
  });

  router
    .route('/tables/:id/push')
    .put(body, async (request, response) => {
      const access = await asSeat(services, request);
      await keep(request, access, deviceIn(request, access.seat, config, clock.now()));
      response.status(204).end();
    })
    .delete(body, async (request, response) => {
      const access = await asSeat(services, request);
      const device = deviceIdIn(request, access.seat);
      await drop(access, ({ id }) => id === device);
      response.status(204).end();
    });

  router
    .route('/tables/:id/discord')
    .put(body, async (request, response) => {
      const access = await asGm(services, request);
      await keep(request, access, channelIn(request, access.seat, config));
      response.status(204).end();
    })
    .delete(async (request, response) => {
      await drop(await asGm(services, request), ({ kind }) => kind === 'discord');
      response.status(204).end();
    });

  router
    .route('/tables/:id/discord/user')
    .put(body, async (request, response) => {
      const access = await asSeat(services, request);
      await keep(request, access, mentionIn(request, access.seat));
      response.status(204).end();
    })
    .delete(async (request, response) => {
      const access = await asSeat(services, request);
      await drop(access, ({ id }) => id === mentionId(access.seat));
      response.status(204).end();
    });

  return router;
}
