import { type DestinationStream, destination, type Logger, pino } from 'pino';
import { errorCode } from './problem.ts';

export type Log = Logger;

/** Only fields known to be safe: libraries hang request bodies and rows on their errors. */
function describe(error: unknown): object {
  if (!(error instanceof Error)) return { type: typeof error };
  return {
    type: error.constructor.name,
    code: errorCode(error) || undefined,
    // A JSON syntax error quotes the text that it could not read.
    message: error instanceof SyntaxError ? undefined : error.message,
    stack: error.stack?.slice(String(error).length).trim(),
    cause: error.cause === undefined ? undefined : describe(error.cause),
  };
}

/** A log on a full disk loses lines rather than stop the server. */
const standardError = (): DestinationStream =>
  destination({ dest: 2, sync: true, maxLength: 1024 * 1024 }).on('error', () => undefined);

/** JSON lines, on standard error by default. Log an error under the key `error`. */
export const createLog = (stream = standardError()): Log =>
  pino({ base: undefined, serializers: { error: describe } }, stream);
