import express, { Router } from 'express';
import { portraitId } from '#shared/base/fields.ts';
import { limits } from '#shared/base/limits.ts';
import { refuse } from '#shared/base/refusal.ts';
import type { Services } from '../../services.ts';
import { pictureType, portraitOf } from '../../tables/portraits.ts';
import { asViewer } from '../access.ts';

export function portraitRoutes(services: Services): Router {
  const { store, gate } = services;
  const router = Router();
  const anyBytes = express.raw({ type: () => true, limit: limits.portraitBytes });

  router.post('/tables/:id/portraits', anyBytes, async (request, response) => {
    const { host, viewer } = await asViewer(services, request);
    if (viewer.role === 'spectator') refuse('seats-only');
    const portrait = portraitOf(Buffer.isBuffer(request.body) ? request.body : refuse('not-a-picture'));
    gate.requireRoom(request, 'play');
    gate.spend(request, 'play', Math.ceil((portrait.bytes.length * 4) / 3));
    const kept = await host.keepPortrait(portrait);
    if (!kept) refuse('too-many-portraits', { limit: limits.portraits });
    response.status(201).json({ id: portrait.id });
  });

  router.get('/tables/:id/portraits/:portrait', async (request, response) => {
    const { host } = await asViewer(services, request);
    const id = portraitId.safeParse(request.params.portrait).data ?? refuse('not-found');
    const bytes = (await store.portrait(host.id, id)) ?? refuse('not-found');
    response.set('Cache-Control', 'private, max-age=604800, immutable').vary('Authorization');
    response.type(pictureType(bytes)).send(bytes);
  });

  return router;
}
