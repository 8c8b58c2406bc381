import { describe, expect, test } from 'vitest';
import type { Entry } from '#shared/table/journal.ts';
import type { Checkpoint, Commit, Store } from '../../server/store/store.ts';
import { createTable } from './table.ts';

/** Makes an empty database for one test, and returns a function that opens it, again after a close if need be. */
export type StoreFactory = () => Promise<() => Promise<Store>>;

const { entry: first, state } = createTable({ name: 'Arena', ruleset: 'sons-of-freedom' }, 1000);

const said = (seq: number, text = `line ${seq}`): Entry => ({
  format: 1,
  seq,
  at: 1_900_000_000_000 + seq,
  seat: 's1',
  id: `command-${seq}`,
  events: [{ event: { type: 'said', by: { seat: 's1', name: '' }, text } }],
  patch: [],
});
const checkpointAt = (seq: number): Checkpoint => ({ format: 1, seq, at: seq, state, rolls: seq });
const key = (holder: string, hash = `hash-${holder}`) => ({ holder, hash, readable: holder === 'player' ? 'k' : null });
const seqs = (entries: Entry[]) => entries.map(({ seq }) => seq);

const create = (store: Store, id: string, entries = [first], checkpoints: Checkpoint[] = []) =>
  store.create({ id, diceSecret: `secret-${id}`, entries, checkpoints, keys: [key('s1'), key('player')] });

const append = (store: Store, id: string, commit: Commit) =>
  store.transact(id, commit.entry.seq - 1, async () => commit);

