import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import onDemand from '#client/text/on-demand/pt-BR.ts';

const folder = 'dist/client/assets';
/** The built files of a table's first screen (see `chunks.ts`), and the audience's. */
const firstScreen = readdirSync(folder)
  .filter((name) => /^(page|rules|parts)-.*\.js$/.test(name))
  .map((name) => readFileSync(`${folder}/${name}`, 'utf8'))
  .join();

/** Whether the code names the key, or builds keys that begin like it. */
const isNamed = (key: string) =>
  firstScreen.includes(`\`${key}\``) ||
  [...key.matchAll(/\./g)].some(({ index }) => firstScreen.includes(`\`${key.slice(0, index)}.\${`));

test('a table’s first screen shows no text that comes only on demand', () => {
  expect(['actions.title', 'tab.log'].filter(isNamed)).toHaveLength(2);
  expect(Object.keys(onDemand).filter(isNamed)).toEqual([]);
});
