import type { Connection } from '#client/connection/connection.svelte.ts';
import { t } from '#client/text/locale.svelte.ts';

/** The texts that speak of the place itself. */
export type PlaceText =
  'push.switch.hint' | 'discord.none' | 'discord.linked' | 'discord.url.hint' | `install.${'paste' | 'back'}`;

/** Whatever sends alerts: a table, or a page above several. */
export interface AlertPlace {
  /** Of its routes, under `/api`. */
  readonly path: string;
  readonly key: string;
  readonly online: boolean;
  readonly runsChannel: boolean;
  /** The channel's status is read again whenever this changes. */
  readonly version: unknown;
  /** Only a table rings. */
  readonly rings?: boolean;
  word(key: PlaceText): string;
}

export const placeOf = (connection: Connection): AlertPlace => ({
  path: `/tables/${connection.id}`,
  key: connection.key,
  online: connection.online,
  runsChannel: connection.you.role === 'gm',
  version: connection.discordFault,
  rings: true,
  word: t,
});
