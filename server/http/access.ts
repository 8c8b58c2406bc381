import type { Request } from 'express';
import { refuse } from '#shared/base/refusal.ts';
import type { Member } from '#shared/community/records.ts';
import type { SeatId, Viewer } from '#shared/table/state.ts';
import type { CommunityPass } from '../gate.ts';
import type { Services } from '../services.ts';
import { hasFault } from '../store/store.ts';
import type { Host } from '../tables/host.ts';
import { type Pass, viewerOf } from '../tables/keys.ts';

export interface Access {
  host: Host;
  viewer: Viewer;
}

export interface SeatAccess extends Access {
  seat: SeatId;
}

export const bearerKey = (request: Request): string | undefined =>
  /^Bearer +(\S+)$/i.exec(request.headers.authorization ?? '')?.[1];

export const passOf = ({ gate }: Services, request: Request, key: unknown = bearerKey(request)): Promise<Pass> =>
  gate.check(request, request.params.id, key);

/** For any key of the table in `:id`. The invitation has no viewer. */
export async function asAnyone(
  services: Services,
  request: Request,
  key?: unknown,
): Promise<{ host: Host; viewer: Viewer | null }> {
  const { table, holder } = await passOf(services, request, key);
  const host = await services.tables.open(table);
  return { host, viewer: holder === 'player' ? null : (viewerOf(host.state, holder) ?? refuse('bad-key')) };
}

export async function asViewer(services: Services, request: Request): Promise<Access> {
  const { host, viewer } = await asAnyone(services, request);
  return { host, viewer: viewer ?? refuse('invitation-only') };
}

export async function asSeat(services: Services, request: Request): Promise<SeatAccess> {
  const { host, viewer } = await asViewer(services, request);
  return { host, viewer, seat: viewer.seat ?? refuse('seats-only') };
}

/** Returns the table's id. If its journal cannot be read, the store's own list of its GMs decides. */
export async function asGmEvenIfDamaged(services: Services, request: Request): Promise<string> {
  try {
    return (await asGm(services, request)).host.id;
  } catch (error) {
    if (!hasFault(error, 'damaged')) throw error;
    const { table, holder } = await passOf(services, request);
    const gms = await services.store.gms(table);
    if (gms.length === 0) throw error;
    return gms.includes(holder) ? table : refuse('gm-only');
  }
}

export async function asGm(services: Services, request: Request): Promise<SeatAccess> {
  const { host, viewer } = await asAnyone(services, request);
  return viewer?.role === 'gm' && viewer.seat ? { host, viewer, seat: viewer.seat } : refuse('gm-only');
}

export const inCommunity = (
  { gate }: Services,
  request: Request,
  key: unknown = bearerKey(request),
): Promise<CommunityPass> => gate.checkCommunity(request, request.params.id, key);

export async function asMember(services: Services, request: Request): Promise<CommunityPass & { member: Member }> {
  const pass = await inCommunity(services, request);
  return { ...pass, member: pass.member ?? refuse('members-only') };
}

export async function asFounder(services: Services, request: Request): Promise<CommunityPass> {
  const pass = await inCommunity(services, request);
  return pass.role === 'founder' ? pass : refuse('founder-only');
}
