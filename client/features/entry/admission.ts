import { type Refusal, refusal } from '#shared/base/refusal.ts';
import type { TableSummary } from '#shared/protocol/messages.ts';
import { api, isPassing } from '#client/connection/api.ts';
import { keyOfThisTab, keysFor, rememberKey } from '#client/connection/known-tables.ts';

export type Admission = { ok: true; key: string; summary: TableSummary } | Refusal;

async function firstThatOpens(id: string, keys: string[]): Promise<Admission> {
  let last = refusal('no-key');
  for (const key of new Set(keys.filter(Boolean))) {
    const reply = await api<TableSummary>(`/${id}`, { key });
    if (reply.ok) return { ok: true, key, summary: reply.value };
    last = reply;
    if (isPassing(reply)) break;
  }
  return last;
}

/** Finds the key that this visit uses, stores it, and takes it out of the address. */
export async function admit(id: string): Promise<Admission> {
  const given = /^#([\w-]+)/.exec(location.hash)?.[1];
  let admission = await firstThatOpens(id, given ? [given] : [keyOfThisTab(id), ...keysFor(id)]);
  if (admission.ok && admission.summary.role === 'invitation') {
    // Tapping the invitation again leads back to the seat that it bought.
    const seated = await firstThatOpens(id, keysFor(id, ['player', 'gm']));
    if (seated.ok) admission = seated;
  }
  // Where nothing can be stored, the address is the only place that a reload would find the key.
  if (admission.ok && rememberKey(admission.summary, admission.key)) {
    history.replaceState(null, '', location.pathname + location.search);
  }
  return admission;
}
