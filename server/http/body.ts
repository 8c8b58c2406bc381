import express, { type Request } from 'express';
import { refuse } from '#shared/base/refusal.ts';

/** Receives JSON without parsing it, so that a route can choose when to. */
export const textUpTo = (bytes: number): ReturnType<typeof express.text> =>
  express.text({ type: 'application/json', limit: bytes });

/** A chunked or compressed body does not say how long it is. */
export const mayExceed = ({ headers }: Request, bytes: number): boolean =>
  Boolean(headers['transfer-encoding'] ?? headers['content-encoding']) || Number(headers['content-length']) > bytes;

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** The JSON object that `textUpTo` received. Other content types are refused, which also keeps other sites' forms out. */
export function objectIn({ body }: Request): Record<string, unknown> {
  const value = typeof body === 'string' && parsed(body);
  return isObject(value) ? value : refuse('malformed', { field: 'body' });
}
