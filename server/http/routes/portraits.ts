import { promisify } from 'node:util';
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

  /** The sender and their budget are checked before the body is read. */
  function accept(path: string, limit: number, gmOnly: boolean): void {
    const receive = promisify(express.raw({ type: () => true, limit }));
    router.post(`/tables/:id/${path}`, async (request, response) => {
      const { host, viewer } = await asViewer(services, request);
      if (gmOnly && viewer.role !== 'gm') refuse('gm-only');
      if (viewer.role === 'spectator') refuse('seats-only');
      gate.requireRoom(request, 'play');
      await receive(request, response);
      const picture = portraitOf(Buffer.isBuffer(request.body) ? request.body : refuse('not-a-picture'));
      gate.spend(request, 'play', Math.ceil((picture.bytes.length * 4) / 3));
      const kept = await host.keepPortrait(picture);
      if (!kept) refuse('too-many-portraits', { limit: limits.portraits });
      response.status(201).json({ id: picture.id });
    });
  }
  accept('portraits', limits.portraitBytes, false);
  accept('pictures', limits.mapPictureBytes, true);

  router.get(['/tables/:id/portraits/:portrait', '/tables/:id/pictures/:portrait'], async (request, response) => {
    const { host } = await asViewer(services, request);
    const id = portraitId.safeParse(request.params.portrait).data ?? refuse('not-found');
    const bytes = (await store.portrait(host.id, id)) ?? refuse('not-found');
    response.set('Cache-Control', 'private, max-age=604800, immutable').vary('Authorization');
    response.type(pictureType(bytes)).send(bytes);
  });

  return router;
}
