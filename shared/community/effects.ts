// What a community's commit leaves in the outbox.
import type { NewTable } from '../table/commands/schemas.ts';
import type { Role } from '../table/state.ts';

export interface Sitter {
  member: string;
  name: string;
  hash: string;
  role: Role;
  /** In a duel, those that they fight for. */
  sides: string[];
}

/** Work on the community's tables. Errands are done in order, and doing one twice does no harm. */
export type Errand =
  | { type: 'make'; table: string; watch: string; request: NewTable; isDuel: boolean; sitters: Sitter[] }
  | { type: 'seat'; table: string; sitter: Sitter }
  | { type: 'unseat'; table: string; member: string }
  /** Without `to`, the seats are left with no key. */
  | { type: 'rekey'; tables: string[]; from: string; to?: string }
  | { type: 'rewatch'; keys: { table: string; watch: string }[] }
  /** A duel that is under way, or one whose result is annulled. */
  | { type: 'callOff'; table: string }
  | { type: 'correct'; table: string; side: string }
  | { type: 'delete'; table: string }
  | { type: 'dissolve' };

export interface Notice {
  kind:
    | 'challenged'
    | 'declined'
    | 'duel'
    | 'bout'
    | 'review'
    | 'approved'
    | 'returned'
    | 'invited'
    | 'verdict'
    | 'ended'
    | 'contested'
    | 'won'
    | 'drawn'
    | 'annulled'
    | 'awarded'
    | 'cancelled'
    | 'champion';
  /** The members who are told by push, and mentioned on Discord. */
  to: string[];
  /** The names in its sentence. */
  facts: { first: string; second?: string; tournament?: string };
  /** It goes to the Discord channel too. */
  isPublic: boolean;
}
