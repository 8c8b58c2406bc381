/** Something the operator can put right. The command line prints its message alone, without a stack. */
export class Problem extends Error {}

export const errorCode = (error: unknown): string =>
  error instanceof Error && 'code' in error ? String(error.code) : '';

export const errorMessage = (error: unknown): string => (error instanceof Error ? error.message : String(error));
