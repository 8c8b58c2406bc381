import { limits } from '#shared/base/limits.ts';
import { byTime, type FanId } from '#shared/protocol/audience.ts';
import type { LastingNote, LineNote, MuteNote, PickNote } from '../../store/audience-notes.ts';
import type { Fan } from './fans.ts';

/** Spectators come and go, so there may be more of them than seats in the audience. */
export const mostFans = 2 * limits.spectators;
const mostMutes = 500;
/** How long after a mute a new browser that may be the same person's is kept from writing. */
export const suspicionLasts = 15 * 60_000;

/** A map keeps its order, so it is the entry set longest ago that makes way. */
export function setBounded<K, V>(map: Map<K, V>, key: K, value: V, most: number): void {
  map.delete(key);
  map.set(key, value);
  const [oldest] = map.keys();
  if (map.size > most && oldest !== undefined) map.delete(oldest);
}

/** What a server remembers of one table's audience. Servers that have taken the same notes remember the same. */
export class AudienceMemory {
  lines: LineNote[] = [];
  readonly picks = new Map<FanId, PickNote>();
  readonly mutes = new Map<FanId, MuteNote>();
  /** The latest to write. A fast stream may have moved past their lines by the time that the GM mutes one. */
  readonly writers = new Map<FanId, { name: string; device: string }>();
  /** How many have picked a side from each address, on this server. */
  readonly pickersAt = new Map<string, number>();
  /** The table's last entry when it left this server's memory. */
  leftAt = 0;
  readonly #arrivals = new Map<FanId, number>();
  #clearedAt = 0;
  #counts: Map<string, number> | undefined;

  get isEmpty(): boolean {
    return this.lines.length + this.picks.size + this.mutes.size === 0;
  }

  get notes(): LastingNote[] {
    const cleared: LastingNote[] = this.#clearedAt > 0 ? [{ type: 'clear', seq: this.#clearedAt }] : [];
    return [...cleared, ...this.mutes.values(), ...this.lines, ...this.picks.values()];
  }

  countFor(side: string): number {
    if (!this.#counts) {
      this.#counts = new Map();
      for (const pick of this.picks.values()) this.#counts.set(pick.side, (this.#counts.get(pick.side) ?? 0) + 1);
    }
    return this.#counts.get(side) ?? 0;
  }

  isMuted(fan: FanId): boolean {
    return this.mutes.get(fan)?.muted ?? false;
  }

  arrive(fan: FanId, at: number): void {
    setBounded(this.#arrivals, fan, this.#arrivals.get(fan) ?? at, mostFans);
  }

  /** A whole mobile carrier may share an address, so whoever was here before the mute is left alone. */
  mayBeMuted({ id, device }: Fan, now: number): boolean {
    const since = Math.min(
      this.#arrivals.get(id) ?? now,
      this.picks.get(id)?.at ?? now,
      this.lines.find(({ line }) => line.fan === id)?.line.at ?? now,
    );
    return [...this.mutes.values()].some(
      (mute) => mute.muted && mute.device === device && since > mute.at && now - mute.at < suspicionLasts,
    );
  }

  /** Returns whether it was news. */
  take(note: LastingNote): boolean {
    if (note.type === 'line') return this.#takeLine(note);
    if (note.type === 'pick') return this.#takePick(note);
    if (note.type === 'mute') return this.#takeMute(note);
    // A later release may have notes of other types.
    return note.type === 'clear' && this.#clear(note.seq);
  }

  forgetPicks(): void {
    this.picks.clear();
    this.pickersAt.clear();
    this.#counts = undefined;
  }

  #takeLine(note: LineNote): boolean {
    const { id, fan, name, at } = note.line;
    const mute = this.mutes.get(fan);
    if (mute && (mute.muted || at < mute.at)) return false;
    if (this.lines.some(({ line }) => line.id === id)) return false;
    setBounded(this.writers, fan, { name, device: note.device }, mostMutes);
    this.lines = [...this.lines, note].sort((a, b) => byTime(a.line, b.line)).slice(-limits.audienceLines);
    return this.lines.includes(note);
  }

  #takePick(note: PickNote): boolean {
    const known = this.picks.get(note.fan);
    const isNewer = !known || note.at > known.at || (note.at === known.at && note.side > known.side);
    if (!isNewer || note.seq < this.#clearedAt) return false;
    this.picks.set(note.fan, note);
    this.#counts = undefined;
    return true;
  }

  #takeMute(note: MuteNote): boolean {
    if (note.at <= (this.mutes.get(note.fan)?.at ?? -1)) return false;
    setBounded(this.mutes, note.fan, note, mostMutes);
    if (note.muted) this.lines = this.lines.filter(({ line }) => line.fan !== note.fan);
    return true;
  }

  #clear(seq: number): boolean {
    if (seq <= this.#clearedAt) return false;
    this.#clearedAt = seq;
    const [before, kept] = [this.picks.size, [...this.picks.values()].filter((pick) => pick.seq >= seq)];
    this.forgetPicks();
    for (const pick of kept) this.picks.set(pick.fan, pick);
    return kept.length < before;
  }
}
