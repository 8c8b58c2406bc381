// Whatever is said about a database address is put together here, and never from the address as it was typed.
import { Problem } from './problem.ts';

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
