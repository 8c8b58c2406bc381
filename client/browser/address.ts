export const tablePath = (id: string, key?: string, query = ''): string => `/t/${id}${query}${key ? `#${key}` : ''}`;

interface Address {
  pathname: string;
  search: string;
  hash: string;
}

/**
 * The table that an address names, and the address as it should read. Chat apps add their own fields to a link's path,
 * and escape its `#`, which would send the key to the server with every reload.
 */
export function readAddress({ pathname, search, hash }: Address): { table: string; clean: string } | undefined {
  const table = /^\/t\/([\w-]+)/.exec(pathname)?.[1];
  if (!table) return undefined;
  const key = /(?:#|%23)([\w-]+)/.exec(pathname + search + hash)?.[1];
  const ours = /(?:[?&]|%3F)(overlay|install\b|seat=s\d+|at(?:=|%3D)\d+)/i.exec(pathname + search)?.[1];
  return { table, clean: tablePath(table, key, ours ? `?${decodeURIComponent(ours)}` : '') };
}
