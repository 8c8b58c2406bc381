import { expect, test } from 'vitest';
import { readAddress } from '#client/browser/address.ts';

const read = (path: string) => readAddress(new URL(path, 'https://rodada.example'));

test.each([
  ['/t/Ab1#Key9', '/t/Ab1#Key9'],
  ['/t/Ab1&brid=x#Key9', '/t/Ab1#Key9'],
  ['/t/Ab1%23Key9', '/t/Ab1#Key9'],
  ['/t/Ab1%23Key9?igsh=x', '/t/Ab1#Key9'],
  ['/t/Ab1/?fbclid=x&at=12#Key9', '/t/Ab1?at=12#Key9'],
  ['/t/Ab1%3Foverlay%23Key9', '/t/Ab1?overlay#Key9'],
  ['/t/Ab1', '/t/Ab1'],
])('%s opens the table as %s', (path, clean) => {
  expect(read(path)).toEqual({ table: 'Ab1', clean });
});

test.each([
  ['/c/Ab1%23Key9?igsh=x', '/c/Ab1#Key9'],
  ['/c/Ab1/?fbclid=x&page=c12#Key9', '/c/Ab1?page=c12#Key9'],
  ['/c/Ab1?install#Key9', '/c/Ab1?install#Key9'],
])('%s opens the community as %s', (path, clean) => {
  expect(read(path)).toEqual({ community: 'Ab1', clean });
});

test('other addresses name no table', () => {
  expect(['/', '/t/', '/x/Ab1'].map(read)).toEqual([undefined, undefined, undefined]);
});
