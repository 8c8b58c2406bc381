import type { RefusalCode } from '#shared/base/keys.ts';
import { type Refusal, refusal, refusalIn } from '#shared/base/refusal.ts';
import type { Refused } from '#shared/protocol/messages.ts';
import { refusalText, type Translator } from '#shared/text/translator.ts';
import type { Health } from './health.ts';
import type { Log } from './log.ts';
import { type Fault, StoreError } from './store/store.ts';

export interface Refusals {
  /** Adds the English message, for clients that have no catalogue. */
  explain(refusal: Refusal): Refused;
  /** The answer for anything thrown. What is not a plain refusal is also logged. */
  of(error: unknown, table?: string): Refused;
}

const faultCodes: Record<Fault, RefusalCode> = {
  failed: 'store-failed',
  unknown: 'retry',
  damaged: 'table-damaged',
  missing: 'table-deleted',
};

export function createRefusals(english: Translator, log: Log, health: Health): Refusals {
  function explain(refused: Refusal): Refused {
    try {
      return { ...refused, message: refusalText(english, refused) };
    } catch (error) {
      log.error({ error, code: refused.code }, 'a refusal could not be worded');
      return { ...refused, message: refused.code };
    }
  }

  function of(error: unknown, table?: string): Refused {
    const refused = refusalIn(error);
    if (refused) return explain(refused);
    if (error instanceof StoreError) health.failed(error.fault);
    const code = error instanceof StoreError ? faultCodes[error.fault] : 'internal';
    log.error({ error, table, code }, 'a request failed');
    return explain(refusal(code));
  }

  return { explain, of };
}
