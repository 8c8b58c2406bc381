import { Router } from 'express';
import type { Services } from '../../services.ts';

export const healthRoutes = ({ store }: Services): Router =>
  Router().get('/healthz', async (_request, response) => {
    await store.ping();
    response.set('Cache-Control', 'no-store').json({ ok: true });
  });
