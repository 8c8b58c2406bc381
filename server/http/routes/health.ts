import { Router } from 'express';
import type { Services } from '../../services.ts';

export const healthRoutes = ({ store, health }: Services): Router =>
  Router().get('/healthz', async (_request, response) => {
    await store.ping();
    // It stays a 200, or a load balancer would turn away those who could still read and delete.
    const { troubles } = health;
    response.set('Cache-Control', 'no-store').json({ ok: true, degraded: troubles.length > 0 ? troubles : undefined });
  });
