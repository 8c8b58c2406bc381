import { Router } from 'express';
import { refuse } from '#shared/base/refusal.ts';
import type { Invitations } from '#shared/protocol/messages.ts';
import type { Services } from '../../services.ts';
import { isSeat, sharedHolders } from '../../tables/keys.ts';
import { asAnyone, asGm, asViewer } from '../access.ts';

export function keyRoutes(services: Services): Router {
  const { store, config } = services;
  const router = Router();

  router.get('/tables/:id/invitations', async (request, response) => {
    const { host, viewer } = await asAnyone(services, request);
    if (viewer?.role !== 'gm' && !(viewer?.seat && host.state.settings.practice)) refuse('gm-only');
    const keys = await store.keys(host.id);
    const keyOf = (holder: string): string =>
      keys.find((key) => key.holder === holder)?.readable ?? refuse('table-damaged');
    response.json({
      player: host.state.home ? undefined : keyOf('player'),
      spectator: keyOf('spectator'),
      publicUrl: config.publicUrl,
      ...services.reach(),
    } satisfies Invitations);
  });

  for (const holder of sharedHolders) {
    router.post(`/tables/:id/keys/${holder}`, async (request, response) => {
      const { host } = await asGm(services, request);
      response.status(201).json({ key: await host.replaceKey(holder) });
    });
  }

  router.post('/tables/:id/seats/:seat/key', async (request, response) => {
    const { host, viewer } = await asViewer(services, request);
    const { seat } = request.params;
    if (viewer.role !== 'gm' && viewer.seat !== seat) refuse('gm-only');
    if (!isSeat(seat)) refuse('not-found');
    response.status(201).json({ key: await host.replaceKey(seat) });
  });

  return router;
}
