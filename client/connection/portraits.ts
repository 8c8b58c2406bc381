// At a table a character's `portrait` is an id. In a draft or the library it is the picture itself, as a data URL.
import type { Connection } from './connection.svelte.ts';

export type TableKey = Pick<Connection, 'id' | 'key'>;

/** By id, which is a hash of the picture and so the same at every table. */
const pictures = new Map<string, Promise<string | undefined>>();

export const isPicture = (portrait: string): boolean => portrait.startsWith('data:image/');

export const dataUrlOf = (blob: Blob): Promise<string> =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(blob);
  });

async function download({ id, key }: TableKey, portrait: string): Promise<string | undefined> {
  const headers = { authorization: `Bearer ${key}` };
  const picture = await fetch(`/api/tables/${id}/portraits/${portrait}`, { headers })
    .then((response) => (response.ok ? response.blob().then(dataUrlOf) : undefined))
    .catch(() => undefined);
  if (!picture) pictures.delete(portrait);
  return picture;
}

/** The portrait as a data URL, if it can be had. */
export async function pictureOf(table: TableKey | undefined, portrait: string): Promise<string | undefined> {
  if (isPicture(portrait)) return portrait;
  if (table && !pictures.has(portrait)) pictures.set(portrait, download(table, portrait));
  return pictures.get(portrait);
}
