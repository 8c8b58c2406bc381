import { limits } from '../base/limits.ts';
import { nameKey } from '../base/names.ts';
import { refuse } from '../base/refusal.ts';
import { retire } from './characters.ts';
import type { Handlers } from './commands.ts';
import type { Draft } from './draft.ts';
import { isOver } from './lists.ts';
import type { Member, Table } from './records.ts';
import { callOff, presentMember, replaceWatchKeys, tablesPerErrand, unseat } from './tables.ts';
import { followTable } from './tournaments.ts';

async function requireFreeName(draft: Draft, name: string, own?: Member): Promise<void> {
  const namesake = await draft.at('member', 'members', nameKey(name));
  if (namesake && namesake !== own) refuse('name-taken', { name });
}

/** Takes in whoever holds the new key, unless they are in already. */
export async function join(draft: Draft, name: string): Promise<void> {
  const { root, inputs } = draft;
  const { hash } = inputs.newKey;
  if (await draft.at('member', 'keys', hash)) return;
  if (root.members >= limits.members) refuse('too-many-members', { limit: limits.members });
  await requireFreeName(draft, name);
  root.members += 1;
  draft.add('member', { id: `m${draft.nextSerial()}`, name, rank: 'member', hash, recent: [] });
}

/** The tables that are under way come first. */
function rekey(draft: Draft, tables: Table[], from: string, to?: string): void {
  const ids = tables.toSorted((a, b) => Number(isOver(a)) - Number(isOver(b))).map(({ id }) => id);
  while (ids.length > 0) draft.errands.push({ type: 'rekey', tables: ids.splice(0, tablesPerErrand), from, to });
}

/** A duel keeps its players' seats, without keys, so that its log still says who fought. */
function takeSeats(draft: Draft, { id, hash }: Member & { hash: string }, tables: Table[]): void {
  rekey(draft, tables, hash);
  replaceWatchKeys(draft, tables);
  for (const table of tables) {
    if (table.sides && table.seats[id] === 'player') continue;
    if (isOver(table)) delete table.seats[id];
    else unseat(draft, table, id);
  }
}

/** A duel that has ended still gets its result. */
async function callOffDuels(draft: Draft, founder: Member, { id, name }: Member): Promise<void> {
  for (const table of await draft.all('table', `playing:${id}`)) {
    if (!table.sides || table.report?.ending) continue;
    // Calling it off would spare the founder a loss, and letting it run would hand them a win.
    if (table.sides.some(({ member }) => member === founder.id)) refuse('own-rival', { name });
    callOff(draft, table);
    await followTable(draft, table);
  }
}

function requireOwnOrFounder(sender: Member, id: string): void {
  if (id !== sender.id && sender.rank !== 'founder') refuse('founder-only');
}

export const memberHandlers: Handlers<'rename' | 'replaceLink' | 'removeMember' | 'setRank'> = {
  async rename(draft, sender, { name }) {
    await requireFreeName(draft, name, sender);
    sender.name = name;
  },

  async replaceLink(draft, sender, { holder }) {
    requireOwnOrFounder(sender, holder);
    const { key, hash } = draft.inputs.newKey;
    if (holder === 'invitation' || holder === 'visitor') return void (draft.root.keys[holder] = key);
    const member = await presentMember(draft, holder);
    const tables = await draft.all('table', `seated:${holder}`);
    rekey(draft, tables, member.hash, hash);
    replaceWatchKeys(draft, tables);
    member.hash = hash;
  },

  async removeMember(draft, sender, { member: id, keepOut }) {
    requireOwnOrFounder(sender, keepOut ? 'invitation' : id);
    const member = await presentMember(draft, id);
    if (member.rank === 'founder') refuse('founder-stays');
    takeSeats(draft, member, await draft.all('table', `seated:${id}`));
    await retire(draft, await draft.all('character', `characters:${id}`), id);
    // The duels of one who walks out run on to a forfeit, or leaving would be a way to dodge a loss.
    if (id !== sender.id) await callOffDuels(draft, sender, member);
    if (keepOut) draft.root.keys.invitation = draft.inputs.newKey.key;
    Object.assign(member, { hash: undefined, rank: 'member', recent: [] });
    draft.root.members -= 1;
  },

  async setRank(draft, _, { member: id, rank }) {
    const member = await presentMember(draft, id);
    if (member.rank === 'founder') refuse('founder-stays');
    if (member.rank === rank) return;
    const limit = limits.referees;
    if (rank === 'referee' && (await draft.all('member', 'referees')).length > limit)
      refuse('too-many-referees', { limit });
    member.rank = rank;
    takeSeats(
      draft,
      member,
      (await draft.all('table', `seated:${id}`)).filter(({ seats }) => seats[id] === 'referee'),
    );
  },
};
