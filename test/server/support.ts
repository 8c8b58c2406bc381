import { checkProof, commitmentAfter } from '#shared/dice/proof.ts';
import type { LogEntry } from '#shared/table/journal.ts';
import type { Client, Site } from '../support/server.ts';

/** A GM, two players and a spectator, all connected. */
export async function gather(site: Site, body: object = {}) {
  const table = await site.createTable(body);
  const keys = { ...table.keys, ana: await site.join(table, 'Ana'), bia: await site.join(table, 'Bia') };
  const [gm, ana, bia, spectator] = await Promise.all(
    [keys.gm, keys.ana, keys.bia, keys.spectator].map((key) => site.connect(table, key)),
  );
  const everyone = [gm, ana, bia, spectator];
  const settled = () => Promise.all(everyone.map((client) => client.settled()));
  return { table, path: `/api/tables/${table.id}`, keys, gm, ana, bia, spectator, everyone, settled };
}

/** No single blow gets through this much RES, so the dice cannot end a test's fight early. */
export const sturdy = { attributes: { FOR: 5, RES: 20, AGI: 5 } };

/** Ana's Kael against Bia's Mira, on Kael's turn. */
export async function duel(site: Site, settings: object = {}) {
  const party = await gather(site);
  const { gm, ana, bia } = party;
  const kael = `f${await ana.do({ type: 'addFighters', fighters: [{ name: 'Kael', side: 'A', sheet: sturdy }] })}`;
  const mira = `f${await bia.do({ type: 'addFighters', fighters: [{ name: 'Mira', side: 'B', sheet: sturdy }] })}`;
  await gm.do({ type: 'configure', settings });
  await gm.do({ type: 'start', initiative: 'agreed' });
  await party.settled();
  return { ...party, kael, mira };
}

export const punch = (client: Client, target: string) => ({
  type: 'attack',
  prompt: client.prompt.number,
  target,
  with: 'fist',
});

export const say = (text: string) => ({ type: 'say', text });

export const texts = (entries: LogEntry[]) =>
  entries.flatMap(({ events }) => events).flatMap((event) => (event.type === 'said' ? [event.text] : []));

/** Follows the proofs from a commitment, and returns the commitment that they end on. */
export function followProofs(commitment: string, entries: LogEntry[]): string {
  return entries.reduce((current, { seq, proof }) => {
    const fault = proof && checkProof(current, proof);
    if (fault) throw new Error(`Entry ${seq}: ${fault}`);
    return proof ? commitmentAfter(proof) : current;
  }, commitment);
}

export async function wholeLog(site: Site, id: string, key: string): Promise<LogEntry[]> {
  const entries: LogEntry[] = [];
  for (let more = true; more;) {
    const { body } = await site.get(`/api/tables/${id}/log?after=${entries.at(-1)?.seq ?? 0}&limit=1000`, key);
    entries.push(...body.entries);
    more = body.more;
  }
  return entries;
}
