import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { type Request, Router } from 'express';
import sirv from 'sirv';
import type { Config } from '../../config.ts';
import { originOf } from '../../network.ts';

/** Chat apps take only absolute addresses for a preview. Every table's page is the same text. */
const withPreview = (page: string, request: Request, config: Config): string =>
  page.replace(/"og:(?:url|image)" content="/g, (start) => start + originOf(request, config));

export function pageRoutes(clientFolder: string, config: Config): Router {
  const router = Router();
  if (!existsSync(clientFolder)) return router;

  const files = sirv(clientFolder, {
    etag: true,
    gzip: true,
    brotli: true,
    // Files under /assets carry a hash of their content in their name.
    setHeaders: (response, path) =>
      response.setHeader(
        'Cache-Control',
        path.startsWith('/assets/') ? 'public, max-age=31536000, immutable' : 'no-cache',
      ),
  });
  router.get(['/', '/t/:id', '/c/:id'], async (request, response) => {
    const built = await readFile(join(clientFolder, 'index.html'), 'utf8');
    // That manifest has no `start_url`, so a home-screen app starts at the page's own address, with its key.
    const page = 'install' in request.query ? built.replace('/manifest.webmanifest', '/seat.webmanifest') : built;
    response
      .set('Cache-Control', 'no-cache')
      .type('html')
      .send(withPreview(page, request, config));
  });
  return router.get('/{*path}', (request, response, next) => {
    // sirv throws outside of any handler when a range ends before it starts, and no file here needs ranges.
    delete request.headers.range;
    files(request, response, next);
  });
}
