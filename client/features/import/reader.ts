import { type Remote, wrap } from 'comlink';
import type { Reader } from './worker.ts';
import ReaderWorker from './worker.ts?worker';

let running: { worker: Worker; reader: Remote<Reader>; failed: Promise<never> } | undefined;

function start(): NonNullable<typeof running> {
  const worker = new ReaderWorker();
  const failed = new Promise<never>((_resolve, reject) => worker.addEventListener('error', reject));
  return { worker, reader: wrap(worker), failed };
}

/** A worker remembers what it failed to load, so after a failure the next call starts a new one. */
export async function withReader<T>(call: (reader: Remote<Reader>) => Promise<T>): Promise<T> {
  const { worker, reader, failed } = (running ??= start());
  try {
    return await Promise.race([call(reader), failed]);
  } catch (error) {
    worker.dispatchEvent(new Event('error'));
    worker.terminate();
    if (running?.worker === worker) running = undefined;
    throw error;
  }
}
