export const answerWithin = 10_000;
const longestAnswer = 16 * 1024;

export interface Answer {
  status: number;
  headers: Headers;
  /** The fields of a JSON answer. */
  fields: Record<string, unknown>;
}

async function fieldsOf({ body }: Response): Promise<Answer['fields']> {
  const chunks: Uint8Array[] = [];
  let length = 0;
  try {
    for await (const chunk of body ?? []) {
      if ((length += chunk.length) > longestAnswer) return {};
      chunks.push(chunk);
    }
    return { ...JSON.parse(Buffer.concat(chunks).toString()) };
  } catch {
    return {};
  }
}

/** Null if no answer came. A redirect is an answer, and is never followed. Errors are not kept: they may name the address. */
export async function post(
  url: string | URL,
  headers: Record<string, string>,
  body: string | Uint8Array<ArrayBuffer>,
  signal: AbortSignal,
): Promise<Answer | null> {
  try {
    const response = await fetch(url, {
      method: 'POST',
      headers: { ...headers, 'user-agent': 'Rodada' },
      body,
      redirect: 'manual',
      signal,
    });
    return { status: response.status, headers: response.headers, fields: await fieldsOf(response) };
  } catch {
    return null;
  }
}

/** No answer, too many requests, or a fault of the service's own. */
export const isWorthRetrying = (answer: Answer | null): boolean =>
  !answer || answer.status === 408 || answer.status === 429 || answer.status >= 500;

/** The time that a `Retry-After` header names, in seconds from now or as a date. */
export function retryAfter(answer: Answer | null, now: number): number | undefined {
  const value = answer?.headers.get('retry-after');
  if (!value) return undefined;
  return (Number.isFinite(Number(value)) ? now + Number(value) * 1000 : Date.parse(value)) || undefined;
}
