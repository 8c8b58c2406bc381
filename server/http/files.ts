import { pipeline } from 'node:stream/promises';
import { promisify } from 'node:util';
import express, { type Request, type Response } from 'express';
import { limits } from '#shared/base/limits.ts';
import { refuse } from '#shared/base/refusal.ts';
import { addressOf } from '../network.ts';
import { errorCode } from '../problem.ts';
import type { Services } from '../services.ts';
import { bearerKey } from './access.ts';

/** Each holds a whole file in memory, outside the heap. */
const mostAtOnce = 3;

const receive = promisify(express.raw({ type: 'application/json', limit: limits.archiveBytes }));

/** For each server, the address of each import under way. */
const underWay = new WeakMap<Services, Map<Request, string>>();

/** Receives a table's archive or a community's file, and holds its place among the imports until `open` is done. */
export async function withUpload(
  services: Services,
  request: Request,
  response: Response,
  open: (file: Buffer, gone: AbortSignal) => Promise<void>,
): Promise<void> {
  const { gate, config } = services;
  await gate.admitNewTable(request, bearerKey(request));
  const gone = new AbortController();
  response.on('close', () => gone.abort());
  const importing = underWay.get(services) ?? new Map<Request, string>();
  underWay.set(services, importing);
  const address = addressOf(request, config.trustProxy);
  // One slow sender must not hold every place.
  const hasOne = config.rateLimit && [...importing.values()].includes(address);
  if (hasOne || importing.size >= mostAtOnce) refuse('archive-busy');
  importing.set(request, address);
  try {
    await gate.countNewTable(request);
    await receive(request, response).catch((error: unknown) => {
      const isTooBig = error instanceof Error && 'status' in error && error.status === 413;
      refuse(isTooBig ? 'archive-too-big' : 'archive-cut-short', { limit: limits.archiveBytes / 1024 ** 2 });
    });
    await open(Buffer.isBuffer(request.body) ? request.body : refuse('not-an-archive'), gone.signal);
  } finally {
    importing.delete(request);
  }
}

/** Sends a file as it is written. A reader who leaves early is no fault. */
export async function sendFile(response: Response, name: string, text: AsyncIterable<string>): Promise<void> {
  await pipeline(text, response.attachment(name)).catch((error: unknown) => {
    if (errorCode(error) !== 'ERR_STREAM_PREMATURE_CLOSE') throw error;
  });
}
