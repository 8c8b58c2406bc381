import { type Refusal, refusal } from '#shared/base/refusal.ts';
import type { TableSummary } from '#shared/protocol/messages.ts';
import { route } from '#client/browser/route.svelte.ts';
import { api, isTemporary } from '#client/connection/api.ts';
import { memberKeys } from '#client/connection/known-communities.ts';
import { keyOfSeat, keyOfThisTab, keysFor, rememberKey } from '#client/connection/known-tables.ts';

export type Admission = { ok: true; key: string; summary: TableSummary } | Refusal;

async function firstThatOpens(id: string, keys: string[]): Promise<Admission> {
  let last = refusal('no-key');
  for (const key of new Set(keys.filter(Boolean))) {
    const reply = await api<TableSummary>(`/${id}`, { key });
    if (reply.ok) return { ok: true, key, summary: reply.value };
    last = reply;
    if (isTemporary(reply)) break;
  }
  return last;
}

/** Whether someone who has a seat would rather have it than what the link gives. */
function prefersSeat(admission: Admission, byLink: boolean): boolean {
  const query = new URLSearchParams(location.search);
  // A link that was replaced.
  if (!admission.ok) return byLink && admission.code === 'bad-key' && !query.has('overlay');
  // The invitation leads back to the seat that it bought, and a shared moment must not hide whose move it is.
  const { role } = admission.summary;
  return role === 'invitation' || (byLink && role === 'spectator' && query.has('at'));
}

/** Finds the key that this visit uses, stores it, and takes it out of the address. */
export async function admit(id: string): Promise<Admission> {
  const given = location.hash.slice(1);
  const query = new URLSearchParams(location.search);
  const known = [keyOfSeat(id, query.get('seat')), keyOfThisTab(id), ...keysFor(id)];
  let admission = await firstThatOpens(id, given ? [given] : known);
  if (prefersSeat(admission, given !== '')) {
    const seated = await firstThatOpens(id, keysFor(id, ['player', 'gm']));
    if (seated.ok) admission = seated;
  }
  // A notification is for a seat, which a member may have been given at a table that they had only watched.
  const lacksSeat = admission.ok
    ? query.has('seat') && admission.summary.role === 'spectator'
    : !isTemporary(admission);
  if (lacksSeat && !query.has('overlay')) {
    const asMember = await firstThatOpens(id, memberKeys());
    if (asMember.ok || isTemporary(asMember)) admission = asMember;
  }
  // Where nothing can be stored, the address is the only place that a reload would find the key.
  if (admission.ok && rememberKey(admission.summary, admission.key)) route.hideKey();
  if (admission.ok && (query.has('seat') || query.has('install'))) route.setQuery('');
  return admission;
}
