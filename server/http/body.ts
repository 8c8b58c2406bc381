import express, { type Request } from 'express';
import { refuse } from '#shared/encounter/refusal.ts';

export const jsonUpTo = (bytes: number): ReturnType<typeof express.json> => express.json({ limit: bytes });

/** The JSON object that `jsonUpTo` read. Other content types are refused, which also keeps other sites' forms out. */
export function bodyOf({ body }: Request): Record<string, unknown> {
  return typeof body === 'object' && body && !Array.isArray(body) ? body : refuse('malformed', { field: 'body' });
}
