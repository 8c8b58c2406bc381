import { execFile } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { bin, type Site, tempFolder } from '../support/server.ts';

export const png = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==',
  'base64',
);

/** A timed fight with a portrait, secrets and more rolls than one chain holds, stopped before a defence. */
export async function playedOn(site: Site) {
  const sheet = { attributes: { FOR: 3, RES: 9, AGI: 3 } };
  const fighters = [
    { name: 'Kael', side: 'a', sheet },
    { name: 'Chefe', side: 'b', sheet, veiled: true },
    { name: 'SECRET sniper', side: 'b', sheet, hidden: true },
  ];
  const table = await site.createTable({ fighters });
  const keys = { ...table.keys, ana: await site.join(table, 'Ana') };
  const [gm, ana] = [await site.connect(table, keys.gm), await site.connect(table, keys.ana)];
  const portrait = await site.addPortrait(table, keys.gm, png);
  await gm.do({ type: 'editFighter', fighter: 'f1', name: 'Kael', sheet, portrait });
  await gm.do({ type: 'assignFighter', fighter: 'f1', seat: ana.you.seat });
  await gm.do({ type: 'setNotes', notes: 'SECRET notes' });
  await gm.do({ type: 'roll', expression: 'd20 SECRET', visibility: 'gm' });
  await gm.do({ type: 'configure', settings: { timer: 3600 } });
  for (let rolls = 0; rolls < 66; rolls += 1) await ana.do({ type: 'roll', expression: '2d20+1' });
  await gm.do({ type: 'start', initiative: 'agreed' });
  await ana.settled();
  await ana.do({
    type: 'attack',
    prompt: ana.prompt.number,
    target: 'f1-1',
    with: 'fist',
    narration: 'Avanço [/quote]',
  });
  await gm.settled();
  const archive = async (key = keys.gm) => (await site.get(`/api/tables/${table.id}/archive`, key)).body;
  return { table, keys, gm, ana, portrait, archive };
}

export function saved(content: unknown): string {
  const file = join(tempFolder(), 'archive.json');
  writeFileSync(file, typeof content === 'string' ? content : JSON.stringify(content, null, 1));
  return file;
}

/** Runs the built `rodada verify`. */
export const verify = (content: unknown, ...more: string[]) =>
  new Promise<{ status: unknown; out: string; err: string }>((resolve) =>
    execFile(process.execPath, [bin, 'verify', saved(content), ...more], (error, out, err) =>
      resolve({ status: error ? (error.code ?? error.signal) : 0, out, err }),
    ),
  );
