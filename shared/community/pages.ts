import { limits } from '../base/limits.ts';
import { refuse } from '../base/refusal.ts';
import { type Compendium, emptyCompendium } from '../compendium/compendium.ts';
import { championOf, cornersOf, nextBout, roundsOf } from './bracket.ts';
import { isReferee, isRivalIn, mayReview } from './commands.ts';
import type { Part, Reader } from './draft.ts';
import { isOver, type Lists } from './lists.ts';
import type { Character, Kind, Member, Records, Root, Table, Tournament } from './records.ts';
import { hasNextBegun } from './tournaments.ts';
import type {
  BoutView,
  CharacterPage,
  CharacterView,
  CommunityRole,
  FrontPage,
  MemberView,
  Page,
  PageItems,
  TableCard,
  TournamentSummary,
  TournamentView,
} from './views.ts';

/** Whose key it is. */
export interface Caller {
  root: Root;
  role: CommunityRole;
  member?: Member;
}

/** How much of each list is on the front page. */
const front = { duels: 6, tables: 4, ranking: 5, results: 5, reviews: 5, verdicts: 30, own: 100 };

const memberView = ({ id, name, rank }: Member): MemberView => ({ id, name, rank });

function summaryOf(tournament: Tournament): TournamentSummary {
  const { id, name, entrants, cancelled } = tournament;
  return { id, name, size: entrants.length, champion: entrants[championOf(tournament) ?? -1], cancelled };
}

/** Reads a community as one caller may see it. Nothing here reads more records than it shows. */
export class Pages {
  readonly #me: string;
  readonly #isReferee: boolean;

  constructor(
    private readonly reader: Reader,
    private readonly caller: Caller,
  ) {
    this.#me = caller.member?.id ?? '';
    this.#isReferee = isReferee(caller.member ?? {});
  }

  async front(id: string, now: number): Promise<FrontPage> {
    const { root, role, member } = this.caller;
    const { name, ruleset, members, defaults, revision } = root;
    const [you, duels, tables, tournament, ranking, results] = await Promise.all([
      member && this.#own(member),
      this.list('duels', { limit: front.duels }),
      this.list('tables', { limit: front.tables }),
      this.#latestTournament(),
      this.list('ranking', { limit: front.ranking }),
      this.list('results', { limit: front.results }),
    ]);
    return {
      id,
      name,
      ruleset,
      role,
      now,
      members,
      defaults,
      revision,
      you,
      duels,
      tables,
      tournament,
      ranking,
      results,
    };
  }

  list<Name extends keyof PageItems>(name: Name, part: Part): Promise<Page<PageItems[Name]>> {
    const characters = (list: Lists['character']): Promise<Page<CharacterView>> =>
      this.#page('character', list, part, (records) => this.#characters(records));
    const tables = (list: Lists['table']): Promise<Page<TableCard>> =>
      this.#page('table', list, part, (records) => this.#cards(records));
    const lists: { [N in keyof PageItems]: () => Promise<Page<PageItems[N]>> } = {
      members: () => this.#page('member', 'members', part, async (records) => records.map(memberView)),
      characters: () => characters('characters'),
      ranking: () => characters('ranking'),
      reviews: () => this.#reviews(part),
      duels: () => tables('duels'),
      tables: () => tables('tables'),
      results: () => tables('results'),
      tournaments: () => this.#page('tournament', 'tournaments', part, async (records) => records.map(summaryOf)),
    };
    return Object.hasOwn(lists, name) ? lists[name]() : refuse('not-found');
  }

