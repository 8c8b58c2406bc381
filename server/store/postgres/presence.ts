// One row per table and server. Rows expire by the database's clock, so a dead server's people leave by themselves.
import type { Whereabouts } from '../store.ts';
import type { Query } from './database.ts';

export const nobody: Whereabouts = { online: [], watching: 0 };

export async function writePresence(
  query: Query,
  server: string,
  here: Map<string, Whereabouts>,
  lifetime: number,
): Promise<void> {
  await query(
    `INSERT INTO rodada.presence
     SELECT table_id, $1, json, now() + $2 * interval '1 millisecond'
     FROM unnest($3::text[], $4::text[]) AS here (table_id, json)
     ON CONFLICT (table_id, server) DO UPDATE SET json = excluded.json, expires = excluded.expires`,
    [server, lifetime, [...here.keys()], [...here.values()].map((presence) => JSON.stringify(presence))],
  );
}

/** Who is connected to the other servers, by table. */
export async function readPresence(query: Query, server: string, tables: string[]): Promise<Map<string, Whereabouts>> {
  const rows = await query(
    'SELECT table_id, json FROM rodada.presence WHERE table_id = ANY($1) AND server <> $2 AND expires > now()',
    [tables, server],
  );
  const found = new Map<string, Whereabouts>();
  for (const [table, json] of rows) {
    const { online, watching, looking } = found.get(String(table)) ?? nobody;
    const more: Whereabouts = JSON.parse(String(json));
    found.set(String(table), {
      online: [...new Set([...online, ...more.online])].sort(),
      watching: watching + more.watching,
      ...((looking ?? more.looking) && { looking: [...(looking ?? []), ...(more.looking ?? [])].sort() }),
    });
  }
  return found;
}

export async function forgetExpired(query: Query): Promise<void> {
  await query(
    `DELETE FROM rodada.presence WHERE (table_id, server) IN
     (SELECT table_id, server FROM rodada.presence WHERE expires < now() FOR UPDATE SKIP LOCKED)`,
    [],
  );
}
