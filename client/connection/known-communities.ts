import type { CommunityRole, FrontPage } from '#shared/community/views.ts';
import { slot } from '#client/browser/storage.ts';

export interface KnownCommunity extends Pick<FrontPage, 'id' | 'name' | 'ruleset'> {
  visited: number;
  /** Every key this browser has been given, the strongest first and then the newest. */
  keys: { key: string; role: CommunityRole }[];
}

export const communityStore = slot<Record<string, KnownCommunity>>('communities', {});

export const knownCommunities = (): KnownCommunity[] =>
  Object.values(communityStore.read()).sort((a, b) => b.visited - a.visited);

/** A member's key also opens their seats. */
export const memberKeys = (among = knownCommunities()): string[] =>
  among.flatMap(({ keys }) =>
    keys.flatMap(({ key, role }) => (role === 'invitation' || role === 'visitor' ? [] : key)),
  );
