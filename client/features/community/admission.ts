import { refusal, type Refusal } from '#shared/base/refusal.ts';
import type { Done, FrontPage } from '#shared/community/views.ts';
import { route } from '#client/browser/route.svelte.ts';
import { callApi, isTemporary } from '#client/connection/api.ts';
import { communityStore, memberKeys } from '#client/connection/known-communities.ts';
import { keyOfThisTab, keysOf, rememberKey, replacing } from './keys.ts';

export type Admission = { ok: true; key: string; front: FrontPage } | Refusal;

async function firstThatOpens(id: string, keys: string[]): Promise<Admission> {
  let last = refusal('no-key');
  for (const key of new Set(keys.filter(Boolean))) {
    const reply = await callApi<FrontPage>(`/communities/${id}`, { key });
    if (reply.ok) return { ok: true, key, front: reply.value };
    last = reply;
    if (isTemporary(reply)) break;
  }
  return last;
}

/** Tries this browser's memberships, and then a new link whose answer never came. */
async function asMember(id: string): Promise<Admission> {
  const known = communityStore.read()[id];
  const found = await firstThatOpens(id, memberKeys(known ? [known] : []));
  const asked = replacing(id).read();
  // Asking again with a key that still works would replace it now, long after it was wanted.
  if (found.ok || found.code !== 'bad-community-key' || !asked) return found;
  const reply = await callApi<Done>(`/communities/${id}/commands`, { key: asked.key, body: asked.command });
  return reply.ok ? firstThatOpens(id, [reply.value.key ?? '']) : reply;
}

/** Finds the key that this visit uses, stores it, and takes it out of the address. */
export async function admit(id: string): Promise<Admission> {
  const given = location.hash.slice(1);
  let admission = await firstThatOpens(id, [given || keyOfThisTab(id)]);
  // The invitation, the public link and a link that was replaced all lead a member back to their membership.
  if (admission.ok ? !admission.front.you : !isTemporary(admission)) {
    const member = await asMember(id);
    if (member.ok || isTemporary(member) || (!admission.ok && admission.code === 'no-key')) admission = member;
  }
  if (!admission.ok && !isTemporary(admission) && !given) {
    const shared = keysOf(id).filter(({ role }) => role === 'invitation' || role === 'visitor');
    if (shared.length > 0)
      admission = await firstThatOpens(
        id,
        shared.map(({ key }) => key),
      );
  }
  // Where nothing can be stored, the address is the only place that a reload would find the key.
  if (admission.ok && rememberKey(admission.front, admission.key)) route.hideKey();
  if (admission.ok && route.query === '?install') route.setQuery('');
  return admission;
}
