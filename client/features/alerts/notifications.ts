import { Remembered } from '#client/browser/remembered.svelte.ts';

export const notifications = new Remembered('notifications', false);

// The switch is the whole browser's. A tab that missed it being turned off would subscribe again.
addEventListener('storage', () => notifications.readAgain());

/** Plain-http pages and some phones have no notifications. */
export const canNotify = (): boolean => isSecureContext && 'Notification' in window && 'serviceWorker' in navigator;

/** The permission can be taken back in the browser's own settings. */
export const isNotifying = (): boolean => notifications.value && canNotify() && Notification.permission === 'granted';

/** Call it inside a tap. */
export async function startNotifying(): Promise<boolean> {
  return (notifications.value = canNotify() && (await Notification.requestPermission()) === 'granted');
}

/** `push` reaches a closed page. The others say why only an open one is told. */
export type Reach = 'push' | 'offline' | 'server' | 'browser' | 'service';

/** Phones show notifications only through a service worker. */
export const serviceWorker = (): Promise<ServiceWorkerRegistration> =>
  navigator.serviceWorker.register('/notifications.js').then(() => navigator.serviceWorker.ready);

/** As the service worker makes it, so that a newer notification replaces an older one. */
const tagOf = (seat?: string): string => `${location.pathname} ${seat}`;

export async function notify(title: string, body: string, seat?: string): Promise<void> {
  if (!document.hidden || !isNotifying()) return;
  const data = { path: location.pathname, seat };
  await (await serviceWorker()).showNotification(title, { body, data, tag: tagOf(seat), icon: '/icon-192.png' });
}

export async function clearNotifications(seat?: string): Promise<void> {
  if (document.hidden || !isNotifying()) return;
  const worker = await navigator.serviceWorker.getRegistration();
  for (const shown of (await worker?.getNotifications({ tag: tagOf(seat) })) ?? []) shown.close();
}
