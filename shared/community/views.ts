// What the community's page is sent. Each view names its fields, so a key or a hash never goes along by accident.
import type { RulesetId } from '../base/keys.ts';
import type { Corner } from './bracket.ts';
import type { Character, Contender, Defaults, Rank, Report, Standing, Table, Version } from './records.ts';

export type CommunityRole = Rank | 'visitor' | 'invitation';

export interface CreatedCommunity {
  id: string;
  /** `member` is the invitation. */
  keys: { founder: string; member: string; visitor: string };
}

/** The answer to a command: the id of what it made, or the link that it replaced. */
export interface Done {
  made?: string;
  key?: string;
}

export interface MemberView {
  id: string;
  name: string;
  rank: Rank;
}

export interface CharacterView extends Pick<Character, 'id' | 'name' | 'colour' | 'calling' | 'approved' | 'retired'> {
  owner: { id: string; name: string };
  standing: Standing;
  /** Only for their owner and the referees. */
  proposal?: { returned?: string };
  revision: number;
}

export interface ChallengeView {
  id: string;
  at: number;
  /** The challenger comes first. */
  sides: [Contender, Contender];
  private?: true;
}

export interface TableCard extends Pick<Table, 'id' | 'name' | 'private' | 'sides' | 'bout' | 'calledOff'> {
  /** The spectators' key: `/t/ID#WATCH`. Absent if the table is not on this server, or is private and the viewer has no seat. */
  watch?: string;
  /** What the viewer's own key opens at `/t/ID`, if anything. */
  seat?: 'player' | 'gm';
  /** Who sits at an open table. */
  people?: { id: string; name: string; role: 'player' | 'gm' }[];
  /** While it is under way. */
  now?: Pick<Report, 'phase' | 'round' | 'paused' | 'health' | 'ending'> & {
    calls: (Omit<Report['calls'][number], 'members'> & { yours: boolean })[];
    watching?: number;
  };
  result?: Omit<NonNullable<Table['result']>, 'serial'>;
}

export interface BoutView {
  number: number;
  revision: number;
  /** Places in `entrants`. Null waits for an earlier bout. */
  corners: (Exclude<Corner, undefined> | null)[];
  winner?: number;
  /** A decided bout without a table was a bye or a walkover. */
  table?: TableCard;
  /** The viewer may award a walkover, or correct its result. */
  mayDecide: boolean;
}

export interface TournamentSummary {
  id: string;
  name: string;
  size: number;
  champion?: Contender;
  cancelled?: true;
}

export interface TournamentView extends TournamentSummary {
  entrants: Contender[];
  rounds: BoutView[][];
}

export interface Page<T> {
  items: T[];
  /** The `after` of the following page. */
  next?: string;
}

/** What each list under `/lists/` holds. */
export interface PageItems {
  members: MemberView;
  characters: CharacterView;
  ranking: CharacterView;
  /** For referees. */
  reviews: CharacterView;
  duels: TableCard;
  tables: TableCard;
  results: TableCard;
  tournaments: TournamentSummary;
}

export interface FrontPage {
  id: string;
  name: string;
  ruleset: RulesetId;
  role: CommunityRole;
  /** The server's clock. */
  now: number;
  members: number;
  defaults: Defaults;
  /** What `configure` must name. */
  revision: number;
  /** Only for a member. Their private tables and challenges are here, and nowhere else on the page. */
  you?: MemberView & {
    characters: CharacterView[];
    challenges: ChallengeView[];
    tables: TableCard[];
    /** For referees: the duels that wait for one, and the characters that do. */
    verdicts: TableCard[];
    reviews: Page<CharacterView>;
  };
  duels: Page<TableCard>;
  tables: Page<TableCard>;
  /** The newest that is under way or, without one, the last. */
  tournament?: TournamentView;
  ranking: Page<CharacterView>;
  results: Page<TableCard>;
}

export interface CharacterPage extends CharacterView {
  versions: { approved?: Version; proposed?: Version };
  /** It is the viewer's, or they are a referee with no stake in it. */
  mayRetire: boolean;
  results: Page<TableCard>;
}

/** The shared links. Only referees get the invitation. */
export interface CommunityLinks {
  invitation?: string;
  visitor: string;
  publicUrl: string | null;
  loopback: boolean;
  lanUrls: string[];
}
