import { untrack } from 'svelte';
import { fingerprintOf } from '#shared/audit/fingerprint.ts';
import type { LogPage } from '#shared/protocol/messages.ts';
import type { Stretch } from '#shared/table/fights.ts';
import type { LogEntry } from '#shared/table/journal.ts';
import { api, isTemporary } from './api.ts';
import type { Connection } from './connection.svelte.ts';

const [pageSize, retryDelay] = [1_000, 2_000];

/** Tries until it has the whole stretch, is refused for good, or is no longer wanted. */
async function fetchPublic(
  { id, key }: Connection,
  { from, to }: Stretch,
  signal: AbortSignal,
): Promise<LogEntry[] | undefined> {
  const entries: LogEntry[] = [];
  while (!signal.aborted) {
    const after = entries.at(-1)?.seq ?? from - 1;
    const page = await api<LogPage>(`/${id}/log?as=spectator&after=${after}&before=${to + 1}&limit=${pageSize}`, {
      key,
    });
    if (page.ok) {
      entries.push(...page.value.entries);
      if (!page.value.more) return entries;
    } else if (isTemporary(page)) await new Promise((resolve) => setTimeout(resolve, retryDelay));
    else break;
  }
  return undefined;
}

/**
 * The fingerprint of a stretch, for as long as the calling component lives. `held` gives a player's or a spectator's
 * entries, which must cover it. A GM holds no such entries, and so asks for the spectators' log.
 */
export function publicFingerprint(
  connection: Connection,
  stretch: () => Stretch | undefined,
  held: () => LogEntry[] | undefined,
): () => string | undefined {
  // Entries never change, so a stretch is hashed once, however the log grows around it.
  const from = $derived(stretch()?.from);
  const to = $derived(stretch()?.to);
  const wanted = $derived(from === undefined || to === undefined ? undefined : { from, to });
  const own = $derived.by(() => {
    const entries = wanted && untrack(held);
    return wanted && entries && fingerprintOf(entries, wanted);
  });
  let fetched = $state.raw<{ of: Stretch; code: string }>();

  $effect(() => {
    const of = wanted;
    if (!of || own) return;
    const fetching = new AbortController();
    void fetchPublic(connection, of, fetching.signal).then((entries) => {
      if (entries && !fetching.signal.aborted) fetched = { of, code: fingerprintOf(entries, of) };
    });
    return () => fetching.abort();
  });
  return () => own ?? (fetched?.of === wanted ? fetched?.code : undefined);
}
