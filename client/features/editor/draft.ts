import type { Compendium } from '#shared/compendium/compendium.ts';
import type { Character } from '#shared/encounter/model.ts';
import type { Ruleset } from '#shared/encounter/ruleset.ts';
import type { Texts } from '#client/text/locale.svelte.ts';
import type { Choice } from '#client/ui/choice.ts';

export type Draft = Character & { side?: string };

/** A character as it is saved now, and the mark of its last edit. */
export type Saved = Draft & { editedAt?: number };

export interface CharacterProps {
  /** Absent for a new character. One that is not kept anywhere yet has no id or side. */
  fighter?: Draft & { id?: string };
  /** Tells its unsaved changes from those of any other character who has no id. */
  draftName?: string;
  /** Resolves to whether it was saved. If not, the builder stays open. */
  onsave(character: Saved & { sheet: Record<string, unknown> }): Promise<boolean>;
  onclose(): void;
}

export interface BuilderProps extends CharacterProps {
  rules: Ruleset;
  compendium?: Compendium;
  /** Keeps the drafts of one table or page apart from another's. */
  scope?: string;
  /** A new portrait reaches `onsave` as a data URL. */
  portraits?: boolean;
  sides?: Choice<string>[];
  /** The character as saved by now, where others may edit it meanwhile. */
  latest?(): Saved | undefined;
}

export const texts: Texts = { 'pt-BR': () => import('./text/pt-BR.ts'), en: () => import('./text/en.ts') };
