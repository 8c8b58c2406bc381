// Making a community's tables, and who sits at them.
import { firstCharacters } from '../base/characters.ts';
import { limits } from '../base/limits.ts';
import { refuse } from '../base/refusal.ts';
import type { NewTable } from '../table/commands/schemas.ts';
import { type Handlers, isReferee } from './commands.ts';
import type { Draft } from './draft.ts';
import type { Sitter } from './effects.ts';
import { isOver } from './lists.ts';
import type { Character, Contender, Member, Table } from './records.ts';

export const sideNames = ['A', 'B'];

/** So many fit in one errand, which has only seconds to run. */
export const tablesPerErrand = 50;

export const contenderOf = ({ id, owner, name, colour }: Character): Contender => ({
  character: id,
  member: owner,
  name,
  colour,
});

export async function presentMember(draft: Draft, id: string): Promise<Member & { hash: string }> {
  const member = await draft.get('member', id);
  return member.hash ? (member as Member & { hash: string }) : refuse('gone');
}

async function sitterAt(draft: Draft, { seats, sides }: Table, id: string): Promise<Sitter> {
  const { name, hash } = await presentMember(draft, id);
  const own = sideNames.filter((_, side) => sides?.[side]?.member === id);
  return { member: id, name, hash, role: seats[id] === 'player' ? 'player' : 'gm', sides: own };
}

type Plan = Pick<Table, 'name' | 'private' | 'seats' | 'sides' | 'bout'>;

async function makeTable(draft: Draft, plan: Plan, more: Pick<NewTable, 'fighters' | 'settings'>): Promise<Table> {
  const { id, watch } = draft.inputs.newTable();
  const table = draft.add('table', { id, watch, serial: draft.nextSerial(), ...plan });
  const { ruleset, defaults } = draft.root;
  const sitters = await Promise.all(Object.keys(table.seats).map((member) => sitterAt(draft, table, member)));
  const request = { name: table.name, ruleset, options: defaults.options, ...more };
  draft.errands.push({ type: 'make', table: id, watch, request, isDuel: Boolean(table.sides), sitters });
  return table;
}

/** Each side fights with the version of their sheet that is approved at this moment. */
export async function makeDuel(
  draft: Draft,
  first: Character,
  second: Character,
  plan: Pick<Plan, 'private' | 'bout'>,
  leastTimer = 0,
): Promise<Table> {
  const fighters = await Promise.all(
    [first, second].map(async ({ id }, side) => {
      const { approved } = await draft.get('sheets', id);
      return { ...(approved ?? refuse('not-approved')), side: sideNames[side] };
    }),
  );
  const name = [first, second].map((each) => firstCharacters(each.name, 28)).join(' × ');
  const seats = { [first.owner]: 'player', [second.owner]: 'player' } as const;
  const { timer: usual, audienceChat = false } = draft.root.defaults;
  const settings = {
    timer: Math.max(leastTimer, usual),
    timerRuns: 'always',
    sheetsLocked: true,
    audienceChat,
  } as const;
  return makeTable(
    draft,
    { ...plan, name, seats, sides: [contenderOf(first), contenderOf(second)] },
    { fighters, settings },
  );
}

/** Ends a duel that is under way, with no result. */
export function callOff(draft: Draft, table: Table | undefined): void {
  if (!table || isOver(table)) return;
  table.calledOff = true;
  draft.errands.push({ type: 'callOff', table: table.id });
}

async function seat(draft: Draft, table: Table, member: string, as: Table['seats'][string]): Promise<void> {
  // The community's own seat is one of them.
  const isFull = !table.seats[member] && Object.keys(table.seats).length + 1 >= limits.seats;
  if (isFull) refuse('too-many-seats', { limit: limits.seats });
  table.seats[member] = as;
  draft.errands.push({ type: 'seat', table: table.id, sitter: await sitterAt(draft, table, member) });
}

export function unseat(draft: Draft, table: Table, member: string): void {
  delete table.seats[member];
  draft.errands.push({ type: 'unseat', table: table.id, member });
}

/** Whoever had a seat at a private table knows its spectators' key, which must not outlast that seat. */
export function replaceWatchKeys(draft: Draft, tables: Table[]): void {
  const keys = tables
    .filter((table) => table.private)
    .map((table) => ({ table: table.id, watch: (table.watch = draft.inputs.newTable().watch) }));
  while (keys.length > 0) draft.errands.push({ type: 'rewatch', keys: keys.splice(0, tablesPerErrand) });
}

/** A referee gets a GM's seat on first opening a table. One who has a seat there already keeps that. */
export async function seatReferee(draft: Draft, member: Member, id: string): Promise<void> {
  const table = await draft.find('table', id);
  if (table?.watch && isReferee(member) && !table.seats[member.id]) await seat(draft, table, member.id, 'referee');
}

/** To someone who may not know of a private table, it is refused like one that does not exist. */
async function openTableFor(draft: Draft, sender: Member, id: string): Promise<{ table: Table; runsIt: boolean }> {
  const table = await draft.get('table', id);
  const own = table.seats[sender.id];
  if (table.private && !own && !isReferee(sender)) refuse('gone');
  if (table.sides) refuse('duel-locked');
  return { table, runsIt: own === 'gm' || (isReferee(sender) && own !== 'player') };
}

function invite(draft: Draft, table: Table, to: string[]): void {
  draft.notices.push({ kind: 'invited', to, facts: { first: table.name }, isPublic: false });
}

export const tableHandlers: Handlers<'openTable' | 'seatMember' | 'deleteTable'> = {
  async openTable(draft, sender, { name, guests = [], private: isPrivate }) {
    const own = (await draft.all('table', `playing:${sender.id}`)).filter(({ seats }) => seats[sender.id] === 'gm');
    if (own.length >= limits.openTables) refuse('too-many-tables', { limit: limits.openTables });
    for (const guest of guests) await presentMember(draft, guest);
    const seats: Table['seats'] = { [sender.id]: 'gm' };
    for (const guest of guests) seats[guest] ??= 'player';
    const settings = { timerRuns: draft.root.defaults.options.pace === 'forum' ? 'always' : 'online' } as const;
    const table = await makeTable(draft, { name, seats, private: isPrivate || undefined }, { settings });
    invite(draft, table, guests);
    return table.id;
  },

  async seatMember(draft, sender, { member, seated, ...command }) {
    const { table, runsIt } = await openTableFor(draft, sender, command.table);
    if (member !== sender.id && !runsIt) refuse('gm-only');
    const own = table.seats[member];
    if (own === 'gm') refuse('last-gm');
    if (!seated && own) {
      unseat(draft, table, member);
      replaceWatchKeys(draft, [table]);
    }
    if (!seated || own === 'player') return;
    await presentMember(draft, member);
    await seat(draft, table, member, 'player');
    invite(draft, table, [member]);
  },

  async deleteTable(draft, sender, command) {
    const { table, runsIt } = await openTableFor(draft, sender, command.table);
    if (!runsIt) refuse('gm-only');
    draft.remove('table', table.id);
    draft.errands.push({ type: 'delete', table: table.id });
  },
};
