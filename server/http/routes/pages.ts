import { existsSync } from 'node:fs';
import { Router } from 'express';
import sirv from 'sirv';

export function pageRoutes(clientFolder: string): Router {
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
  router.get('/t/:id', (request, _response, next) => {
    request.url = '/';
    next();
  });
  return router.get('/{*path}', (request, response, next) => {
    // sirv throws outside of any handler when a range ends before it starts, and no file here needs ranges.
    delete request.headers.range;
    files(request, response, next);
  });
}
