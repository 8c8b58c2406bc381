import { limits } from '../base/limits.ts';
import { refuse } from '../base/refusal.ts';
import { boutsFor, championOf, cornersOf, nextBout } from './bracket.ts';
import { readyCharacter } from './challenges.ts';
import type { Handlers } from './commands.ts';
import type { Draft } from './draft.ts';
import { recount } from './ranking.ts';
import type { Character, Table, Tournament } from './records.ts';
import { callOff, contenderOf, makeDuel, sideNames } from './tables.ts';

type Bout = Tournament['bouts'][number];

function change(bout: Bout, to: Omit<Bout, 'revision'>): void {
  Object.assign(bout, { winner: to.winner, table: to.table, revision: bout.revision + 1 });
}

const tableOf = async (draft: Draft, bout?: Bout): Promise<Table | undefined> =>
  bout?.table === undefined ? undefined : draft.find('table', bout.table);

/** Undefined for a bye, and for a character who has retired or left. */
async function fighterIn(
  draft: Draft,
  { entrants }: Tournament,
  corner: number | 'bye',
): Promise<Character | undefined> {
  const character = corner === 'bye' ? undefined : await draft.find('character', entrants[corner]?.character ?? '');
  return character?.approved && !character.retired ? character : undefined;
}

/** Makes the table of each bout whose sides are known, and passes on whoever has nobody to fight. */
export async function advance(draft: Draft, tournament: Tournament): Promise<void> {
  if (tournament.cancelled) return;
  for (const [number, bout] of tournament.bouts.entries()) {
    const [first, second] = cornersOf(tournament, number);
    if (bout.winner !== undefined || bout.table || typeof first !== 'number' || second === undefined) continue;
    const [one, other] = [await fighterIn(draft, tournament, first), await fighterIn(draft, tournament, second)];
    if (!one || !other) {
      change(bout, { winner: other && second !== 'bye' ? second : first });
      continue;
    }
    const table = await makeDuel(draft, one, other, { bout: { tournament: tournament.id, number } });
    change(bout, { table: table.id });
    const facts = { first: one.name, second: other.name, tournament: tournament.name };
    draft.notices.push({ kind: 'bout', to: [one.owner, other.owner], facts, isPublic: true });
  }
}

/** Without a winner, the bout is fought again. */
async function decide(
  draft: Draft,
  tournament: Tournament,
  bout: Bout,
  outcome: Omit<Bout, 'revision'>,
): Promise<void> {
  const crowned = championOf(tournament);
  change(bout, outcome);
  await advance(draft, tournament);
  const seed = championOf(tournament);
  const champion = seed === crowned ? undefined : tournament.entrants[seed ?? -1];
  if (!champion) return;
  const facts = { first: champion.name, tournament: tournament.name };
  draft.notices.push({ kind: 'champion', to: [champion.member], facts, isPublic: true });
}

/** Whether anyone has moved in the bout that this one's winner goes on to, or it has been decided. */
export function hasNextBegun(tournament: Tournament, number: number, tableOfNext: Table | undefined): boolean {
  const next = tournament.bouts[nextBout(tournament, number) ?? -1];
  return next?.winner !== undefined || Boolean(tableOfNext?.report?.moved ?? tableOfNext?.report?.ending);
}

/** Takes this bout's winner out of the next. Returns false, and changes nothing, if that has begun. */
async function takeBack(draft: Draft, tournament: Tournament, number: number): Promise<boolean> {
  const next = tournament.bouts[nextBout(tournament, number) ?? -1];
  const table = await tableOf(draft, next);
  if (hasNextBegun(tournament, number, table)) return false;
  callOff(draft, table);
  if (next) change(next, {});
  return true;
}

/** Has the bracket follow a bout's table, which has got its result, had it annulled, or been called off. */
export async function followTable(draft: Draft, table: Table): Promise<void> {
  const { tournament: id = '', number = -1 } = table.bout ?? {};
  const tournament = id ? await draft.find('tournament', id) : undefined;
  const bout = tournament?.bouts[number];
  if (!tournament || tournament.cancelled || bout?.table !== table.id) return;
  if (bout.winner !== undefined && !(await takeBack(draft, tournament, number))) return;
  const side = table.result?.annulled ? null : (table.result?.winner ?? null);
  const winner = side === null ? undefined : cornersOf(tournament, number)[side];
  await decide(draft, tournament, bout, typeof winner === 'number' ? { winner, table: table.id } : {});
}

export const tournamentHandlers: Handlers<'startTournament' | 'decideBout' | 'cancelTournament'> = {
  async startTournament(draft, _, { name, characters: ids }) {
    if (new Set(ids).size < ids.length) refuse('malformed', { field: 'characters' });
    const limit = limits.tournamentsUnderWay;
    if ((await draft.all('tournament', 'running')).length >= limit) refuse('too-many-tournaments', { limit });
    const characters = await Promise.all(ids.map((id) => readyCharacter(draft, id)));
    const entrants = characters.sort((a, b) => b.standing.rating - a.standing.rating).map(contenderOf);
    const bouts = Array.from({ length: boutsFor(entrants.length) }, () => ({ revision: 0 }));
    const serial = draft.nextSerial();
    await advance(draft, draft.add('tournament', { id: `t${serial}`, serial, name, entrants, bouts }));
    return `t${serial}`;
  },

  async decideBout(draft, sender, { bout: number, revision, ...command }) {
    const tournament = await draft.get('tournament', command.tournament);
    const bout = tournament.bouts[number] ?? refuse('malformed', { field: 'bout' });
    if (tournament.cancelled || bout.revision !== revision) refuse('changed-meanwhile');
    const seeds = cornersOf(tournament, number).map((corner) =>
      typeof corner === 'number' ? corner : refuse('bout-not-ready'),
    );
    if (seeds.some((seed) => tournament.entrants[seed]?.member === sender.id)) refuse('own-duel');
    const side = seeds.findIndex((seed) => tournament.entrants[seed]?.character === command.winner);
    const winner = seeds[side] ?? refuse('malformed', { field: 'winner' });
    if (winner === bout.winner) return;
    if (!(await takeBack(draft, tournament, number))) refuse('next-bout-begun');

    const table = await tableOf(draft, bout);
    callOff(draft, table);
    if (table?.result) {
      Object.assign(table.result, { winner: side, corrected: true });
      if (!table.result.annulled) draft.errands.push({ type: 'correct', table: table.id, side: sideNames[side] ?? '' });
      await recount(draft, table);
    }
    const pair = (side === 0 ? seeds : seeds.toReversed()).flatMap((seed) => tournament.entrants[seed] ?? []);
    const [first = '', second] = pair.map(({ name }) => name);
    const facts = { first, second, tournament: tournament.name };
    draft.notices.push({ kind: 'awarded', to: pair.map(({ member }) => member), facts, isPublic: true });
    await decide(draft, tournament, bout, { winner, table: table?.result && table.id });
  },

  async cancelTournament(draft, sender, command) {
    const tournament = await draft.get('tournament', command.tournament);
    if (tournament.cancelled || championOf(tournament) !== undefined) refuse('changed-meanwhile');
    // A founder may be the only referee there is.
    if (sender.rank !== 'founder' && tournament.entrants.some(({ member }) => member === sender.id)) refuse('own-duel');
    tournament.cancelled = true;
    const to = tournament.entrants.map(({ member }) => member);
    draft.notices.push({ kind: 'cancelled', to, facts: { first: tournament.name }, isPublic: true });
    for (const bout of tournament.bouts.filter(({ winner }) => winner === undefined)) {
      callOff(draft, await tableOf(draft, bout));
      change(bout, {});
    }
  },
};
