// Whatever is said about a database address is put together here, and never from the address as it was typed.
import { errorCode, errorMessage, Problem } from '../../problem.ts';
import { StoreError } from '../store.ts';

/** Anywhere but after its flag, an address would be quoted back in a complaint, password and all. */
export function refuseStrayDatabaseUrl(text: string): void {
  if (/postgres(ql)?:\/|:\/\/[^/]*:.*@/i.test(text)) {
    throw new Problem('A database address goes after --database-url, or in DATABASE_URL.');
  }
}

export function checkDatabaseUrl(text: string): string {
  const url = /^postgres(ql)?:\/\//i.test(text) && URL.canParse(text) ? new URL(text) : null;
  // An `@` after the host means that a `/`, `?` or `#` has cut the password in two.
  if (url && !`${url.pathname}${url.search}${url.hash}`.includes('@')) return text;
  throw new Problem(
    '--database-url (or DATABASE_URL) must look like postgres://USER:PASSWORD@HOST:PORT/DATABASE. ' +
      'In the password, write @ as %40, / as %2F, ? as %3F, # as %23 and % as %25.',
  );
}

export function describeDatabase(text: string): string {
  const { host, pathname, searchParams } = new URL(text);
  const name = /^\/([\w.-]+)$/.exec(pathname)?.[1];
  return `PostgreSQL at ${searchParams.get('host') || host || 'localhost'}${name ? ` (database ${name})` : ''}`;
}

const reasons: Record<string, string> = {
  ECONNREFUSED: 'nothing answers there',
  ENOTFOUND: 'there is no such host',
  EAI_AGAIN: 'the host name could not be looked up',
  '28P01': 'the user name or the password is wrong',
  '3D000': 'there is no such database',
  '42501': 'this user lacks permission, and should own the database',
};

export function cannotUse(url: string, error: unknown): Problem {
  if (error instanceof Problem) return error;
  const cause = error instanceof StoreError ? error.cause : error;
  const said = errorMessage(cause) || errorCode(cause);
  const reason = reasons[errorCode(cause)] ?? (said.includes('password must be') ? 'it wants a password' : said);
  return new Problem(`Cannot use ${describeDatabase(url)}: ${reason}. Check the database and --database-url.`);
}
