import { Router } from 'express';
import { fileText, importCommunity } from '../../community/file.ts';
import type { Services } from '../../services.ts';
import { asFounder } from '../access.ts';
import { sendFile, withUpload } from '../files.ts';

export function communityFileRoutes(services: Services): Router {
  const { communities, gate, clock } = services;
  const router = Router();

  router.get('/communities/:id/file', async (request, response) => {
    const { id } = await asFounder(services, request);
    await sendFile(response, `rodada-community-${id}.json`, fileText(communities.store.reader(id), id, clock.now()));
  });

  router.post('/communities/import', (request, response) =>
    withUpload(services, request, response, async (file, gone) => {
      gate.requireRoom(request, 'tables', file.length);
      gate.spend(request, 'tables', file.length);
      response.status(201).json(await importCommunity(services, file, gone));
    }),
  );

  return router;
}
