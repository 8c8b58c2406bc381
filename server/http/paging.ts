import type { Request, RequestHandler } from 'express';
import type { Services } from '../services.ts';
import { type Access, asViewer, passOf } from './access.ts';
import { Lines } from './lines.ts';

interface Reader extends Access {
  /** The last entry when the viewer's role was checked. They may have lost it by the next. */
  last: number;
}

const readers = new Lines();

/** Answers with a page of a table's past. A page can weigh megabytes, so each table builds one at a time. */
export const paging =
  (services: Services, build: (reader: Reader, query: Request['query']) => Promise<object>): RequestHandler =>
  async (request, response) => {
    const { table } = await passOf(services, request);
    await readers.join(table, async () => {
      if (request.socket.destroyed) return;
      const { host, viewer } = await asViewer(services, request);
      response.json(await build({ host, viewer, last: host.anchor.seq }, request.query));
    });
  };
