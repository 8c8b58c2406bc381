import { expect } from 'vitest';
import { optionsFor } from '#shared/encounter/options.ts';
import type { Move } from '#shared/encounter/ruleset.ts';
import type { TableEvent } from '#shared/table/events.ts';
import { d20, d6 } from '../cases/format.ts';
import { Cast, type Member } from './cast.ts';
import { gm, type Result } from './table.ts';

export { facesOf } from '#shared/dice/odds.ts';

/** A table for tests that read like examples: each call must be accepted and must roll exactly the faces given. */
export class Scene extends Cast {
  play(send: () => Result, faces: number[] = []): TableEvent[] {
    const seq = this.journal.length;
    const script = [...faces];
    this.dice = () => script.shift() ?? 1;
    const result = send();
    expect(result.ok || result).toBe(true);
    expect(this.drawn.map(({ face }) => face)).toEqual(faces);
    return this.log(gm, seq);
  }

  /** `fighter` and `target` may be names. */
  private withIds(command: Record<string, unknown>) {
    const named = ['fighter', 'target'].filter((field) => typeof command[field] === 'string');
    const ids = named.map((field) => [field, String(command[field])]).filter(([, value]) => !/^f\d/.test(value));
    return { ...command, ...Object.fromEntries(ids.map(([field, name]) => [field, this.id(name)])) };
  }

  override tryMove(name: string, move: object) {
    return super.tryMove(name, this.withIds({ ...move }));
  }

  override tryGm(command: object) {
    return super.tryGm(this.withIds({ ...command }));
  }

  move(name: string, type: string, fields: object = {}, ...faces: number[]) {
    return this.play(() => this.tryMove(name, { type, ...fields }), faces);
  }

  gm(type: string, fields: object = {}, ...faces: number[]) {
    return this.play(() => this.tryGm({ type, ...fields }), faces);
  }

  /** The code with which a fighter's player, or the GM when there is no name, is refused. */
  refusal(name: string | null, type: string, fields: object = {}) {
    const before = this.state;
    const result = name ? this.tryMove(name, { type, ...fields }) : this.tryGm({ type, ...fields });
    expect(this.state).toBe(before);
    expect(this.drawn).toEqual([]);
    return !result.ok && result.code;
  }

  start(fields: object = {}) {
    this.gm('start', { initiative: 'agreed', ...fields });
    return this;
  }

  reorder(...names: string[]) {
    return this.gm('reorder', { order: names.map((name) => this.id(name)) });
  }

  /** These fighters, in turn, do nothing. */
  idle(...names: string[]) {
    for (const name of names) this.move(name, this.rules.id === 'space-d20' ? 'end' : 'pass');
  }

  damage(name: string) {
    return this.fighter(name).damage;
  }

  conditions(name: string) {
    return this.fighter(name).conditions.map(({ kind, name }) => name ?? kind);
  }

  options(viewer = gm) {
    const { fight } = this.view(viewer);
    return optionsFor(this.rules, fight, fight.prompts[0]);
  }

  preview(move: Move & Record<string, unknown>, viewer = gm) {
    const { fight } = this.view(viewer);
    return this.rules.preview(fight, fight.prompts[0], { ...move, ...this.withIds(move) });
  }
}

export const sonsOfFreedom = (members: Record<string, Member>, options?: Record<string, string>, rows?: string[]) =>
  new Scene('sons-of-freedom', members, options, rows);

export const spaceD20 = (members: Record<string, Member>, options?: Record<string, string>, rows?: string[]) =>
  new Scene('space-d20', members, options, rows);

/** FOR, RES and AGI 4, unless told otherwise. */
export const brawler = (short: Parameters<typeof d6>[0] = {}) => d6({ FOR: 4, RES: 4, AGI: 4, ...short });

/** 10 hit points and a 1d6 weapon, unless told otherwise. */
export const gunner = (short: Parameters<typeof d20>[0] = {}) => d20({ hp: 10, weapon: { damage: '1d6' }, ...short });

export const withSheet = (member: Member, more: object): Member => ({ ...member, sheet: { ...member.sheet, ...more } });

export const trio = () => sonsOfFreedom({ A: brawler(), B: brawler(), C: brawler() }).start();

export const eventOf = <T extends TableEvent['type']>(events: TableEvent[], type: T) =>
  events.find((event): event is TableEvent & { type: T } => event.type === type);
