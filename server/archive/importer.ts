// Where an archive is read. A large one gets a thread with a heap of its own, and waits for the one before it.
import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { refuse } from '#shared/base/refusal.ts';
import { backgroundTurn, inBackground } from '../fairness.ts';
import { builtImportWorker } from '../paths.ts';
import { errorCode } from '../problem.ts';
import type { Batch } from '../store/rows.ts';
import { archiveCheck, type Checked } from './import.ts';
import type { Verdict } from './worker.ts';

/** Below this, starting a thread costs more than the reading, which goes in small steps. */
const smallBytes = 1024 * 1024;
const workerHeapMegabytes = 256;
const mostWorkMilliseconds = 120_000;

/** Stores what was read. `batches` throws once the sender has gone. */
export type Keep<T> = (checked: Checked, batches: AsyncIterable<Batch>) => Promise<T>;

async function* pulled(next: () => Promise<Batch | null>, gone: AbortSignal): AsyncGenerator<Batch> {
  for (let batch = await next(); batch; batch = await next()) {
    if (gone.aborted) refuse('archive-cut-short');
    yield batch;
  }
}

async function inSteps<T>(file: Buffer, now: number, gone: AbortSignal, keep: Keep<T>): Promise<T> {
  const { batches, ...checked } = await inBackground('imports', await archiveCheck(file, now), (worked) => {
    if (gone.aborted) refuse('archive-cut-short');
    if (worked > mostWorkMilliseconds) refuse('archive-too-heavy');
  });
  const next = (): Promise<Batch | null> => backgroundTurn('imports').then(() => batches.next().value ?? null);
  return keep(checked, pulled(next, gone));
}

function startWorker(file: Buffer, now: number): Worker {
  const options = {
    workerData: { file, now },
    // A buffer this large has its memory to itself, so it is handed over and not copied.
    transferList: file.buffer instanceof ArrayBuffer ? [file.buffer] : [],
    resourceLimits: { maxOldGenerationSizeMb: workerHeapMegabytes },
  };
  if (!import.meta.url.endsWith('.ts')) return new Worker(builtImportWorker, options);
  // `npm run dev` and the tests run from the sources.
  const source = JSON.stringify(new URL('worker.ts', import.meta.url).href);
  return new Worker(`import('tsx/esm/api').then(({ tsImport }) => tsImport(${source}, ${source}))`, {
    ...options,
    eval: true,
  });
}

async function inWorker<T>(file: Buffer, now: number, gone: AbortSignal, keep: Keep<T>): Promise<T> {
  if (gone.aborted) refuse('archive-cut-short');
  const worker = startWorker(file, now);
  const stop = new AbortController();
  const timer = setTimeout(() => stop.abort(), mostWorkMilliseconds);
  gone.addEventListener('abort', () => stop.abort());
  let failure: unknown;
  worker.on('error', (error) => {
    failure = error;
    stop.abort();
  });

  async function answer<M>(): Promise<M> {
    const [message] = await once(worker, 'message', { signal: stop.signal }).catch(() => {
      if (failure && errorCode(failure) !== 'ERR_WORKER_OUT_OF_MEMORY') throw failure;
      return refuse(gone.aborted ? 'archive-cut-short' : 'archive-too-heavy');
    });
    return message;
  }

  async function next(): Promise<Batch | null> {
    await backgroundTurn('imports');
    worker.postMessage('next');
    return answer();
  }

  try {
    const verdict = await answer<Verdict>();
    clearTimeout(timer);
    return await (verdict.ok ? keep(verdict, pulled(next, gone)) : refuse(verdict.code, verdict.facts));
  } finally {
    clearTimeout(timer);
    await worker.terminate();
  }
}

let queue: Promise<unknown> = Promise.resolve();

export function importArchive<T>(file: Buffer, now: number, gone: AbortSignal, keep: Keep<T>): Promise<T> {
  if (file.length <= smallBytes) return inSteps(file, now, gone, keep);
  const result = queue.then(() => inWorker(file, now, gone, keep));
  queue = result.catch(() => undefined);
  return result;
}
