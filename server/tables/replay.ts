import { standing } from '#shared/encounter/fighters.ts';
import type { FightList, PastFight, ReplayPage, Update } from '#shared/protocol/messages.ts';
import { entryFor, hasNews } from '#shared/table/journal.ts';
import type { Viewer } from '#shared/table/state.ts';
import { viewKindOf, ViewCache, viewOf } from '#shared/table/views.ts';
import type { Journal, Store } from '../store/store.ts';
import type { Host } from './host.ts';
import { advance, pageLength, stateIn, tableAt, walk } from './history.ts';
import { standingStarts } from './standing-starts.ts';

/** The newest fights that began before `before`, newest first. Each lists the fighters that the viewer saw at its start. */
export async function fightList(
  store: Store,
  host: Host,
  viewer: Viewer,
  { before, limit, last }: { before: number; limit: number; last: number },
): Promise<FightList> {
  const starts = await standingStarts(store, host, last);
  const earlier = [...starts.entries()].filter(([, { seq }]) => seq < before);
  const fights: PastFight[] = [];
  for (const [index, { seq, at }] of earlier.slice(-limit).reverse()) {
    const state = stateIn(await tableAt(store, host.id, seq));
    const fighters = standing(viewOf(state, viewKindOf(viewer)).fight).map(({ name, side }) => ({ name, side }));
    fights.push({ number: index + 1, began: seq, at, before: starts[index + 1]?.seq ?? null, fighters });
  }
  return { fights, more: earlier.length > limit };
}

/**
 * The updates that this viewer would have got live, rebuilt from stored patches. `limit` bounds the entries read,
 * seen or not, so a stretch of secrets costs no more than any other.
 */
export async function replayPage(
  journal: Journal,
  table: string,
  viewer: Viewer,
  { after, before, limit }: { after: number; before: number; limit: number },
): Promise<ReplayPage> {
  const views = new ViewCache(viewKindOf(viewer));
  let past = await tableAt(journal, table, after);
  let state = stateIn(past);
  const view = views.of(state);
  const steps: Update[] = [];
  let length = 0;
  for await (const entry of walk(journal, table, { after, before })) {
    if (entry.seq > after + limit || length > pageLength) return { view, steps, next: past.seq };
    const earlier = state;
    past = advance(past, [entry]);
    state = stateIn(past);
    const step = { ...entryFor(viewer, entry), at: entry.at, patch: views.patch(earlier, state) };
    if (!hasNews(step) && step.patch.length === 0) continue;
    steps.push(step);
    length += JSON.stringify(step).length;
  }
  return { view, steps, next: null };
}
