import type { FrontPage } from '#shared/community/views.ts';
import type { TableSummary } from '#shared/protocol/messages.ts';
import { communityPath, tablePath } from '#client/browser/address.ts';
import { callApi } from '#client/connection/api.ts';
import { type KnownCommunity, knownCommunities, memberKeys } from '#client/connection/known-communities.ts';
import { forgetTable, keysFor, type KnownTable, knownTables } from '#client/connection/known-tables.ts';
import { t } from '#client/text/locale.svelte.ts';
import { unsubscribe } from '../alerts/push.ts';
import { forgetCommunity } from '../community/keys.ts';
import { countWaiting } from '../community/waiting.ts';

/** A table or a community that this browser has a key to. */
export interface Place {
  kind: 'table' | 'community';
  id: string;
  name: string;
  details: string;
  href: string;
  visited: number;
  waiting: boolean;
  forget(): void;
}

const joined = (...parts: (string | undefined)[]): string => parts.filter(Boolean).join(' · ');

/** This browser's places, and what the server last said of each. */
export class Places {
  #tables = $state.raw(knownTables());
  #communities = $state.raw(knownCommunities());
  /** Null for a place that none of its keys opens any more. */
  readonly #summaries = $state<Record<string, TableSummary | null>>({});
  readonly #fronts = $state<Record<string, FrontPage | null>>({});
  /** Each is a place's id and a key. Asking with these again would only count as wrong keys. */
  readonly #dead = $state<string[]>([]);

  /** Those that wait for this person come first, and then the latest. */
  readonly all: Place[] = $derived(
    [
      ...this.#communities.map((each) => this.#ofCommunity(each)),
      ...this.#tables.map((each) => this.#ofTable(each)),
    ].sort((a, b) => Number(b.waiting) - Number(a.waiting) || b.visited - a.visited),
  );

  refresh(): void {
    this.#readAgain();
    for (const { id } of this.#tables.slice(0, 30))
      void this.#ask(this.#summaries, id, `/tables/${id}?phase`, keysFor(id));
    for (const { id, keys } of this.#communities.slice(0, 10))
      void this.#ask(
        this.#fronts,
        id,
        `/communities/${id}`,
        keys.map(({ key }) => key),
      );
  }

  #readAgain(): void {
    this.#tables = knownTables();
    this.#communities = knownCommunities();
  }

  #living(id: string, keys: string[]): string[] {
    return keys.filter((key) => !this.#dead.includes(id + key));
  }

  async #ask<T>(answers: Record<string, T | null>, id: string, path: string, keys: string[]): Promise<void> {
    for (const key of this.#living(id, keys)) {
      const reply = await callApi<T>(path, { key });
      if (reply.ok) answers[id] = reply.value;
      if (reply.ok || (reply.code !== 'bad-key' && reply.code !== 'bad-community-key')) return;
      this.#dead.push(id + key);
    }
    answers[id] = null;
  }

  #ofTable({ id, name, ruleset, visited }: KnownTable): Place {
    const summary = this.#summaries[id];
    const state = summary === null ? t('home.lost') : summary?.phase && t(`home.phase.${summary.phase}`);
    return {
      kind: 'table',
      id,
      name: summary?.name ?? name,
      details: joined(t(`ruleset.${ruleset}`), summary ? t(`role.${summary.role}`) : undefined, state),
      href: tablePath(id, this.#living(id, keysFor(id))[0] ?? keysFor(id)[0]),
      visited,
      waiting: summary?.waiting ?? false,
      forget: () => {
        // A table that cannot be reached keeps sending until the switch is turned off.
        unsubscribe(`/tables/${id}`, keysFor(id, ['gm', 'player'])).catch(() => undefined);
        forgetTable(id);
        this.#readAgain();
      },
    };
  }

  #ofCommunity(community: KnownCommunity): Place {
    const { id, name, ruleset, visited } = community;
    const front = this.#fronts[id];
    return {
      kind: 'community',
      id,
      name: front?.name ?? name,
      details: joined(t('home.community'), t(`ruleset.${ruleset}`), front === null ? t('home.lost') : front?.you?.name),
      href: communityPath(id),
      visited,
      waiting: front ? countWaiting(front) > 0 : false,
      forget: () => {
        unsubscribe(`/communities/${id}`, memberKeys([community])).catch(() => undefined);
        forgetCommunity(id);
        this.#readAgain();
      },
    };
  }
}
