import { Router } from 'express';
import * as z from 'zod/mini';
import { read } from '#shared/base/fields.ts';
import type { Services } from '../../services.ts';
import { fightList, replayPage } from '../../tables/replay.ts';
import { numberUpTo, optionalSeq, paging } from '../paging.ts';

const most = { fights: 20, steps: 200 };

const fightsQuery = z.object({ before: optionalSeq, limit: z._default(numberUpTo(most.fights), most.fights) });
const replayQuery = z.object({
  after: numberUpTo(Number.MAX_SAFE_INTEGER - most.steps),
  before: optionalSeq,
  limit: z._default(numberUpTo(most.steps), most.steps),
});

export function replayRoutes(services: Services): Router {
  const { store } = services;
  const fights = paging(services, ({ host, viewer, last }, query) => {
    const { before = Infinity, limit } = read(fightsQuery, query);
    return fightList(store, host, viewer, { before, limit, last });
  });
  const replay = paging(services, ({ host, viewer, last }, query) => {
    const { after, before = Infinity, limit } = read(replayQuery, query);
    const range = { after: Math.min(after, last), before: Math.min(before, last + 1), limit };
    return replayPage(store, host.id, viewer, range);
  });
  return Router().get('/tables/:id/fights', fights).get('/tables/:id/replay', replay);
}
