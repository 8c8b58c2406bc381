import { Router } from 'express';
import { archiveText } from '../../archive/export.ts';
import type { Services } from '../../services.ts';
import { asViewer } from '../access.ts';
import { sendFile, withUpload } from '../files.ts';

export function archiveRoutes(services: Services): Router {
  const { store, tables, gate, clock } = services;
  const router = Router();

  router.get('/tables/:id/archive', async (request, response) => {
    const { host, viewer } = await asViewer(services, request);
    await sendFile(response, `rodada-${host.id}.json`, archiveText(store, host, viewer, clock.now()));
  });

  router.post('/tables/import', (request, response) =>
    withUpload(services, request, response, async (bytes, gone) => {
      const { length } = bytes;
      const { importArchive } = await import('../../archive/importer.ts');
      const table = await importArchive(bytes, clock.now(), gone, (checked, earlier) => {
        const { entry, checkpoint, diceSecret, gmSeat } = checked;
        gate.requireRoom(request, 'tables', length);
        gate.spend(request, 'tables', length);
        return tables.create({ earlier, entries: [entry], checkpoints: [checkpoint], diceSecret }, gmSeat);
      });
      // Nobody would ever hold its keys.
      if (gone.aborted) await tables.delete(table.id);
      else response.status(201).json(table);
    }),
  );

  return router;
}