  async character(id: string, part: Part): Promise<CharacterPage> {
    const [[character], [sheets]] = await Promise.all([
      this.reader.get('character', [id]),
      this.reader.get('sheets', [id]),
    ]);
    const seesAll = character !== undefined && this.#seesProposalOf(character);
    const [view = refuse('gone')] = await this.#characters(
      character && (character.approved || seesAll) ? [character] : [],
    );
    const results = await this.#page('table', `results:${id}`, part, (records) => this.#cards(records));
    return {
      ...view,
      versions: { approved: sheets?.approved, proposed: seesAll ? sheets?.proposed : undefined },
      mayRetire: await this.#mayRetire(view),
      results,
    };
  }

  async compendium(): Promise<Compendium> {
    return (await this.reader.get('compendium', ['compendium']))[0]?.content ?? emptyCompendium;
  }

  async tournament(id: string): Promise<TournamentView> {
    const [tournament = refuse('gone')] = await this.reader.get('tournament', [id]);
    return this.#bracket(tournament);
  }

  async #reviews(part: Part): Promise<Page<CharacterView>> {
    const { member } = this.caller;
    if (!member || !this.#isReferee) refuse('referees-only');
    return this.#page('character', 'reviews', part, (records) =>
      this.#characters(records.filter((character) => mayReview(member, character))),
    );
  }

  async #latestTournament(): Promise<TournamentView | undefined> {
    const [running] = await this.#first('tournament', 'running', 1);
    const [latest] = running ? [running] : await this.#first('tournament', 'tournaments', 1);
    return latest && !latest.cancelled ? this.#bracket(latest) : undefined;
  }

  async #own(member: Member): Promise<FrontPage['you']> {
    const [characters, challenges, tables, verdicts, reviews] = await Promise.all([
      this.#first('character', `characters:${member.id}`, limits.characters),
      this.#first('challenge', `challenges:${member.id}`, front.own),
      this.#first('table', `playing:${member.id}`, front.own),
      this.#isReferee ? this.#first('table', 'verdicts', front.verdicts) : [],
      this.#isReferee ? this.list('reviews', { limit: front.reviews }) : { items: [] },
    ]);
    return {
      ...memberView(member),
      characters: await this.#characters(characters),
      challenges: challenges.map(({ id, at, sides, private: isPrivate }) => ({ id, at, sides, private: isPrivate })),
      tables: await this.#cards(tables),
      verdicts: await this.#cards(verdicts.filter(({ seats }) => seats[member.id] !== 'player')),
      reviews,
    };
  }

  async #bracket(tournament: Tournament): Promise<TournamentView> {
    const { entrants, bouts, cancelled } = tournament;
    const tables = await this.reader.get(
      'table',
      bouts.flatMap(({ table }) => table ?? []),
    );
    const cards = await this.#cards(tables);
    const viewOf = (number: number): BoutView => {
      const { revision = 0, winner, table } = bouts[number] ?? {};
      const corners = cornersOf(tournament, number).map((corner) => corner ?? null);
      const isOthers = corners.every((corner) => typeof corner === 'number' && entrants[corner]?.member !== this.#me);
      const next = tables.find(({ id }) => id === bouts[nextBout(tournament, number) ?? -1]?.table);
      const mayDecide = this.#isReferee && isOthers && !cancelled && !hasNextBegun(tournament, number, next);
      return { number, revision, corners, winner, table: cards.find(({ id }) => id === table), mayDecide };
    };
    return { ...summaryOf(tournament), entrants, rounds: roundsOf(tournament).map((round) => round.map(viewOf)) };
  }

  async #mayRetire({ id, owner, retired }: CharacterView): Promise<boolean> {
    if (retired) return false;
    if (owner.id === this.#me || this.caller.role === 'founder') return true;
    return (
      this.#isReferee &&
      !isRivalIn(await this.#first('tournament', 'running', limits.tournamentsUnderWay), this.#me, id)
    );
  }

  #seesProposalOf({ owner }: Character): boolean {
    return this.#isReferee || owner === this.#me;
  }

  async #characters(characters: Character[]): Promise<CharacterView[]> {
    const nameOf = await this.#names(characters.map(({ owner }) => owner));
    return characters.map((character) => {
      const { id, name, colour, calling, approved, retired, standing, revision, owner, proposal } = character;
      const shown = proposal && this.#seesProposalOf(character) ? { returned: proposal.returned } : undefined;
      return {
        id,
        name,
        colour,
        calling,
        approved,
        retired,
        standing,
        revision,
        owner: { id: owner, name: nameOf(owner) },
        proposal: shown,
      };
    });
  }

  /** Leaves out the private tables at which the caller has no seat. */
  async #cards(all: Table[]): Promise<TableCard[]> {
    const tables = all.filter((table) => !table.private || this.#isReferee || this.#me in table.seats);
    const nameOf = await this.#names(tables.flatMap(({ sides, seats }) => (sides ? [] : Object.keys(seats))));
    return tables.map((table) => {
      const { id, name, sides, bout, calledOff, watch, seats, report } = table;
      const own = seats[this.#me];
      const seat = own === 'player' ? own : own || this.#isReferee ? 'gm' : undefined;
      const people = Object.entries(sides ? {} : seats).flatMap(([member, role]) =>
        role === 'referee' ? [] : { id: member, name: nameOf(member), role },
      );
      const { serial: _serial, ...result } = table.result ?? { serial: 0 };
      return {
        id,
        name,
        private: table.private,
        sides,
        bout,
        calledOff,
        // A referee's own key opens a private table, and only for as long as the rank lasts.
        watch: table.private && !own ? undefined : watch,
        seat: watch ? seat : undefined,
        people: sides ? undefined : people,
        now:
          report && !isOver(table)
            ? {
                phase: report.phase,
                round: report.round,
                paused: report.paused,
                health: report.health,
                ending: report.ending,
                calls: report.calls.map(({ members, ...call }) => ({
                  ...call,
                  yours: members ? members.includes(this.#me) : seat === 'gm',
                })),
              }
            : undefined,
        result: 'at' in result ? result : undefined,
      };
    });
  }

  async #names(ids: string[]): Promise<(id: string) => string> {
    const names = new Map((await this.reader.get('member', [...new Set(ids)])).map(({ id, name }) => [id, name]));
    return (id) => names.get(id) ?? '';
  }

  async #first<K extends Kind>(kind: K, list: Lists[K], limit: number): Promise<Records[K][]> {
    return (await this.reader.list(kind, list, { limit })).map(({ record }) => record);
  }

  async #page<K extends Kind, T>(
    kind: K,
    list: Lists[K],
    part: Part,
    show: (records: Records[K][]) => Promise<T[]>,
  ): Promise<Page<T>> {
    const found = await this.reader.list(kind, list, { ...part, limit: part.limit + 1 });
    const shown = found.slice(0, part.limit);
    return {
      items: await show(shown.map(({ record }) => record)),
      next: found.length > part.limit ? shown.at(-1)?.position : undefined,
    };
  }
}
