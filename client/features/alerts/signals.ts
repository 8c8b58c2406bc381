import { Remembered } from '#client/browser/remembered.svelte.ts';

export const sound = new Remembered('sound', true);
export const notifications = new Remembered('notifications', false);

/** Plain-http pages and some phones have no notifications. */
export const canNotify = (): boolean => isSecureContext && 'Notification' in window;

let audio: AudioContext | undefined;

function wakeSound(): void {
  if (!sound.value) return;
  audio ??= new AudioContext();
  // A device without sound refuses, and has the tab's title.
  if (audio.state !== 'running') audio.resume().catch(() => undefined);
}

// Safari starts sound only inside a tap, and needs another one after a call or a locked screen.
for (const gesture of ['click', 'keydown']) addEventListener(gesture, wakeSound);

function chime(pitches: number[]): void {
  // For other browsers, any earlier tap will do.
  if (navigator.userActivation?.hasBeenActive) wakeSound();
  const context = audio;
  if (!sound.value || !context) return;
  for (const [index, frequency] of pitches.entries()) {
    const start = context.currentTime + index * 0.13;
    const tone = new OscillatorNode(context, { frequency });
    const volume = new GainNode(context, { gain: 0 });
    volume.gain.setValueAtTime(0.15, start).exponentialRampToValueAtTime(0.001, start + 0.3);
    tone.connect(volume).connect(context.destination);
    tone.start(start);
    tone.stop(start + 0.3);
  }
}

/** Through a service worker, which is the only way that phones allow. */
async function notify(title: string, body: string): Promise<void> {
  if (!notifications.value || !document.hidden || !canNotify() || Notification.permission !== 'granted') return;
  await navigator.serviceWorker.register('/notifications.js');
  const worker = await navigator.serviceWorker.ready;
  await worker.showNotification(title, {
    body,
    tag: location.pathname,
    data: location.pathname,
    icon: '/icon-192.png',
  });
}

export function signal(urgent: boolean, title: string, body: string): void {
  chime(urgent ? [660, 880] : [520]);
  // The tab's title says the same, so a browser that declines costs nothing.
  notify(title, body).catch(() => undefined);
}
