import { Router } from 'express';
import * as z from 'zod/mini';
import { read } from '#shared/protocol/parse.ts';
import type { Services } from '../../services.ts';
import { fightList, replayPage } from '../../tables/replay.ts';
import { paging } from '../paging.ts';
import { numberUpTo, optionalSeq } from '../query.ts';

const most = { fights: 20, steps: 200 };

const fightsQuery = z.object({ before: optionalSeq, limit: z._default(numberUpTo(most.fights), most.fights) });
const replayQuery = z.object({
  after: numberUpTo(Number.MAX_SAFE_INTEGER - most.steps),
  before: optionalSeq,
  limit: z._default(numberUpTo(most.steps), most.steps),
});

export const replayRoutes = (services: Services): Router =>
  Router()
    .get(
      '/tables/:id/fights',
      paging(services, ({ host, viewer }, query) =>
        fightList(services.store, host.id, viewer, read(fightsQuery, query)),
      ),
    )
    .get(
      '/tables/:id/replay',
      paging(services, ({ host, viewer }, query) =>
        replayPage(services.store, host.id, viewer, read(replayQuery, query)),
      ),
    );
