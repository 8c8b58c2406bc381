import { expect, onTestFinished, test, vi } from 'vitest';
import { slot } from '#client/browser/storage.ts';
import { knownTables, rememberKey as rememberSeat } from '#client/connection/known-tables.ts';
import { forgetCommunity, rememberKey } from '#client/features/community/keys.ts';

/** Its items are its own keys, as a browser's are. */
class Storage {
  getItem(key: string) {
    return this[key] ?? null;
  }
  setItem(key: string, text: string) {
    this[key] = text;
  }
  removeItem(key: string) {
    Reflect.deleteProperty(this, key);
  }
}

test('a forgotten community leaves neither its key nor a draft, at its tables either', () => {
  const storage = new Storage();
  vi.stubGlobal('localStorage', storage).stubGlobal('sessionStorage', new Storage()).stubGlobal('navigator', {});
  onTestFinished(() => void vi.unstubAllGlobals());
  const place = { name: 'Submundo', ruleset: 'space-d20' };
  rememberKey({ ...place, id: 'forum', role: 'member' }, 'SECRET-key');
  rememberSeat({ ...place, id: 'duel', role: 'player' }, 'SECRET-key');
  rememberSeat({ ...place, id: 'other', role: 'gm' }, 'another-key');
  for (const id of ['forum', 'duel']) slot(`${id}:chat`, '').write('SECRET draft');
  slot('other:chat', '').write('Fica');

  forgetCommunity('forum');
  expect(JSON.stringify(storage)).not.toContain('SECRET');
  expect([knownTables().map(({ id }) => id), slot('other:chat', '').read()]).toEqual([['other'], 'Fica']);
});
