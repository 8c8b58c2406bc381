import { createHash } from 'node:crypto';
import type { PushNotice } from '#shared/protocol/alerts.ts';
import type { Clock } from '../clock.ts';
import type { Log } from '../log.ts';
import { type Contact, type Device, ofKind, readContacts, removeContact } from '../store/contacts.ts';
import type { Sql } from '../store/sql.ts';
import type { Store } from '../store/store.ts';
import type { Sender } from './courier.ts';
import { type Allowed, mayCall } from './hosts.ts';
import { isWorthRetrying, post, retryAfter } from './post.ts';

interface VapidKeys {
  publicKey: string;
  privateKey: string;
}

/** The keys by which push services know this server. The first server to need them makes them for all. */
export async function vapidKeys(sql: Sql): Promise<VapidKeys> {
  const [row] = await sql.read(`SELECT json FROM rodada.secrets WHERE name = 'vapid'`, []);
  if (row) return JSON.parse(String(row[0])).keys;
  const json = JSON.stringify({ format: 1, keys: (await import('web-push')).generateVAPIDKeys() });
  await sql.write([`INSERT INTO rodada.secrets VALUES ('vapid', $1) ON CONFLICT DO NOTHING`, [json]]);
  return vapidKeys(sql);
}

/** Whom a push service may contact. Apple refuses `localhost`. */
const subjectOf = ({ origin }: Device): string =>
  /^https:\/\/(?!localhost\b)/.test(origin) ? origin : 'mailto:rodada@example.org';

/** A service keeps one undelivered message for each topic. It need not learn the table's id. */
const topicOf = ({ path, seat }: PushNotice): string =>
  createHash('sha256').update(`${path} ${seat}`).digest().toString('base64url', 0, 24);

interface Needs {
  store: Store;
  config: Allowed;
  clock: Clock;
  log: Log;
  alarms: { lostBy(table: string): Promise<number> };
  isLooking(owner: string, device: Contact<Device>): Promise<boolean>;
}

export function pushSender({ store, config, clock, log, alarms, isLooking }: Needs): Sender {
  return async ({ owner, contact, expiresAt, body }, signal) => {
    const [device] = ofKind(await readContacts(store.sql.read, owner, contact), 'push');
    const secondsLeft = Math.ceil(((expiresAt ?? 0) - clock.now()) / 1000);
    if (!device || secondsLeft <= 0 || !mayCall('push', device.subscription.endpoint, config)) return 'done';
    // A table that has not been opened since an outage has yet to move its deadline.
    const { remindAt, ...notice } = body as PushNotice & { remindAt?: number };
    const lost = notice.deadline ? await alarms.lostBy(owner) : 0;
    if (remindAt && remindAt + lost > clock.now()) return { retryAt: remindAt + lost };
    if (notice.deadline) notice.deadline.at += lost;
    if (await isLooking(owner, device)) return 'done';

    const request = (await import('web-push')).generateRequestDetails(device.subscription, JSON.stringify(notice), {
      vapidDetails: { subject: subjectOf(device), ...(await vapidKeys(store.sql)) },
      TTL: secondsLeft,
      urgency: 'high',
      topic: topicOf(notice),
    });
    const answer = await post(request.endpoint, request.headers, new Uint8Array(request.body), signal);
    if (!answer || isWorthRetrying(answer)) return { retryAt: retryAfter(answer, clock.now()) };
    const { status } = answer;
    if (status === 404 || status === 410) await store.amend(owner, ...removeContact(owner, contact));
    else if (status >= 300) log.warn({ table: owner, status }, 'a push service refused a message');
    return 'done';
  };
}
