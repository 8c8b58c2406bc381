import { limits } from '#shared/base/limits.ts';
import type { Refusal } from '#shared/base/refusal.ts';
import {
  addTaps,
  type AudienceLine,
  type AudienceNews,
  type AudienceRequest,
  byTime,
  type FanStatus,
  type Picks,
  type Reaction,
  type Taps,
  tapsIn,
} from '#shared/protocol/audience.ts';
import type { Remembered } from '#client/browser/remembered.svelte.ts';
import { slot } from '#client/browser/storage.ts';
import { randomId } from '#client/connection/api.ts';
import { type Table, useTable } from '#client/connection/table.svelte.ts';
import { toastRefusal } from '#client/ui/toasts.svelte.ts';
import { RecentTaps } from './recent-taps.svelte.ts';

const retryDelay = 1500;

/** What makes this browser the same spectator after a reload, and in another tab. */
function ownToken(): string {
  const kept = slot('audience-token', '');
  if (!kept.read()) kept.write(randomId(18));
  return kept.read();
}

/** A table's audience, as this tab hears it. */
export class Audience {
  picks = $state.raw<Picks>({ open: false, sides: [] });
  lines = $state.raw<AudienceLine[]>([]);
  muted = $state.raw<NonNullable<AudienceNews['muted']>>([]);
  you = $state.raw<FanStatus>();
  /** Everyone's, and this tab's own, which show before the server has counted them. */
  readonly heard = new RecentTaps();
  readonly tapped = new RecentTaps();
  readonly showsReactions: Remembered<boolean>;
  #pace = 1000;
  #unsent: Taps = {};
  #resting = false;
  #readers = 0;
  #asking: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly table: Table) {
    this.showsReactions = table.remember('audience-reactions', true);
    table.connection.onAudience((news) => this.#take(news));
  }

  /** Call it in an effect. It asks again after each snapshot, and the stream comes only while some part reads it. */
  listen({ chat = false } = {}): () => void {
    void this.table.you;
    this.#readers += Number(chat);
    this.#askIn(0);
    return () => {
      this.#readers -= Number(chat);
      if (chat) this.#askIn(0);
    };
  }

  /** The first tap goes at once, and those that follow it go together. */
  react(reaction: Reaction): void {
    if (tapsIn(this.#unsent) >= limits.tapsPerMessage) return;
    this.tapped.add({ [reaction]: 1 });
    this.#unsent = addTaps(this.#unsent, { [reaction]: 1 });
    if (!this.#resting) this.#sendTaps();
  }

  /** Resolves to the refusal, if there was one, which is also put in words on screen. */
  async send(request: AudienceRequest): Promise<Refusal | undefined> {
    const answer = await this.table.connection.askAudience(request);
    if (answer.ok) this.#take(answer);
    else toastRefusal(answer);
    return answer.ok ? undefined : answer;
  }

  #sendTaps(): void {
    this.#resting = tapsIn(this.#unsent) > 0;
    if (!this.#resting) return;
    this.table.connection.tellAudience({ type: 'react', taps: this.#unsent });
    this.#unsent = {};
    setTimeout(() => this.#sendTaps(), this.#pace);
  }

  #askIn(milliseconds: number): void {
    clearTimeout(this.#asking);
    this.#asking = setTimeout(() => void this.#ask(), milliseconds);
  }

  async #ask(): Promise<void> {
    const { connection, isSeated } = this.table;
    const token = isSeated ? undefined : ownToken();
    const answer = await connection.askAudience({ type: 'listen', token, chat: this.#readers > 0 });
    if (!answer.ok) return void (connection.online && this.#askIn(retryDelay));
    this.lines = [];
    this.#take(answer);
  }

  #take({ taps, pace, picks, lines = [], withdrawn = [], muted, you }: AudienceNews): void {
    if (taps) this.heard.add(taps);
    this.#pace = pace ?? this.#pace;
    this.picks = picks ?? this.picks;
    this.muted = muted ?? this.muted;
    this.you = you ?? this.you;
    if (lines.length + withdrawn.length === 0) return;
    const kept = this.lines.filter(({ id, fan }) => !withdrawn.includes(fan) && !lines.some((line) => line.id === id));
    this.lines = [...kept, ...lines].sort(byTime).slice(-limits.audienceLines);
  }
}

const audiences = new WeakMap<Table, Audience>();

/** The audience of the table on screen, which is listened to from now on. */
export function useAudience(options?: { chat: boolean }): Audience {
  const table = useTable();
  const audience = audiences.get(table) ?? new Audience(table);
  audiences.set(table, audience);
  $effect(() => audience.listen(options));
  return audience;
}
