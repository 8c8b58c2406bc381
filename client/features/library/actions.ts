import { limits } from '#shared/base/limits.ts';
import type { Recruit } from '#shared/encounter/model.ts';
import { byteLength, decode } from '#shared/sheets/decode.ts';
import { type LibraryEntry, libraryFile, readLibraryFile } from '#shared/sheets/library.ts';
import { download } from '#client/browser/download.ts';
import { t } from '#client/text/locale.svelte.ts';
import { toast } from '#client/ui/toasts.svelte.ts';
import { type Kept, library } from './library.svelte.ts';

export type OnPick = (fighters: Recruit[]) => Promise<boolean>;

/** Leaves room in a message for what the table adds to each fighter. */
const batchBytes = limits.messageBytes / 2;

/** A long spreadsheet or a large encounter does not fit in one message. */
export async function pickInBatches(fighters: Recruit[], onpick: OnPick): Promise<boolean> {
  if (fighters.length === 1 || byteLength(JSON.stringify(fighters)) <= batchBytes) return onpick(fighters);
  const half = Math.ceil(fighters.length / 2);
  return (await pickInBatches(fighters.slice(0, half), onpick)) && pickInBatches(fighters.slice(half), onpick);
}

export function keep(entries: LibraryEntry[], replacing?: Kept): boolean {
  const kept = library.keep(entries, replacing);
  toast(t(kept ? 'library.kept' : 'library.noRoom'), !kept);
  return kept;
}

export const saveFile = (): void => download(`${t('library.fileName')}.json`, libraryFile(library.stored));

export async function loadFile(file: File): Promise<void> {
  const bytes = file.size <= limits.archiveBytes ? await file.arrayBuffer().catch(() => undefined) : undefined;
  const contents = readLibraryFile(bytes ? decode(new Uint8Array(bytes)) : '');
  if (!contents.ok) return toast(t(`library.${contents.problem}`), true);
  const { entries, unreadable } = contents;
  if (keep(entries)) toast(t('library.loaded', { count: entries.length, unreadable }), unreadable > 0);
}
