import type { Compendium } from '#shared/compendium/compendium.ts';
import type { Ruleset } from '#shared/encounter/ruleset.ts';
import type { CharacterProps } from '../editor/draft.ts';
import type { OnPick } from '../library/actions.ts';

export interface ImportProps {
  rules: Ruleset;
  compendium?: Compendium;
  /** Keeps the builder's drafts at one table or page apart from another's. */
  scope?: string;
  /** A GM's sheets may come in several copies, and are kept as NPCs. */
  isGm?: boolean;
  /** Whether the builder offers a portrait. */
  portraits?: boolean;
  /** What the button that takes the sheets says, if not that it adds them to the table. */
  action?: string;
  /** Opens another builder than the plain one. */
  openBuilder?(props: Omit<CharacterProps, 'onclose'>): unknown;
  onpick: OnPick;
}
