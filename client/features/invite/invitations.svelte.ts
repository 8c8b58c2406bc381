import type { Invitations } from '#shared/protocol/messages.ts';
import { tablePath } from '#client/browser/address.ts';
import { api } from '#client/connection/api.ts';
import type { Table } from '#client/connection/table.svelte.ts';
import { toastRefusal } from '#client/ui/toasts.svelte.ts';
import { bestOrigin } from './links.ts';

/**
 * The table's shared links. Only a GM, or a player at practice, may read them. Anyone else builds on this page's own
 * address. It lives as long as its component.
 */
export class TableLinks {
  invitations = $state.raw<Invitations>();
  failed = $state(false);
  readonly origin = $derived(bestOrigin(location.origin, this.invitations));
  readonly #table: Table;

  constructor(table: Table) {
    this.#table = table;
    // Another GM may replace a link while it is on this screen.
    $effect(() => {
      const mayRead = table.isGm || (table.isSeated && table.view.settings.practice);
      if (mayRead && table.connection.linksVersion > 0) void this.load();
    });
  }

  linkFor(key: string | undefined, query = ''): string {
    return this.origin + tablePath(this.#table.connection.id, key, query);
  }

  async replace(role: 'player' | 'spectator'): Promise<void> {
    const { id, key } = this.#table.connection;
    const reply = await api(`/${id}/keys/${role}`, { key, method: 'POST' });
    if (reply.ok) await this.load();
    else toastRefusal(reply);
  }

  async load(): Promise<void> {
    const { id, key } = this.#table.connection;
    const reply = await api<Invitations>(`/${id}/invitations`, { key });
    this.failed = !reply.ok;
    if (reply.ok) this.invitations = reply.value;
    // Links that are on screen may by now be out of date.
    else if (this.invitations) toastRefusal(reply);
  }
}
