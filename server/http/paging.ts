import type { Request, RequestHandler } from 'express';
import type { Services } from '../services.ts';
import { type Access, asViewer } from './access.ts';
import { Lines } from './lines.ts';

const readers = new Lines();

/** Answers with a page of a table's past. A page can weigh megabytes, so each table builds one at a time. */
export const paging =
  (services: Services, build: (access: Access, query: Request['query']) => Promise<object>): RequestHandler =>
  async (request, response) => {
    const access = await asViewer(services, request);
    await readers.join(access.host.id, async () => {
      if (!request.socket.destroyed) response.json(await build(access, request.query));
    });
  };
