// Whose voice the chat box speaks in.
import type { FighterView } from '#shared/encounter/model.ts';
import type { Table } from '#client/connection/table.svelte.ts';

/** With neither field, people speak as themselves. */
export interface Speaking {
  fighter?: FighterView;
  /** What everyone reads. It is empty for a hidden fighter who was given no name to show. */
  name?: string;
}

/** The chosen voice while it is still this seat's to use. Otherwise a player is their character, outside a fight. */
export function speakingAt(table: Table): Speaking {
  const { chatVoice, fight, isGm, own } = table;
  const chosen = chatVoice.value;
  if (chosen && !chosen.fighter && (isGm || !chosen.name)) return { name: chosen.name };
  const picked = chosen?.fighter && table.controls(chosen.fighter) ? fight.fighters[chosen.fighter] : undefined;
  if (picked?.hidden) return { fighter: picked, name: chosen?.name ?? '' };
  if (picked && !chosen?.name) return { fighter: picked, name: picked.name };
  // A voice that players know only by its name stays so when its fighter is revealed, or leaves.
  if (isGm) return { name: chosen?.name };
  const [fighter] = fight.phase === 'fighting' ? [] : own;
  return { fighter, name: fighter?.name };
}

/** The fields of `say`. A disguise goes without its fighter, who may be revealed while the line is on its way. */
export const voiceFields = ({ fighter, name }: Speaking): { as?: string; name?: string } =>
  name && (!fighter || fighter.hidden) ? { name } : { as: fighter?.id };
