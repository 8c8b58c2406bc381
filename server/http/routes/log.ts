import { Router } from 'express';
import * as z from 'zod/mini';
import { read } from '#shared/base/fields.ts';
import type { Services } from '../../services.ts';
import { logPage } from '../../tables/history.ts';
import { numberUpTo, optionalSeq, paging } from '../paging.ts';

const pageSize = { usual: 200, most: 1_000 };

const query = z.object({
  as: z.optional(z.literal('spectator')),
  after: optionalSeq,
  before: optionalSeq,
  limit: z.optional(numberUpTo(pageSize.most)),
});

export const logRoutes = (services: Services): Router =>
  Router().get(
    '/tables/:id/log',
    paging(services, ({ host, viewer, last }, given) => {
      const { as, after, before, limit } = read(query, given);
      const newestFirst = after === undefined && (before !== undefined || limit !== undefined);
      const range = {
        after,
        before: Math.min(before ?? Infinity, last + 1),
        newestFirst,
        limit: limit ?? pageSize.usual,
      };
      return logPage(services.store, host.id, as ? { role: as } : viewer, range);
    }),
  );
