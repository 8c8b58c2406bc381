import { Router } from 'express';
import * as z from 'zod/mini';
import { between, serial } from '#shared/protocol/fields.ts';
import { read } from '#shared/protocol/parse.ts';
import type { Services } from '../../services.ts';
import { logPage } from '../../tables/history.ts';
import { asViewer } from '../access.ts';

const pageSize = { usual: 200, most: 1_000 };

export const digits = z.pipe(z.string().check(z.regex(/^\d{1,16}$/)), z.transform(Number));
const query = z.object({
  as: z.optional(z.literal('spectator')),
  after: z.optional(z.pipe(digits, serial)),
  before: z.optional(z.pipe(digits, serial)),
  limit: z.optional(z.pipe(digits, between(1, pageSize.most))),
});

export const logRoutes = (services: Services): Router =>
  Router().get('/tables/:id/log', async (request, response) => {
    const { host, viewer } = await asViewer(services, request);
    const { as, after, before, limit } = read(query, request.query);
    const newestFirst = after === undefined && (before !== undefined || limit !== undefined);
    const range = { after, before, newestFirst, limit: limit ?? pageSize.usual };
    response.json(await logPage(services.store, host.id, as ? { role: as } : viewer, range));
  });
