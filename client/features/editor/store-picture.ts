import { api } from '#client/connection/api.ts';
import { isPicture, type TableKey } from '#client/connection/portraits.ts';
import { toastRefusal } from '#client/ui/toasts.svelte.ts';

function blobOf(dataUrl: string): Blob {
  const bytes = Uint8Array.from(atob(dataUrl.slice(dataUrl.indexOf(',') + 1)), (letter) => letter.charCodeAt(0));
  return new Blob([bytes], { type: 'application/octet-stream' });
}

/** Gives the picture's id at this table, or nothing after a refusal, which is shown on screen. */
export async function storePicture(
  { id, key }: TableKey,
  kind: 'portraits' | 'pictures',
  picture: string,
): Promise<string | undefined> {
  if (!isPicture(picture)) return picture;
  const reply = await api<{ id: string }>(`/${id}/${kind}`, { key, body: blobOf(picture) });
  return reply.ok ? reply.value.id : void toastRefusal(reply);
}

/** Leaves each picture with the table, and puts its id in its place. After a refusal, shown on screen, it gives nothing. */
export async function storePortraits<T extends { portrait?: string }>(
  table: TableKey,
  characters: T[],
): Promise<T[] | undefined> {
  const ids = new Map<string | undefined, string>();
  for (const { portrait } of characters) {
    if (!portrait || ids.has(portrait)) continue;
    const id = await storePicture(table, 'portraits', portrait);
    if (!id) return undefined;
    ids.set(portrait, id);
  }
  return characters.map((each) => ({ ...each, portrait: ids.get(each.portrait) ?? each.portrait }));
}
