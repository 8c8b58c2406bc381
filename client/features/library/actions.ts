import { limits } from '#shared/base/limits.ts';
import type { Recruit } from '#shared/encounter/model.ts';
import { decode } from '#shared/sheets/decode.ts';
import { type LibraryEntry, libraryFile, readLibraryFile } from '#shared/sheets/library.ts';
import { download } from '#client/browser/download.ts';
import { t } from '#client/text/locale.svelte.ts';
import { toast } from '#client/ui/toasts.svelte.ts';
import { type Kept, library } from './library.svelte.ts';

export interface Picking {
  /** Even a single side is meant, as in a spreadsheet's column. */
  ownSides?: boolean;
  /** There is more to pick, so the dialog stays. */
  more?: boolean;
}

export type OnPick = (fighters: Recruit[], picking?: Picking) => Promise<boolean>;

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
