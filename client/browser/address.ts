const pathUnder =
  (start: string) =>
  (id: string, key?: string, query = ''): string =>
    `${start}${id}${query}${key ? `#${key}` : ''}`;

export const tablePath = pathUnder('/t/');
export const communityPath = pathUnder('/c/');

interface Address {
  pathname: string;
  search: string;
  hash: string;
}

interface Place {
  table?: string;
  community?: string;
  clean: string;
}

/**
 * The table or community that an address names, and the address as it should read. Chat apps add their own fields to a link's path,
 * and escape its `#`, which would send the key to the server with every reload.
 */
export function readAddress({ pathname, search, hash }: Address): Place | undefined {
  const [, kind, id] = /^\/([tc])\/([\w-]+)/.exec(pathname) ?? [];
  if (!id) return undefined;
  const key = /(?:#|%23)([\w-]+)/.exec(pathname + search + hash)?.[1];
  const ours = /(?:[?&]|%3F)(overlay|install\b|seat=s\d+|at(?:=|%3D)\d+|page(?:=|%3D)[a-z\d]+)/i.exec(
    pathname + search,
  )?.[1];
  const query = ours ? `?${decodeURIComponent(ours)}` : '';
  return kind === 't'
    ? { table: id, clean: tablePath(id, key, query) }
    : { community: id, clean: communityPath(id, key, query) };
}

/** Any other click asks the browser for a new tab or window. */
export const isPlainClick = ({ ctrlKey, metaKey, shiftKey, altKey }: MouseEvent): boolean =>
  !(ctrlKey || metaKey || shiftKey || altKey);
