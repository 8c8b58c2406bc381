import { copyJson, sameJson } from '../base/json.ts';
import { refuse } from '../base/refusal.ts';
import type { Ruleset } from '../encounter/ruleset.ts';
import { rulesetOf } from '../rulesets/registry.ts';
import type { Errand, Notice } from './effects.ts';
import type { Lists } from './lists.ts';
import type { Filed, Kind, Records, Root } from './records.ts';

export interface Part {
  /** The position after which it starts. */
  after?: string;
  startsWith?: string;
  limit: number;
}

export interface Listed<T> {
  position: string;
  record: T;
}

/** Reads one community's records. */
export interface Reader {
  /** Those that exist, in any order. */
  get<K extends Kind>(kind: K, ids: string[]): Promise<Records[K][]>;
  list<K extends Kind>(kind: K, list: Lists[K], part: Part): Promise<Listed<Records[K]>[]>;
}

const pageLength = 200;

/** A list of any length, a page at a time. */
export async function* everyOn<K extends Kind>(reader: Reader, kind: K, list: Lists[K]): AsyncGenerator<Records[K]> {
  for (let after: string | undefined; ;) {
    const page = await reader.list(kind, list, { after, limit: pageLength });
    for (const { record } of page) yield record;
    if (page.length < pageLength) return;
    after = page.at(-1)?.position;
  }
}

/** Either may be absent, for a record that is new or removed. */
export interface Change {
  before?: Filed;
  after?: Filed;
}

/** What a command needs from outside the records. */
export interface Inputs {
  now: number;
  newTable(): { id: string; watch: string };
  /** The key that this command gives out, if it gives one. */
  newKey: { key: string; hash: string };
}

/** One command's work. The records that it hands out may be changed in place, and are stored only if it all succeeds. */
export class Draft {
  readonly errands: Errand[] = [];
  readonly notices: Notice[] = [];
  readonly rules: Ruleset;
  readonly root: Root;
  readonly #held = new Map<string, Change>();

  constructor(
    readonly reader: Reader,
    root: Root,
    readonly inputs: Inputs,
  ) {
    this.root = this.#hold('root', root) ?? root;
    this.rules = rulesetOf(root.ruleset);
  }

  get changes(): Change[] {
    return [...this.#held.values()].filter(({ before, after }) => !sameJson(before, after));
  }

  nextSerial(): number {
    return (this.root.serial += 1);
  }

  async find<K extends Kind>(kind: K, id: string): Promise<Records[K] | undefined> {
    const held = this.#held.get(`${kind} ${id}`);
    if (held) return held.after?.record as Records[K] | undefined;
    const [record] = await this.reader.get(kind, [id]);
    return record && this.#hold(kind, record);
  }

  async get<K extends Kind>(kind: K, id: string): Promise<Records[K]> {
    return (await this.find(kind, id)) ?? refuse('gone');
  }

  /** The records that were on the list when this command began, as they are now. */
  async all<K extends Kind>(kind: K, list: Lists[K]): Promise<Records[K][]> {
    const records: Records[K][] = [];
    for await (const record of everyOn(this.reader, kind, list)) {
      const held = this.#hold(kind, record);
      if (held) records.push(held);
    }
    return records;
  }

  /** The record at exactly this position. */
  async at<K extends Kind>(kind: K, list: Lists[K], position: string): Promise<Records[K] | undefined> {
    const [first] = await this.reader.list(kind, list, { startsWith: position, limit: 1 });
    return first?.position === position ? this.#hold(kind, first.record) : undefined;
  }

  add<K extends Kind>(kind: K, record: Records[K]): Records[K] {
    this.#held.set(`${kind} ${record.id}`, { after: { kind, record } as Filed });
    return record;
  }

  /** The record must have been read first. */
  remove(kind: Kind, id: string): void {
    delete this.#held.get(`${kind} ${id}`)?.after;
  }

  #hold<K extends Kind>(kind: K, record: Records[K]): Records[K] | undefined {
    const [key, before] = [`${kind} ${record.id}`, { kind, record } as Filed];
    if (!this.#held.has(key)) this.#held.set(key, { before, after: copyJson(before) });
    return this.#held.get(key)?.after?.record as Records[K] | undefined;
  }
}