/** What the server relies on, whichever store it is given. */
export function storeContract(name: string, factory: StoreFactory): void {
  async function twoTables() {
    const open = await factory();
    const store = await open();
    await Promise.all([create(store, 'a'), create(store, 'b')]);
    return { store, open };
  }

  describe(`the ${name} store`, () => {
    test('keeps a commit whole across a close', async () => {
      const { store, open } = await twoTables();
      await append(store, 'a', { entry: said(2), checkpoint: checkpointAt(2), key: key('s2'), revoked: ['s1'] });
      await store.close();

      const again = await open();
      expect(await again.entries('a', {})).toEqual([first, said(2)]);
      expect(await again.checkpoint('a')).toEqual(checkpointAt(2));
      expect(await again.diceSecret('a')).toBe('secret-a');
      expect(new Set(await again.keys('a'))).toEqual(new Set([key('player'), key('s2')]));
      expect(await again.holderOf('b', 'hash-s1')).toBe('s1');
    });

    test('keeps NULs and lone surrogates in text', async () => {
      const { store } = await twoTables();
      const entry = said(2, 'a\0b \ud800 \\u0000 🎲');
      await append(store, 'a', { entry });
      expect(await store.entries('a', { after: 1 })).toEqual([entry]);
    });

    test('keeps nothing of a long journal whose end is refused, and all of one that is not', async () => {
      const { store } = await twoTables();
      const long = [first, ...Array.from({ length: 700 }, (_, index) => said(index + 2))];
      await expect(create(store, 'c', [...long, said(2)])).rejects.toThrow();
      expect([await store.entries('c', {}), await store.diceSecret('c')]).toEqual([[], null]);
      await create(store, 'c', long);
      await expect(create(store, 'c', long)).rejects.toThrow();
      expect(await store.entries('c', {})).toEqual(long);
    });

    test('reads ranges from either end', async () => {
      const { store } = await twoTables();
      await create(store, 'c', [first, ...[2, 3, 4, 5, 6].map((seq) => said(seq))]);
      expect(seqs(await store.entries('c', { after: 2, before: 6 }))).toEqual([3, 4, 5]);
      expect(seqs(await store.entries('c', { after: 1, limit: 2 }))).toEqual([2, 3]);
      expect(seqs(await store.entries('c', { before: 6, limit: 2, newestFirst: true }))).toEqual([5, 4]);
      expect(await store.entries('c', { after: Number.MAX_SAFE_INTEGER })).toEqual([]);
    });

    test('finds the newest checkpoint at or before an entry', async () => {
      const { store } = await twoTables();
      await create(store, 'c', [first, said(2), said(3), said(4)], [checkpointAt(2), checkpointAt(4)]);
      const found = await Promise.all([1, 2, 3, undefined].map((upTo) => store.checkpoint('c', upTo)));
      expect(found.map((each) => each?.seq)).toEqual([undefined, 2, 2, 4]);
    });

    test('knows a command id only for its own table and seat', async () => {
      const { store } = await twoTables();
      await append(store, 'a', { entry: said(2) });
      expect(await store.seqOf('a', 's1', 'command-2')).toBe(2);
      expect(await store.seqOf('a', null, 'create')).toBe(1);
      expect(await store.seqOf('a', 's2', 'command-2')).toBeNull();
      expect(await store.seqOf('b', 's1', 'command-2')).toBeNull();
    });

    test('hands a transaction the entries that it missed, and a journal to read', async () => {
      const { store } = await twoTables();
      await append(store, 'a', { entry: said(2) });
      await append(store, 'a', { entry: said(3) });
      const seen: unknown[] = [];
      for (const since of [1, 3]) {
        await store.transact('a', since, async (missed, journal) => {
          seen.push(seqs(missed), await journal.seqOf('a', 's1', 'command-3'));
          return null;
        });
      }
      expect(seen).toEqual([[2, 3], 3, [], 3]);
    });

    test('passes on what the work throws, and is usable afterwards', async () => {
      const { store } = await twoTables();
      const thrown = { not: 'an error' };
      await expect(store.transact('a', 1, () => Promise.reject(thrown))).rejects.toBe(thrown);
      await append(store, 'a', { entry: said(2) });
      expect(seqs(await store.entries('a', {}))).toEqual([1, 2]);
    });

    test('writes nothing of a commit that fails, and all of its neighbour', async () => {
      const { store } = await twoTables();
      await create(store, 'c', [first], [checkpointAt(2)]);
      const results = await Promise.allSettled([
        append(store, 'c', { entry: said(2), checkpoint: checkpointAt(2), key: key('s2') }),
        append(store, 'b', { entry: said(2) }),
      ]);
      expect(results).toMatchObject([{ reason: { fault: 'failed' } }, { status: 'fulfilled' }]);
      expect(seqs(await store.entries('c', {}))).toEqual([1]);
      expect(await store.holderOf('c', 'hash-s2')).toBeNull();
      expect(seqs(await store.entries('b', {}))).toEqual([1, 2]);
    });

    test('never takes the same command id twice from a seat', async () => {
      const { store } = await twoTables();
      await append(store, 'a', { entry: said(2) });
      const twin = { ...said(3), id: 'command-2' };
      await expect(append(store, 'a', { entry: twin })).rejects.toMatchObject({ fault: 'failed' });
    });

    test('lists the entries that start a fight', async () => {
      const { store } = await twoTables();
      const start = { ...said(3), events: [{ event: { type: 'fightStarted' } }] } as Entry;
      for (const entry of [said(2), start, said(4)]) await append(store, 'a', { entry });
      expect(await store.fightStarts('a')).toEqual([{ seq: start.seq, at: start.at }]);
      expect(await store.fightStarts('b')).toEqual([]);
    });

    test('a new key ends the old one', async () => {
      const { store } = await twoTables();
      await store.putKey('a', key('s1', 'fresh'));
      expect(await store.holderOf('a', 'fresh')).toBe('s1');
      expect(await store.holderOf('a', 'hash-s1')).toBeNull();
      expect(await store.holderOf('b', 'fresh')).toBeNull();
    });

    test('a removed table leaves nothing, and takes no more writes', async () => {
      const { store } = await twoTables();
      await append(store, 'a', { entry: said(2), checkpoint: checkpointAt(2) });
      await store.remove('a');
      const left = [store.entries('a', {}), store.keys('a'), store.checkpoint('a'), store.diceSecret('a')];
      expect(await Promise.all(left)).toEqual([[], [], null, null]);
      await expect(append(store, 'a', { entry: said(3) })).rejects.toMatchObject({ fault: 'missing' });
      await expect(store.putKey('a', key('s1'))).rejects.toMatchObject({ fault: 'missing' });
      expect(await store.entries('b', {})).toEqual([first]);
    });

    test('keeps each portrait once, for its own table, up to a number', async () => {
      const { store } = await twoTables();
      const picture = (id: string) => ({ id, bytes: Buffer.from([0, 255, id.charCodeAt(0)]) });
      const kept = [];
      for (const id of ['x', 'y', 'z', 'x']) kept.push(await store.putPortrait('a', picture(id), 2));
      expect(kept).toEqual([true, true, false, true]);
      expect(await store.portraitIds('a')).toEqual(['x', 'y']);
      expect(await store.portrait('a', 'y')).toEqual(picture('y').bytes);
      expect(await store.portrait('b', 'y')).toBeNull();

      const portraits = [picture('x')];
      await store.create({ id: 'c', diceSecret: 's', entries: [first], checkpoints: [], keys: [], portraits });
      await store.remove('a');
      expect(await store.portraitIds('a')).toEqual([]);
      expect(await store.portrait('c', 'x')).toEqual(picture('x').bytes);
      await expect(store.putPortrait('a', picture('x'), 2)).rejects.toMatchObject({ fault: 'missing' });
    });

    test('weighs a stretch of one journal in bytes, and the pictures of one table', async () => {
      const { store } = await twoTables();
      const lines = [said(2, 'ação'), said(3, '語🎲'), said(4)];
      for (const entry of lines) await append(store, 'a', { entry });
      const weight = (entries: Entry[]) => Buffer.byteLength(entries.map((entry) => JSON.stringify(entry)).join(''));
      const stretches = [store.journalBytes('a', 1, 3), store.journalBytes('b', 0, 9), store.journalBytes('a', 4, 4)];
      expect(await Promise.all(stretches)).toEqual([weight(lines.slice(0, 2)), weight([first]), 0]);

      for (const id of ['x', 'y', 'x']) await store.putPortrait('a', { id, bytes: Buffer.alloc(3000) }, 5);
      expect([await store.pictureBytes('a'), await store.pictureBytes('b')]).toEqual([8000, 0]);
    });

    test('counts new tables, entries, checkpoints and pictures in its size, until they are removed', async () => {
      const { store } = await twoTables();
      const step = 400_000;
      const text = 'x'.repeat(step);
      const empty = await store.size();
      const steps: number[] = [];
      for (const change of [
        () => create(store, 'c', [first, said(2, text)]),
        () => append(store, 'c', { entry: said(3, text) }),
        () =>
          append(store, 'c', { entry: said(4), checkpoint: { ...checkpointAt(4), state: { ...state, notes: text } } }),
        () => store.putPortrait('c', { id: 'x', bytes: Buffer.alloc((step * 3) / 4) }, 5),
        () => store.remove('c'),
      ]) {
        await change();
        steps.push(Math.round(((await store.size()) - empty) / step));
      }
      expect(steps).toEqual([1, 2, 3, 4, 0]);
    });

    test('knows the GMs without reading the journal', async () => {
      const { store } = await twoTables();
      await store.create({ id: 'c', diceSecret: 's', entries: [first], checkpoints: [], keys: [], gms: ['s1'] });
      await append(store, 'c', { entry: said(2) });
      expect(await store.gms('c')).toEqual(['s1']);
      await append(store, 'c', { entry: said(3), gms: ['s2', 's3'] });
      expect([await store.gms('c'), await store.gms('none')]).toEqual([['s2', 's3'], []]);
    });

    test('removes only the tables unused since a time, so many at once', async () => {
      const { store } = await twoTables();
      for (const id of ['c', 'd', 'e']) {
        await store.create({ id, diceSecret: 's', entries: [first], checkpoints: [], keys: [key('s1')], usedAt: 1000 });
      }
      await store.touch('d', 1e9);
      await store.touch('d', 2000);
      const removed = [await store.removeUnused(1e9, 1), await store.removeUnused(1e9, 5)];
      expect([removed[0].length, removed.flat().sort()]).toEqual([1, ['c', 'e']]);
      expect([await store.keys('c'), await store.entries('e', {})]).toEqual([[], []]);
      expect([await store.entries('a', {}), await store.entries('d', {})]).toEqual([[first], [first]]);
    });

    test('does not count its own connections as elsewhere', async () => {
      const { store } = await twoTables();
      await store.sharePresence('a', { online: ['s1'], watching: 2 });
      expect(await store.presenceElsewhere('a')).toEqual({ online: [], watching: 0 });
    });

    test('answers a ping until it is closed', async () => {
      const { store } = await twoTables();
      await store.ping();
      await store.close();
      await expect(store.ping()).rejects.toMatchObject({ fault: 'failed' });
    });
  });
}
