// Brings a table's tab forward when its notification is tapped. It caches nothing.
self.addEventListener('notificationclick', (event) => {
  const path = event.notification.data;
  event.notification.close();
  event.waitUntil(
    self.clients.matchAll({ type: 'window', includeUncontrolled: true }).then((tabs) => {
      const tab = tabs.find(({ url }) => new URL(url).pathname === path);
      return tab ? tab.focus() : self.clients.openWindow(path);
    }),
  );
});
