import { type Request, Router } from 'express';
import { sameJson } from '#shared/base/json.ts';
import { limits } from '#shared/base/limits.ts';
import type { AlertStatus } from '#shared/protocol/alerts.ts';
import { vapidKeys } from '../../outbox/push.ts';
import type { Services } from '../../services.ts';
import { type Contact, idStartOf, ofKind, readContacts, removeContact } from '../../store/contacts.ts';
import { type AlertOwner, alertOwners } from '../alert-owners.ts';
import { textUpTo } from '../body.ts';
import { channelIn, deviceIdIn, deviceIn, mentionIn } from '../contacts.ts';

/** Of the contacts of the same kind, those that make way. There is one channel, and only so many devices. */
function displacedBy({ kind, id }: Contact, alike: Contact[]): Contact[] {
  if (kind !== 'push') return alike.filter((old) => old.id !== id);
  // A device that changes its language has its reminder written again.
  const known = alike.filter((old) => old.id === id);
  const newestFirst = ofKind(alike, 'push').sort((a, b) => b.since - a.since);
  return known.length > 0 ? known : newestFirst.slice(limits.devicesPerSeat - 1);
}

/** A page sends its subscription at every visit, and a second tap sends a webhook again. */
const isRepeat = (contact: Contact, old: Contact): boolean =>
  sameJson({ ...contact, id: '', since: 0 }, { ...old, id: '', since: 0 });

export function alertRoutes(services: Services): Router {
  const { store, config, clock, gate, courier } = services;
  const router = Router();
  const body = textUpTo(limits.messageBytes);

  const contactsOf = ({ id, holder }: AlertOwner, kind: Contact['kind']): Promise<Contact[]> =>
    readContacts(store.sql.read, id, idStartOf(kind, holder));

  async function keep(request: Request, owner: AlertOwner, given: Contact): Promise<void> {
    await owner.change(async (add) => {
      const alike = await contactsOf(owner, given.kind);
      if (alike.some((old) => isRepeat(given, old))) return [];
      await gate.countNewContact(request);
      // A failing webhook that is pasted again keeps the letters that wait for it.
      const same = ofKind(alike, 'discord').find(({ url }) => given.kind === 'discord' && url === given.url);
      const contact = { ...given, id: same?.id ?? given.id };
      return [...displacedBy(contact, alike).flatMap(({ id }) => removeContact(owner.id, id)), ...add(contact)];
    });
    courier.wake();
  }

  const drop = (owner: AlertOwner, kind: Contact['kind'], only?: string): Promise<void> =>
    owner.change(async () =>
      (await contactsOf(owner, kind)).flatMap(({ id }) => (id === (only ?? id) ? removeContact(owner.id, id) : [])),
    );

  for (const [owners, open] of Object.entries(alertOwners)) {
    router.get(`/${owners}/:id/alerts`, async (request, response) => {
      const owner = await open(services, request);
      const [channel] = config.outbound ? ofKind(await contactsOf(owner, 'discord'), 'discord') : [];
      const [mention] = ofKind(await contactsOf(owner, 'mention'), 'mention');
      response.json({
        pushKey: config.outbound ? (await vapidKeys(store.sql)).publicKey : null,
        discord: {
          linked: Boolean(channel?.url),
          fault: owner.runsChannel ? channel?.fault : undefined,
          user: mention?.user,
        },
      } satisfies AlertStatus);
    });

    const readers = {
      push: (request: Request, holder: string) => deviceIn(request, holder, config, clock.now()),
      discord: (request: Request, holder: string) => channelIn(request, holder, config),
      mention: mentionIn,
    };
    for (const kind of ['push', 'discord', 'mention'] as const) {
      router
        .route(`/${owners}/:id/${kind === 'mention' ? 'discord/user' : kind}`)
        .put(body, async (request, response) => {
          const owner = await open(services, request, kind === 'discord');
          await keep(request, owner, readers[kind](request, owner.holder));
          response.status(204).end();
        })
        .delete(body, async (request, response) => {
          const owner = await open(services, request, kind === 'discord');
          await drop(owner, kind, kind === 'push' ? deviceIdIn(request, owner.holder) : undefined);
          response.status(204).end();
        });
    }
  }

  return router;
}
