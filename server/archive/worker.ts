// Checks one archive on a thread of its own, and then hands over a batch of rows for each message.
import { parentPort, workerData } from 'node:worker_threads';
import { type Refusal, refusalIn } from '#shared/base/refusal.ts';
import type { Batch } from '../store/rows.ts';
import { archiveCheck, type Checked } from './import.ts';

export type Verdict = Refusal | (Checked & { ok: true });

const { file, now }: { file: Uint8Array; now: number } = workerData;
const send = (message: Verdict | Batch | null): void => parentPort?.postMessage(message);

try {
  const job = await archiveCheck(Buffer.from(file.buffer, file.byteOffset, file.length), now);
  let step = job.next();
  while (!step.done) step = job.next();
  const { batches, ...checked } = step.value;
  parentPort?.on('message', () => send(batches.next().value ?? null));
  send({ ok: true, ...checked });
} catch (error) {
  const refusal = refusalIn(error);
  if (!refusal) throw error;
  send(refusal);
}
