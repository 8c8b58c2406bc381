// Shows a table's notices, and opens the seat that one is for. It caches nothing.
self.addEventListener('install', () => self.skipWaiting());

function show({ title, body, path, seat, deadline, locale }) {
  const format = { weekday: 'short', day: 'numeric', month: 'numeric', hour: '2-digit', minute: '2-digit' };
  const until = deadline && `${deadline.until} ${new Date(deadline.at).toLocaleString(locale, format)}`;
  return self.registration.showNotification(title, {
    body: [body, until].filter(Boolean).join('\n'),
    data: { path, seat },
    tag: `${path} ${seat}`,
    renotify: true,
    lang: locale,
    icon: '/icon-192.png',
  });
}

self.addEventListener('push', (event) => event.waitUntil(show(event.data.json())));

async function open({ path, seat }) {
  const tabs = await self.clients.matchAll({ type: 'window', includeUncontrolled: true });
  const tab = tabs.find(({ url }) => new URL(url).pathname === path && !url.includes('?overlay'));
  if (!tab) return self.clients.openWindow(seat ? `${path}?seat=${seat}` : path);
  tab.postMessage({ seat });
  return tab.focus();
}

self.addEventListener('notificationclick', (event) => {
  const { data } = event.notification;
  event.notification.close();
  // A page from version 0.1 gives the path alone.
  event.waitUntil(open(typeof data === 'string' ? { path: data } : data));
});
