import type { Character, FighterId } from '#shared/encounter/model.ts';
import type { Texts } from '#client/text/locale.svelte.ts';

export type Draft = Character & { side?: string };

export interface CharacterDialogProps {
  /** Absent for a new character. One that is not at the table has no id or side. */
  fighter?: Draft & { id?: FighterId };
  /** Tells its unsaved changes from those of any other character who is not at the table. */
  draftName?: string;
  /** A new portrait is already with the table by then. */
  onsave(character: Draft & { sheet: Record<string, unknown>; editedAt?: number }): Promise<boolean>;
  onclose(): void;
}

export const texts: Texts = { 'pt-BR': () => import('./text/pt-BR.ts'), en: () => import('./text/en.ts') };
