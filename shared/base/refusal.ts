import type { RefusalCode } from './keys.ts';

/** The values that fill in a sentence. */
export type Facts = Record<string, string | number | boolean>;

/** Its words are `refusal.<code>` in the catalogues, filled in with `facts`. */
export interface Refusal {
  ok: false;
  code: RefusalCode;
  facts?: Facts;
}

/** Not an `Error`: refusals are routine, and a stack trace would be their main cost. */
class Thrown {
  constructor(readonly refusal: Refusal) {}
}

export const refusal = (code: RefusalCode, facts?: Facts): Refusal => ({ ok: false, code, ...(facts && { facts }) });

/** Abandons the work under way. Rules run on a copy, so nothing changes. */
export function refuse(code: RefusalCode, facts?: Facts): never {
  throw new Thrown(refusal(code, facts));
}

/** The refusal in something caught, if `refuse` threw it. */
export const refusalIn = (caught: unknown): Refusal | null => (caught instanceof Thrown ? caught.refusal : null);

export function orRefusal<T>(attempt: () => T): T | Refusal {
  try {
    return attempt();
  } catch (error) {
    if (error instanceof Thrown) return error.refusal;
    throw error;
  }
}
