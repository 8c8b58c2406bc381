import type { IncomingMessage } from 'node:http';
import { type AddressInfo, isIPv6 } from 'node:net';
import { networkInterfaces } from 'node:os';
import ipaddr from 'ipaddr.js';
import type { Invitations } from '#shared/protocol/messages.ts';

/** Who can get to this server, going by the address that it listens on. */
export type Reach = Pick<Invitations, 'loopback' | 'lanUrls'>;

const urlOf = (address: string, port: number): string => `http://${isIPv6(address) ? `[${address}]` : address}:${port}`;

const isWildcard = (address: string): boolean => address === '0.0.0.0' || address === '::';

export const localUrl = ({ address, port }: AddressInfo): string =>
  urlOf(isWildcard(address) ? '127.0.0.1' : address, port);

export function reachOf({ address, port }: AddressInfo): Reach {
  if (address.startsWith('127.') || address === '::1') return { loopback: true, lanUrls: [] };
  if (!isWildcard(address)) return { loopback: false, lanUrls: [urlOf(address, port)] };
  const cards = Object.values(networkInterfaces()).flatMap((list) => list ?? []);
  const outward = cards.filter(({ internal, family }) => !internal && family === 'IPv4');
  return { loopback: false, lanUrls: outward.map((card) => urlOf(card.address, port)) };
}

/** One home or one phone has a whole /64 of IPv6 addresses to choose from. */
function networkOf(address: string): string {
  if (!ipaddr.isValid(address)) return address;
  const parsed = ipaddr.process(address);
  return parsed instanceof ipaddr.IPv6 ? parsed.parts.slice(0, 4).join(':') : parsed.toString();
}

/**
 * Whom the limits count. Each trusted proxy appends the address that it saw. Whatever stands before those is the
 * client's own claim.
 */
export function addressOf(request: IncomingMessage, trustProxy: number): string {
  const forwarded = trustProxy > 0 ? request.headers['x-forwarded-for'] : undefined;
  const hops = forwarded ? String(forwarded).split(',') : [];
  return networkOf(hops.at(-Math.min(trustProxy, hops.length))?.trim() ?? request.socket.remoteAddress ?? '');
}

/** Nothing that passes can break out of an HTML attribute. */
const plainOrigin = /^https?:\/\/([\w.-]+|\[[\da-f:.]+\])(:\d{1,5})?$/i;

/** Where the sender reaches this server, for writing links. It is empty if the request does not plainly say. */
export function originOf(
  { headers }: IncomingMessage,
  { publicUrl, trustProxy }: { publicUrl: string | null; trustProxy: number },
): string {
  const secure = trustProxy > 0 && /^https\b/.test(String(headers['x-forwarded-proto']));
  const origin = publicUrl ?? `${secure ? 'https' : 'http'}://${headers.host ?? ''}`;
  return plainOrigin.test(origin) ? origin : '';
}

/** Bots send no `Origin`. A browser's must be this server's own. */
export function isOwnOrigin({ headers: { origin, host = '' } }: IncomingMessage, publicUrl: string | null): boolean {
  if (origin === undefined || origin === publicUrl) return true;
  return URL.canParse(origin) && new URL(origin).host === host.toLowerCase();
}
