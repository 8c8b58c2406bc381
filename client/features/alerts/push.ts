import type { AlertStatus } from '#shared/protocol/alerts.ts';
import { callApi, isTemporary } from '#client/connection/api.ts';
import { t } from '#client/text/locale.svelte.ts';
import { type Reach, serviceWorker } from './notifications.ts';

const bytesOf = (base64url: string): Uint8Array<ArrayBuffer> =>
  Uint8Array.from(atob(base64url.replaceAll('-', '+').replaceAll('_', '/')), (byte) => byte.charCodeAt(0));

/** One subscription serves all of this browser's tables. One that was made for other keys is of no use any more. */
async function subscriptionFor(pushKey: string): Promise<PushSubscription> {
  const { pushManager } = await serviceWorker();
  const applicationServerKey = bytesOf(pushKey);
  const old = await pushManager.getSubscription();
  if (old && `${new Uint8Array(old.options.applicationServerKey ?? [])}` === `${applicationServerKey}`) return old;
  await old?.unsubscribe();
  return pushManager.subscribe({ userVisibleOnly: true, applicationServerKey });
}

let last: Promise<unknown> = Promise.resolve();

/** Subscribing takes seconds, and must not land after the tap that turned the switch off again. */
const inTurn = <T>(task: () => Promise<T>): Promise<T> => (last = last.then(task, task));

/** Has the server tell this key's holder on this device, and says how far that went. */
export const subscribe = (path: string, key: string): Promise<Reach> => inTurn(() => start(path, key));

/** Stops one place's notices on this device, for each of these keys. Returns the subscription, which others may use. */
export const unsubscribe = (path: string, keys: string[]): Promise<PushSubscription | undefined> =>
  inTurn(() => stop(path, keys));

async function start(path: string, key: string): Promise<Reach> {
  const status = await callApi<AlertStatus>(`${path}/alerts`, { key });
  if (!status.ok) return 'offline';
  if (!status.value.pushKey) return 'server';
  const subscription = await subscriptionFor(status.value.pushKey).catch(() => undefined);
  if (!subscription) return 'browser';
  const reply = await callApi(`${path}/push`, {
    key,
    method: 'PUT',
    body: { ...subscription.toJSON(), locale: t.locale },
  });
  if (reply.ok) return 'push';
  return isTemporary(reply) ? 'offline' : 'service';
}

async function stop(path: string, keys: string[]): Promise<PushSubscription | undefined> {
  const worker = await navigator.serviceWorker?.getRegistration();
  const subscription = await worker?.pushManager?.getSubscription();
  if (!subscription) return undefined;
  const body = { endpoint: subscription.endpoint };
  await Promise.all(keys.map((key) => callApi(`${path}/push`, { key, method: 'DELETE', body })));
  return subscription;
}
