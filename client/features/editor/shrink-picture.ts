import { limits } from '#shared/base/limits.ts';
import { dataUrlOf } from '#client/connection/portraits.ts';

const side = 192;

export const readPicture = async (file: Blob): Promise<ImageBitmap | undefined> =>
  file.type.includes('svg') ? undefined : createImageBitmap(file).catch(() => undefined);

/** Drawing a picture anew also drops a photo's location and other metadata. */
export async function encoded(
  width: number,
  height: number,
  draw: (context: CanvasRenderingContext2D) => void,
): Promise<Blob | null> {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const context = canvas.getContext('2d');
  if (!context) return null;
  context.imageSmoothingQuality = 'high';
  draw(context);
  const as = (type: string): Promise<Blob | null> => new Promise((resolve) => canvas.toBlob(resolve, type, 0.82));
  // Safari answers a request for WebP with a much larger PNG.
  const webp = await as('image/webp');
  return webp?.type === 'image/webp' ? webp : as('image/jpeg');
}

/** A small square of the picture, as a data URL. */
export async function shrink(file: Blob): Promise<string | undefined> {
  const bitmap = await readPicture(file);
  if (!bitmap) return undefined;
  const crop = Math.min(bitmap.width, bitmap.height);
  // In a tall picture the face is usually near the top.
  const small = await encoded(side, side, (context) =>
    context.drawImage(bitmap, (bitmap.width - crop) / 2, (bitmap.height - crop) / 5, crop, crop, 0, 0, side, side),
  );
  bitmap.close();
  return small && small.size <= limits.portraitBytes ? dataUrlOf(small) : undefined;
}
