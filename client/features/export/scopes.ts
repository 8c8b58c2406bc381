import type { LogPage } from '#shared/protocol/messages.ts';
import type { Scope } from '#shared/text/export/select.ts';
import { api } from '#client/connection/api.ts';
import type { Connection } from '#client/connection/connection.svelte.ts';
import { Log } from '#client/connection/log.svelte.ts';
import { t } from '#client/text/locale.svelte.ts';

export interface Offer {
  value: string;
  label: string;
  scope: Scope;
}

/** What can be exported from the log as it is held: one exchange, by default the latest, then each fight, newest first. */
export function offersIn(log: Log, exchange?: number): Offer[] {
  const attack = log.entries
    .filter((entry) => exchange !== undefined || !log.isUndone(entry))
    .flatMap(({ events }) => events.filter((event) => event.type === 'attacked'))
    .findLast((event) => (exchange ?? event.exchange) === event.exchange);
  const starts = log.entries.filter(
    (entry) => entry.events.some(({ type }) => type === 'fightStarted') && !log.isUndone(entry),
  );
  const exchanges = (attack ? [attack] : []).map(({ who, target, exchange }): Offer => ({
    value: 'exchange',
    label: t('export.scope.exchange', { who: who.name, target: target.name }),
    scope: { kind: 'exchange', exchange },
  }));
  const fights = starts.toReversed().map(({ seq, at }): Offer => ({
    value: `fight-${seq}`,
    label: t('export.scope.fight', { at }),
    scope: { kind: 'fight', began: seq },
  }));
  return [...exchanges, ...fights, { value: 'log', label: t('export.scope.log'), scope: { kind: 'log' } }];
}

/** The log up to now as spectators have it. A GM's own tells even public events with hidden names and numbers. */
export function publicLogOf({ id, key, log: own }: Connection): Log {
  const log = new Log((query) => api<LogPage>(`/${id}/log?${query}&as=spectator`, { key }));
  void log.catchUp(own.entries.at(-1)?.seq ?? Number.MAX_SAFE_INTEGER - 1, true);
  return log;
}
