import type { Request, RequestHandler } from 'express';
import * as z from 'zod/mini';
import { between, serial } from '#shared/base/fields.ts';
import { Queues } from '../queues.ts';
import type { Services } from '../services.ts';
import { hasFault } from '../store/store.ts';
import { refuseIfDeleted } from '../tables/history.ts';
import { type Access, asViewer, passOf } from './access.ts';

interface Reader extends Access {
  /** The last entry when the viewer's role was checked. They may have lost it by the next. */
  last: number;
}

const readers = new Queues();

/** Answers with a page of a table's past. A page can weigh megabytes, so each table builds one at a time. */
export const paging =
  (services: Services, build: (reader: Reader, query: Request['query']) => Promise<object>): RequestHandler =>
  async (request, response) => {
    const { table } = await passOf(services, request);
    await readers.join(table, async () => {
      if (request.socket.destroyed) return;
      const { host, viewer } = await asViewer(services, request);
      try {
        response.json(await build({ host, viewer, last: host.anchor.seq }, request.query));
      } catch (error) {
        if (hasFault(error, 'damaged')) await refuseIfDeleted(services.store, table);
        throw error;
      }
    });
  };

const digits = z.pipe(z.string().check(z.regex(/^\d{1,16}$/)), z.transform(Number));

/** A whole number in a query string. */
export const numberUpTo = (most: number): z.ZodMiniType<number, string> => z.pipe(digits, between(1, most));

export const optionalSeq = z.optional(z.pipe(digits, serial));
