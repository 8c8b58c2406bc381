import { limits } from '#shared/base/limits.ts';
import { api } from '#client/connection/api.ts';
import { dataUrlOf, isPicture, type TableKey } from '#client/connection/portraits.ts';
import { toastRefusal } from '#client/ui/toasts.svelte.ts';

const side = 192;

const encode = (canvas: HTMLCanvasElement, type: string): Promise<Blob | null> =>
  new Promise((resolve) => canvas.toBlob(resolve, type, 0.82));

/** A small square of the picture, as a data URL. Drawing it anew also drops a photo's location and other metadata. */
export async function shrink(file: Blob): Promise<string | undefined> {
  if (file.type.includes('svg')) return undefined;
  const bitmap = await createImageBitmap(file).catch(() => undefined);
  if (!bitmap) return undefined;
  const canvas = Object.assign(document.createElement('canvas'), { width: side, height: side });
  const context = canvas.getContext('2d');
  if (!context) return undefined;
  const crop = Math.min(bitmap.width, bitmap.height);
  context.imageSmoothingQuality = 'high';
  // In a tall picture the face is usually near the top.
  context.drawImage(bitmap, (bitmap.width - crop) / 2, (bitmap.height - crop) / 5, crop, crop, 0, 0, side, side);
  bitmap.close();
  // Safari answers a request for WebP with a much larger PNG.
  const webp = await encode(canvas, 'image/webp');
  const small = webp?.type === 'image/webp' ? webp : await encode(canvas, 'image/jpeg');
  return small && small.size <= limits.portraitBytes ? dataUrlOf(small) : undefined;
}

function blobOf(dataUrl: string): Blob {
  const bytes = Uint8Array.from(atob(dataUrl.slice(dataUrl.indexOf(',') + 1)), (letter) => letter.charCodeAt(0));
  return new Blob([bytes], { type: 'application/octet-stream' });
}

/** Leaves each picture with the table, and puts its id in its place. After a refusal, shown on screen, it gives nothing. */
export async function storePortraits<T extends { portrait?: string }>(
  { id, key }: TableKey,
  characters: T[],
): Promise<T[] | undefined> {
  const ids = new Map<string | undefined, string>();
  for (const { portrait } of characters) {
    if (!portrait || !isPicture(portrait) || ids.has(portrait)) continue;
    const reply = await api<{ id: string }>(`/${id}/portraits`, { key, body: blobOf(portrait) });
    if (!reply.ok) return void toastRefusal(reply);
    ids.set(portrait, reply.value.id);
  }
  return characters.map((each) => ({ ...each, portrait: ids.get(each.portrait) ?? each.portrait }));
}
