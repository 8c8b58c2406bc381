import { wellFormed } from '#shared/base/characters.ts';
import type { Invitations } from '#shared/protocol/messages.ts';

export type Reach = 'computer' | 'network' | 'internet';

export const whatsAppLink = (text: string): string => `https://wa.me/?text=${encodeURIComponent(wellFormed(text))}`;

/** Who can open an address, judged by its host name. */
export function reachOf(origin: string): Reach {
  const { hostname } = new URL(origin);
  if (/^(127\.[\d.]+|0\.0\.0\.0|\[::1?\]|(.*\.)?localhost)$/.test(hostname)) return 'computer';
  const privateIp =
    /^((10|192\.168|169\.254|172\.(1[6-9]|2\d|3[01])|100\.(6[4-9]|[7-9]\d|1[01]\d|12[0-7]))\.[\d.]+$|\[f[cde])/;
  const privateName = /^[\w-]+$|\.(local|lan|home|internal|test|home\.arpa)$/;
  return privateIp.test(hostname) || privateName.test(hostname) ? 'network' : 'internet';
}

/** The address that reaches furthest: the operator's, else this page's, else the server's on its own network. */
export function bestOrigin(pageOrigin: string, server?: Pick<Invitations, 'publicUrl' | 'lanUrls'>): string {
  const origin =
    server?.publicUrl ?? (reachOf(pageOrigin) === 'computer' ? server?.lanUrls[0] : undefined) ?? pageOrigin;
  return origin.replace(/\/$/, '');
}
