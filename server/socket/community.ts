// Tells a community's open pages that it has changed. They then ask for what they show, with their own keys.
import type { Namespace } from 'socket.io';
import { limits } from '#shared/base/limits.ts';
import { refuse } from '#shared/base/refusal.ts';
import { Rounds } from '../rounds.ts';
import type { Services } from '../services.ts';
import { cutOff } from './flow-control.ts';
import { handshake } from './handshake.ts';

/** How soon another server's commit is noticed, in milliseconds. */
const pollEvery = 1_000;
const mostPages = limits.members + limits.spectators;

/** Returns the function that stops it. */
export function acceptCommunityPages({ io, gate, communities, refusals, clock, log }: Services): () => Promise<void> {
  const pages = io.of('/community') as Namespace;
  /** For each community with a page open, the version that those pages were last told of. */
  const told = new Map<string, number | undefined>();

  async function tell(): Promise<number> {
    for (const id of told.keys()) if (!pages.adapter.rooms.has(id)) told.delete(id);
    const ids = [...told.keys()];
    while (ids.length > 0) {
      const some = ids.splice(0, 512);
      const versions = await communities.store.versions(some);
      for (const id of some.filter((each) => versions.get(each) !== told.get(each))) {
        told.set(id, versions.get(id));
        pages.to(id).emit('changed');
      }
    }
    return Infinity;
  }
  const rounds = new Rounds('the communities', tell, pollEvery, clock, log);
  communities.events.on('changed', (id) => told.has(id) && void rounds.soon());

  pages.use(
    handshake(refusals, async (page) => {
      const { community, key } = page.handshake.auth;
      const { id } = await gate.checkCommunity(page.request, community, key);
      if ((pages.adapter.rooms.get(id)?.size ?? 0) >= mostPages) refuse('table-full', { limit: mostPages });
    }),
  );

  pages.on('connection', (page) => {
    const { community } = page.handshake.auth;
    // A page has nothing to say here.
    page.onAny(() => cutOff(page));
    void page.join(community);
    if (!told.has(community)) told.set(community, undefined);
    void rounds.soon();
  });

  return () => rounds.close();
}
