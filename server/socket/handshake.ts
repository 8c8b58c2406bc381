import type { RefusalCode } from '#shared/base/keys.ts';
import type { Refusals } from '../refusals.ts';
import { hangUp } from '../tables/room.ts';
import type { Connection } from '../tables/types.ts';

const passingFaults = new Set<RefusalCode>(['retry', 'store-failed']);

/** Socket.IO middleware that lets a connection in unless `check` throws. */
export const handshake =
  (refusals: Refusals, check: (connection: Connection) => Promise<void>) =>
  (connection: Connection, next: (error?: Error) => void): void => {
    check(connection).then(
      () => next(),
      (error) => {
        const data = refusals.of(error);
        // A client gives up after a `connect_error`, but keeps trying after a closed transport.
        if (!passingFaults.has(data.code)) next(Object.assign(new Error(data.message), { data }));
        hangUp(connection);
      },
    );
  };
