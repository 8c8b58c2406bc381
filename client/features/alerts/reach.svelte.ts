import type { Reach } from './signals.ts';

/** How far notifications reach at the table on screen. Undefined while they are off, or that is not yet known. */
export const reach = $state<{ now?: Reach }>({});
