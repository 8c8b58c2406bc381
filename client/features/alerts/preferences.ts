import { Remembered } from '#client/connection/remembered.svelte.ts';

export const sound = new Remembered('sound', true);
export const notifications = new Remembered('notifications', false);

/** Plain-http pages and some phones have no notifications. */
export const canNotify = (): boolean => isSecureContext && 'Notification' in window;
