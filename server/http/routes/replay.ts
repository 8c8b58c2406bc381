import { Router } from 'express';
import * as z from 'zod/mini';
import { between, serial } from '#shared/protocol/fields.ts';
import { read } from '#shared/protocol/parse.ts';
import type { Services } from '../../services.ts';
import { fightList, replayPage } from '../../tables/replay.ts';
import { asViewer } from '../access.ts';
import { digits } from './log.ts';

const most = { fights: 20, steps: 200 };

const before = z.optional(z.pipe(digits, serial));
const fightsQuery = z.object({ before, limit: z._default(z.pipe(digits, between(1, most.fights)), most.fights) });
const replayQuery = z.object({
  after: z.pipe(digits, between(1, Number.MAX_SAFE_INTEGER - most.steps)),
  before,
  limit: z._default(z.pipe(digits, between(1, most.steps)), most.steps),
});

export const replayRoutes = (services: Services): Router =>
  Router()
    .get('/tables/:id/fights', async (request, response) => {
      const { host, viewer } = await asViewer(services, request);
      response.json(await fightList(services.store, host.id, viewer, read(fightsQuery, request.query)));
    })
    .get('/tables/:id/replay', async (request, response) => {
      const { host, viewer } = await asViewer(services, request);
      response.json(await replayPage(services.store, host.id, viewer, read(replayQuery, request.query)));
    });
