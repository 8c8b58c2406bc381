// A member's tables tell them on the devices on which their community does.
import {
  type Contact,
  type Device,
  deviceId,
  idStartOf,
  ofKind,
  putContact,
  readContacts,
  removeContact,
} from '../store/contacts.ts';
import type { TableServices } from '../tables/types.ts';

export const devicesOf = async (
  { store }: TableServices,
  community: string,
  member: string,
): Promise<Contact<Device>[]> =>
  ofKind(await readContacts(store.sql.read, community, idStartOf('push', member)), 'push');

/** Copies them to the member's seat at one table, which loses those of `before` that the community no longer has. */
export async function shareDevices(
  services: TableServices,
  community: string,
  member: string,
  hash: string,
  table: string,
  before: Contact<Device>[] = [],
): Promise<void> {
  const { store } = services;
  const devices = await devicesOf(services, community, member);
  const gone = before.filter(({ id }) => !devices.some((device) => device.id === id));
  const holder = devices.length + gone.length > 0 && (await store.holderOf(table, hash));
  if (!holder) return;
  const idOf = ({ subscription }: Contact<Device>): string => deviceId(holder, subscription.endpoint);
  await store.amend(
    table,
    ...gone.flatMap((device) => removeContact(table, idOf(device))),
    ...devices.map((device) => putContact(table, { ...device, holder, id: idOf(device) }, hash)),
  );
}
