import { type Refusal, refusal } from '#shared/base/refusal.ts';

export type Reply<T> = { ok: true; value: T } | Refusal;

interface Request {
  method?: 'GET' | 'POST' | 'PUT' | 'DELETE';
  key?: string;
  /** A file goes as it is, and anything else as JSON. */
  body?: object;
}

/** Calls `/api<path>`. Never throws: a lost server is a refusal like any other. */
export async function callApi<T>(
  path: string,
  { key, body, method = body ? 'POST' : 'GET' }: Request,
): Promise<Reply<T>> {
  const headers = {
    ...(key && { authorization: `Bearer ${key}` }),
    ...(body && { 'content-type': body instanceof Blob ? body.type : 'application/json' }),
  };
  try {
    const payload = body instanceof Blob ? body : body && JSON.stringify(body);
    const response = await fetch(`/api${path}`, { method, headers, body: payload });
    const value = response.status === 204 ? null : await response.json();
    return response.ok ? { ok: true, value } : refusal(value.code, value.facts);
  } catch {
    return refusal('unreachable');
  }
}

export const api = <T>(path: string, request: Request): Promise<Reply<T>> => callApi(`/tables${path}`, request);

/** Refusals that trying again can mend. */
export const isTemporary = ({ code }: Refusal): boolean =>
  ['unreachable', 'retry', 'store-failed', 'rate-limited', 'internal'].includes(code);

/** `randomUUID` is missing on plain http; this is not. */
export const randomId = (bytes: number): string =>
  btoa(String.fromCharCode(...crypto.getRandomValues(new Uint8Array(bytes))));
