import type { RulesetId } from '#shared/base/keys.ts';
import type { ExampleTable } from '#shared/encounter/examples.ts';
import type { Recruit } from '#shared/encounter/model.ts';
import type { NewTable } from '#shared/table/commands/schemas.ts';
import type { Level } from '#shared/table/state.ts';
import { tablePath } from '#client/browser/address.ts';
import { route } from '#client/browser/route.svelte.ts';
import { type Slot, slot } from '#client/browser/storage.ts';
import { api } from '#client/connection/api.ts';
import { t } from '#client/text/locale.svelte.ts';
import { toastRefusal } from '#client/ui/toasts.svelte.ts';
import { postTable } from '../create-key/post-new.ts';
import { keepPractice, replaceLatest } from './tidy.ts';

/** The fighter that was picked on the home page, or `own` for one that is yet to be written. The table's page adds it. */
export const pickFor = (table: string): Slot<Recruit | 'own' | null> => slot(`${table}:practice-pick`, null);

const tableFor = (ruleset: RulesetId, name: string, fighters: Recruit[]): NewTable => ({
  name,
  ruleset,
  // A newcomer needs longer to read each result before the next move replaces it.
  settings: { practice: true, computerDelay: 2 },
  fighters,
});

/** Makes a table with the opponent at it, and opens it from a player's seat. Nobody keeps its GM's key. */
export async function beginPractice(
  ruleset: RulesetId,
  pick: Recruit | 'own',
  opponent: Recruit,
  computer: Level,
): Promise<void> {
  // The rival is renamed, or the table would number the player's fighter as a copy.
  const isDouble = pick !== 'own' && pick.name === opponent.name;
  const rival = isDouble ? { ...opponent, name: t('practice.double.name') } : opponent;
  const request = tableFor(ruleset, t('practice.table'), [{ ...rival, side: 'B', claimable: true, computer }]);
  const made = await postTable('', request);
  if (!made.ok) return toastRefusal(made);
  const { id, keys } = made.value;
  const name = slot('name', '').read().trim() || t('practice.seat');
  const seat = await api<{ key: string }>(`/${id}/seats`, { body: { key: keys.player, name } });
  if (!seat.ok) return toastRefusal(seat);
  pickFor(id).write(pick);
  replaceLatest('practice', id);
  if (pick === 'own') keepPractice(id);
  route.go(tablePath(id, seat.value.key));
}

/** Opens an example fight as a spectator, with the computer on every side. */
export async function beginShow(ruleset: RulesetId, example: ExampleTable): Promise<void> {
  const fighters = example.fighters.map((each): Recruit => ({ ...each, claimable: false, computer: 'hard' }));
  const made = await postTable('', { ...example, ...tableFor(ruleset, t('practice.show.table'), fighters) });
  if (!made.ok) return toastRefusal(made);
  replaceLatest('show', made.value.id);
  route.go(tablePath(made.value.id, made.value.keys.spectator));
}
