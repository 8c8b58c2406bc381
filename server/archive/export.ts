import { type Archive, archiveKind } from '#shared/archive/format.ts';
import { checkEntry } from '#shared/audit/entry.ts';
import { entryFor, hasNews } from '#shared/table/journal.ts';
import type { Viewer } from '#shared/table/state.ts';
import { viewOf } from '#shared/table/views.ts';
import { backgroundTurn } from '../fairness.ts';
import type { Store } from '../store/store.ts';
import { refuseIfDeleted, walk } from '../tables/history.ts';
import type { Host } from '../tables/host.ts';

async function* portraitLines(store: Store, table: string): AsyncGenerator<string> {
  yield '"portraits":[';
  for (const [index, id] of (await store.portraitIds(table)).entries()) {
    await backgroundTurn(table);
    const base64 = (await store.portrait(table, id))?.toString('base64');
    yield `${index > 0 ? ',' : ''}\n${JSON.stringify({ id, base64 })}`;
  }
  yield '],\n';
}

/** The table as this viewer may see it, an entry to a line, without ever holding it whole. */
export async function* archiveText(store: Store, host: Host, viewer: Viewer, savedAt: number): AsyncGenerator<string> {
  const { state, anchor, format } = host;
  await backgroundTurn(host.id);
  const isGm = viewer.role === 'gm';
  const opening = {
    kind: archiveKind,
    format,
    name: state.name,
    ruleset: state.ruleset,
    savedAt,
    viewer,
    seq: anchor.seq,
    view: isGm ? undefined : viewOf(state, 'public'),
  } satisfies Partial<Archive>;
  yield `${JSON.stringify(opening).slice(0, -1)},\n`;
  if (isGm) yield* portraitLines(store, host.id);

  let first: string | undefined;
  let separator = '';
  yield '"entries":[';
  for await (const entry of walk(store, host.id, { before: anchor.seq + 1 })) {
    const seen = entryFor(viewer, entry);
    first ??= checkEntry(seen).step?.from;
    if (!isGm && !hasNews(seen)) continue;
    yield `${separator}\n${JSON.stringify(isGm ? entry : { ...seen, at: entry.at })}`;
    separator = ',';
  }
  await refuseIfDeleted(store, host.id);
  yield `],\n"commitments":${JSON.stringify({ first: first ?? anchor.commitment, last: anchor.commitment })}}\n`;
}
