// The lists that each record is on, and where. The store keeps them as an index, so no page reads more than it shows.
import { nameKey } from '../base/names.ts';
import { championOf } from './bracket.ts';
import type { Filed, Kind, Records, Table } from './records.ts';

/** By kind, the names of the lists. After a colon comes a member's or a character's id. */
export interface Lists {
  root: never;
  compendium: never;
  sheets: never;
  member: 'members' | 'referees' | 'keys';
  character: 'names' | 'characters' | 'ranking' | 'reviews' | `characters:${string}`;
  challenge: `challenges:${string}`;
  table: 'duels' | 'tables' | 'verdicts' | 'results' | 'ranked' | `${'results' | 'playing' | 'seated'}:${string}`;
  tournament: 'tournaments' | 'running';
}

/** Lists are in the order of their positions, compared as bytes. */
export type Listing<K extends Kind = Kind> = [list: Lists[K], position: string];

const rising = (number: number): string => `${number}`.padStart(13, '0');
const falling = (number: number): string => rising(1e12 - number);

const when = <T>(condition: unknown, ...items: T[]): T[] => (condition ? items : []);

export const isOver = ({ result, calledOff }: Table): boolean => Boolean(result ?? calledOff);

/** A duel between two characters of one member would be too easy to win. */
export const counts = ({ result, sides }: Table): boolean =>
  result !== undefined && !result.annulled && sides?.[0].member !== sides?.[1].member;

const listers: { [K in Kind]: (record: Records[K]) => Listing<K>[] } = {
  root: () => [],
  compendium: () => [],
  sheets: () => [],

  member: ({ id, name, rank, hash }) =>
    hash
      ? [['members', nameKey(name)], ['keys', hash], ...when<Listing<'member'>>(rank !== 'member', ['referees', id])]
      : [],

  character({ id, owner, name, approved, proposal, standing, retired }) {
    const { rating, wins, losses, draws } = standing;
    const on = when<Listing<'character'>>;
    return on(
      !retired,
      ['names', nameKey(name)],
      [`characters:${owner}`, nameKey(name)],
      ...on(proposal && nameKey(proposal.name) !== nameKey(name), ['names', nameKey(proposal?.name ?? '')]),
      ...on(proposal && proposal.returned === undefined, ['reviews', rising(proposal?.serial ?? 0)]),
      ...on(approved, ['characters', nameKey(name)]),
      ...on(approved && wins + losses + draws > 0, ['ranking', falling(rating) + falling(wins) + id]),
    );
  },

  challenge: ({ serial, sides }) => sides.map(({ member }) => [`challenges:${member}`, falling(serial)]),

  table(table) {
    const { serial, seats, sides, report, result, watch } = table;
    const on = when<Listing<'table'>>;
    const [isLive, ended] = [!isOver(table), falling(result?.serial ?? 0)];
    return [
      ...Object.entries(seats).flatMap(([member, seat]) => [
        ...on(watch, [`seated:${member}`, falling(serial)]),
        ...on(isLive && seat !== 'referee', [`playing:${member}`, falling(serial)]),
      ]),
      ...on(isLive && !table.private, [sides ? 'duels' : 'tables', falling(serial)]),
      ...on(isLive && report?.calls.some(({ members }) => !members), ['verdicts', rising(serial)]),
      ...on(result && !table.private, ['results', ended]),
      ...on(counts(table), ['ranked', rising(result?.serial ?? 0)]),
      ...(sides ?? []).flatMap(({ character }) => on(result, [`results:${character}`, ended])),
    ];
  },

  tournament: (tournament) => [
    ['tournaments', falling(tournament.serial)],
    ...when<Listing<'tournament'>>(!tournament.cancelled && championOf(tournament) === undefined, [
      'running',
      falling(tournament.serial),
    ]),
  ],
};

export const listingsOf = ({ kind, record }: Filed): Listing[] =>
  (listers[kind] as (record: unknown) => Listing[])(record);
