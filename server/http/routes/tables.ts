import { promisify } from 'node:util';
import { Router } from 'express';
import * as z from 'zod/mini';
import { read } from '#shared/base/fields.ts';
import { limits } from '#shared/base/limits.ts';
import { refuse } from '#shared/base/refusal.ts';
import type { TableSummary } from '#shared/protocol/messages.ts';
import { name } from '#shared/table/commands/schemas.ts';
import { isWaitingFor } from '#shared/table/control.ts';
import { tableCreation } from '#shared/table/create.ts';
import { viewKindOf, viewOf } from '#shared/table/views.ts';
import { backgroundTurn, inBackground } from '../../fairness.ts';
import { addressOf } from '../../network.ts';
import type { Services } from '../../services.ts';
import { keyForRequest, newKey } from '../../tables/keys.ts';
import { asAnyone, asGmEvenIfDamaged, bearerKey } from '../access.ts';
import { mayExceed, objectIn, textUpTo } from '../body.ts';

/** The key derives from `id`, which must be as hard to guess. */
const joining = z.object({ name, id: z.optional(z.string().check(z.minLength(16), z.maxLength(64))) });

export function tableRoutes(services: Services): Router {
  const { tables, communities, gate, clock, config } = services;
  const router = Router();

  const receive = promisify(textUpTo(limits.sheetImportBytes));

  router.post('/tables', async (request, response) => {
    const address = addressOf(request, config.trustProxy);
    await gate.admitNewTable(request, bearerKey(request));
    // Large bodies and sheets take time to read, so a request that brings them counts even if it is then refused.
    let counted: Promise<void> | undefined;
    const count = (): Promise<void> => (counted ??= gate.countNewTable(request));
    if (mayExceed(request, limits.messageBytes)) await count();
    await receive(request, response);
    await backgroundTurn(address);
    const body = objectIn(request);
    if (body.fighters) await count();
    const entry = await inBackground(address, tableCreation(body, clock.now()));
    await count();
    gate.spend(request, 'tables', JSON.stringify(entry).length);
    response.status(201).json(await tables.create({ entries: [entry], checkpoints: [] }));
  });

  router.get('/tables/:id', async (request, response) => {
    const { host, viewer } = await asAnyone(services, request);
    const { id, state } = host;
    response.json({
      id,
      name: state.name,
      ruleset: state.ruleset,
      role: viewer?.role ?? 'invitation',
      closed: state.settings.closed,
      waiting: viewer !== null && isWaitingFor(viewOf(state, viewKindOf(viewer)), viewer),
      phase: viewer && 'phase' in request.query ? state.fight.phase : undefined,
    } satisfies TableSummary);
  });

  router.delete('/tables/:id', async (request, response) => {
    const table = await asGmEvenIfDamaged(services, request);
    if (await communities.store.homeOf(table)) refuse('community-table');
    await tables.delete(table);
    response.status(204).end();
  });

  router.post('/tables/:id/seats', textUpTo(limits.messageBytes), async (request, response) => {
    const body = objectIn(request);
    const { host, viewer } = await asAnyone(services, request, body.key);
    if (host.state.home) refuse('community-table');
    if (viewer) refuse('not-an-invitation');
    const { name: wanted, id } = read(joining, body);
    const key = id ? keyForRequest(String(body.key), id) : newKey();
    await host.join(wanted, key, addressOf(request, config.trustProxy));
    response.status(201).json({ key });
  });

  return router;
}
