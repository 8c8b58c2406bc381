import { io } from 'socket.io-client';
import { createContext, onDestroy } from 'svelte';
import type { CommandInput } from '#shared/community/commands.ts';
import type { Contender } from '#shared/community/records.ts';
import type { Done, FrontPage } from '#shared/community/views.ts';
import type { Ruleset } from '#shared/encounter/ruleset.ts';
import { rulesetOf } from '#shared/rulesets/registry.ts';
import { tablePath } from '#client/browser/address.ts';
import { release } from '#client/browser/release.svelte.ts';
import { route } from '#client/browser/route.svelte.ts';
import { callApi, isTemporary, randomId, type Reply } from '#client/connection/api.ts';
import { rememberTap } from '#client/ui/taps.ts';
import { toastRefusal } from '#client/ui/toasts.svelte.ts';
import { dropKey, forgetCommunity, rememberKey, replacing } from './keys.ts';

/** In milliseconds: the least time between two readings, and the most. */
const [soonest, latest] = [1_000, 30_000];

/** A community on screen: its front page, kept fresh, and the way to send it commands. */
export class Community {
  readonly id: string;
  readonly path: string;
  readonly rules: Ruleset;
  key: string;
  front: FrontPage;
  /** Rises with each reading of the front page, and whatever else is on screen is read again. */
  version = $state(0);
  isOffline = $state(false);
  /** The page hears of changes as they happen. */
  isListening = $state(false);

  /** The ids of the commands that have had no sure answer, by what they ask. */
  readonly #ids: Record<string, string> = {};
  #sending = $state.raw<string[]>([]);
  #timer: ReturnType<typeof setTimeout> | undefined;
  #askedAt = -Infinity;
  #shownAt = -Infinity;
  #isClosed = false;

  constructor(
    key: string,
    front: FrontPage,
    /** Its key has stopped working. */
    private readonly onlost: () => void,
  ) {
    this.id = front.id;
    this.path = `/communities/${front.id}`;
    this.rules = rulesetOf(front.ruleset);
    this.key = $state(key);
    this.front = $state.raw(front);
  }

  get you(): FrontPage['you'] {
    return this.front.you;
  }

  get isReferee(): boolean {
    return this.isFounder || this.front.role === 'referee';
  }

  get isFounder(): boolean {
    return this.front.role === 'founder';
  }

  /** A command is on its way. */
  get isBusy(): boolean {
    return this.#sending.length > 0;
  }

  isOwn({ member }: Contender): boolean {
    return member === this.you?.id;
  }

  /** Follows the community for as long as the calling component lives. */
  follow(): void {
    $effect(() => {
      const socket = io('/community', {
        auth: { community: this.id, key: this.key },
        transports: ['websocket', 'polling'],
        tryAllTransports: true,
        reconnectionDelayMax: 3000,
        forceNew: true,
      });
      const heard = (): void => {
        this.isListening = socket.connected;
        this.refreshSoon();
      };
      for (const event of ['connect', 'disconnect', 'connect_error', 'changed']) socket.on(event, heard);
      socket.io.on('reconnect', () => void release.check());
      const ticking = setInterval(() => {
        // One that the server has turned away does not try again by itself.
        if (!socket.active) socket.connect();
        void this.refresh();
      }, latest);
      return () => {
        clearInterval(ticking);
        socket.off().close();
      };
    });
    onDestroy(() => (this.#isClosed = true));
  }

  refreshSoon(): void {
    if (document.hidden) return;
    this.#timer ??= setTimeout(() => void this.refresh(), this.#askedAt + soonest - performance.now());
  }

  async refresh(): Promise<void> {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    if (this.#isClosed) return;
    const [key, askedAt] = [this.key, (this.#askedAt = performance.now())];
    const reply = await this.read<FrontPage>('');
    if (this.#isClosed || key !== this.key || askedAt < this.#shownAt) return;
    this.#shownAt = askedAt;
    this.isOffline = !reply.ok && isTemporary(reply);
    if (reply.ok) {
      this.front = reply.value;
      this.version += 1;
    } else if (reply.code === 'bad-community-key' && !this.isBusy) this.onlost();
  }

  read<T>(path: string): Promise<Reply<T>> {
    return callApi(this.path + path, { key: this.key });
  }

  /** Resolves to nothing for a second tap. The same command keeps its id until it has a sure answer. */
  async request(command: CommandInput): Promise<Reply<Done> | undefined> {
    const asked = JSON.stringify(command);
    if (this.#sending.includes(asked)) return undefined;
    this.#sending = [...this.#sending, asked];
    const holdButton = rememberTap();
    const [key, body] = [this.key, { ...command, id: (this.#ids[asked] ??= randomId(18)) }];
    const isOwnLink = command.type === 'replaceLink' && command.holder === this.you?.id;
    if (isOwnLink) replacing(this.id).write({ key, command: body });

    const reply = await callApi<Done>(`${this.path}/commands`, { key, body });
    if (reply.ok || !isTemporary(reply)) delete this.#ids[asked];
    if (isOwnLink && reply.ok && reply.value.key) this.#takeKey(reply.value.key);
    const hasLeft = reply.ok && command.type === 'removeMember' && command.member === this.you?.id;
    if (!hasLeft) await this.refresh();
    this.#sending = this.#sending.filter((other) => other !== asked);
    if (reply.ok) holdButton();
    return reply;
  }

  /** The same, with a refusal put into words. Resolves to nothing unless it was done. */
  async send(command: CommandInput): Promise<Done | undefined> {
    const reply = await this.request(command);
    if (reply && !reply.ok) toastRefusal(reply);
    return reply?.ok ? reply.value : undefined;
  }

  /** A member's own key opens their seat. */
  enter(table: string, query = ''): void {
    route.go(tablePath(table, this.key, query));
  }

  /** For one who has left the community, or deleted it. */
  leave(): void {
    this.#isClosed = true;
    forgetCommunity(this.id);
    route.replace('/');
  }

  #takeKey(key: string): void {
    dropKey(this.id, this.key);
    this.key = key;
    if (rememberKey(this.front, key)) replacing(this.id).clear();
  }
}

export const [useCommunity, provideCommunity] = createContext<Community>();
