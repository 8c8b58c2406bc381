// What waits for the member who is looking.
import type { ChallengeView, FrontPage, TableCard } from '#shared/community/views.ts';

export type Call = NonNullable<TableCard['now']>['calls'][number];

/** Where they sit, and where a referee is wanted. */
export function ownTables({ you }: FrontPage): TableCard[] {
  const tables = [...(you?.tables ?? []), ...(you?.verdicts ?? [])];
  return tables.filter(({ id }, index) => tables.findIndex((other) => other.id === id) === index);
}

/** The most pressing first. */
export function ownCalls(front: FrontPage): { table: TableCard; call: Call }[] {
  return ownTables(front)
    .flatMap((table) => {
      const call = table.now?.calls.find(({ yours }) => yours);
      return call ? { table, call } : [];
    })
    .sort((a, b) => (a.call.deadline ?? Number.MAX_VALUE) - (b.call.deadline ?? Number.MAX_VALUE));
}

export const challengesToYou = ({ you }: FrontPage): ChallengeView[] =>
  you?.challenges.filter(({ sides }) => sides[1].member === you.id) ?? [];

/** A referee may never mean to fight. */
export const needsCharacter = ({ you }: FrontPage): boolean => you?.rank === 'member' && you.characters.length === 0;

export const countWaiting = (front: FrontPage): number =>
  ownCalls(front).length + challengesToYou(front).length + (front.you?.reviews.items.length ?? 0);
