import { limits } from '#shared/base/limits.ts';
import type { BattleMap } from '#shared/map/model.ts';
import { terrains } from '#shared/map/squares.ts';
import { dataUrlOf } from '#client/connection/portraits.ts';
import { encoded, readPicture } from '../editor/shrink-picture.ts';

export interface Shrunk {
  url: string;
  /** Its height over its width. */
  aspect: number;
}

/** Every phone at the table fetches it and the library may keep it, so it is made smaller than the limit if it can be. */
const wantedBytes = 700 * 1024;
const longestSides = [2048, 1600, 1200];

export async function shrinkMap(file: Blob): Promise<Shrunk | undefined> {
  const bitmap = await readPicture(file);
  if (!bitmap) return undefined;
  const { width, height } = bitmap;
  let small: Blob | null = null;
  for (const side of longestSides) {
    const scale = Math.min(1, side / Math.max(width, height));
    small = await encoded(Math.ceil(width * scale), Math.ceil(height * scale), (context) =>
      context.drawImage(bitmap, 0, 0, width * scale, height * scale),
    );
    if (small && small.size <= wantedBytes) break;
  }
  bitmap.close();
  return small && small.size <= limits.mapPictureBytes
    ? { url: await dataUrlOf(small), aspect: height / width }
    : undefined;
}

/** Keeps what fits of `rows`, and fills the rest with floor. */
export const resized = (rows: string[], width: number, height: number): string[] =>
  Array.from({ length: height }, (_, y) => (rows[y] ?? '').slice(0, width).padEnd(width, terrains.floor));

/** A grid of `across` squares over the picture, which is moved by `x` and `y` parts of a square. */
export function gridOver({ url, aspect }: Shrunk, across: number, x: number, y: number): BattleMap {
  const count = (squares: number): number => Math.max(1, Math.min(limits.mapSide, Math.round(squares)));
  const picture = { id: url, x, y, width: across, height: Math.min(10 * limits.mapSide, across * aspect) };
  return { rows: resized([], count(across + x), count(picture.height + y)), picture };
}
