import { pipeline } from 'node:stream/promises';
import { promisify } from 'node:util';
import express, { type Request, Router } from 'express';
import { limits } from '#shared/base/limits.ts';
import { refuse } from '#shared/base/refusal.ts';
import { archiveText } from '../../archive/export.ts';
import { addressOf } from '../../network.ts';
import { errorCode } from '../../problem.ts';
import type { Services } from '../../services.ts';
import { asViewer, bearerKey } from '../access.ts';

/** Each holds a whole file in memory, outside the heap. */
const mostImportsAtOnce = 3;

export function archiveRoutes(services: Services): Router {
  const { store, tables, gate, clock, config } = services;
  const router = Router();
  const receive = promisify(express.raw({ type: 'application/json', limit: limits.archiveBytes }));
  /** The address of each import under way. */
  const importing = new Map<Request, string>();

  router.get('/tables/:id/archive', async (request, response) => {
    const { host, viewer } = await asViewer(services, request);
    response.attachment(`rodada-${host.id}.json`);
    await pipeline(archiveText(store, host, viewer, clock.now()), response).catch((error: unknown) => {
      if (errorCode(error) !== 'ERR_STREAM_PREMATURE_CLOSE') throw error;
    });
  });

  router.post('/tables/import', async (request, response) => {
    await gate.admitNewTable(request, bearerKey(request));
    const gone = new AbortController();
    response.on('close', () => gone.abort());
    const address = addressOf(request, config.trustProxy);
    // One slow sender must not hold every place.
    const hasOne = config.rateLimit && [...importing.values()].includes(address);
    if (hasOne || importing.size >= mostImportsAtOnce) refuse('archive-busy');
    importing.set(request, address);
    try {
      await gate.countNewTable(request);
      await receive(request, response).catch((error: unknown) => {
        const isTooBig = error instanceof Error && 'status' in error && error.status === 413;
        refuse(isTooBig ? 'archive-too-big' : 'archive-cut-short', { limit: limits.archiveBytes / 1024 ** 2 });
      });
      const bytes = Buffer.isBuffer(request.body) ? request.body : refuse('not-an-archive');
      const { length } = bytes;
      const { importArchive } = await import('../../archive/importer.ts');
      const table = await importArchive(bytes, clock.now(), gone.signal, (checked, earlier) => {
        const { entry, checkpoint, diceSecret, gmSeat } = checked;
        gate.requireRoom(request, 'tables', length);
        gate.spend(request, 'tables', length);
        return tables.create({ earlier, entries: [entry], checkpoints: [checkpoint], diceSecret }, gmSeat);
      });
      // Nobody would ever hold its keys.
      if (gone.signal.aborted) await tables.delete(table.id);
      else response.status(201).json(table);
    } finally {
      importing.delete(request);
    }
  });

  return router;
}
