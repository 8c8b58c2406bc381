import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { emblemOf } from '#client/features/fighters/emblems.ts';

const fitted = 'crown sword crosshair shield bot wrench cross paw-print'.split(' ');
const spare = `anchor zap skull moon-star gem bird atom rocket flame ghost mountain spade biohazard feather bolt eye
  snowflake axe orbit cat club hourglass waves-horizontal tornado sun key-round bug rabbit radiation diamond compass
  shell hand-fist star chess-knight bomb leaf pyramid fish magnet origami droplet satellite`.split(/\s+/);
const icons = [...fitted, 'user-round', ...spare];
const iconOf = (name: string, id?: string) => icons[emblemOf({ id, name })];

const lucide = (path: string) =>
  readFileSync(new URL(`../../node_modules/@lucide/svelte/${path}`, import.meta.url), 'utf8');

function shapesOf(icon: string): string {
  const [, data = ''] = /__iconData = (.*);/.exec(lucide(`dist/icons/${icon}.svelte`)) ?? [];
  const shapes: [string, object][] = JSON.parse(data).node;
  const attributes = (values: object) => Object.entries(values).map(([name, value]) => `${name}="${value}"`);
  return shapes.map(([tag, values]) => `<${tag} ${attributes(values).join(' ')}/>`).join('');
}

// After changing the icons, run this file with `--update`, and set `--emblems` in Avatar.svelte.
test('the sheet of emblems is drawn from the icon set', async () => {
  const sheet = [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-8 -8 ${icons.length * 40} 40" preserveAspectRatio="none" fill="none" stroke="#000" stroke-width="2" stroke-linecap="round" stroke-linejoin="round">`,
    `<!-- Lucide's icons, written by test/client/emblems.test.ts.\n\n${lucide('LICENSE').replace(/-{2,}/g, '')}-->`,
    ...icons.map((icon, place) => `<g id="${icon}" transform="translate(${place * 40})">${shapesOf(icon)}</g>`),
    '</svg>\n',
  ];
  await expect(sheet.join('\n')).toMatchFileSnapshot('../../client/styles/art/emblems.svg');
  const avatar = readFileSync(new URL('../../client/features/fighters/Avatar.svelte', import.meta.url), 'utf8');
  expect(avatar).toContain(`--emblems: ${icons.length};`);
});

test.each([
  ['Chefe', 'crown'],
  ['Capitã Lia', 'crown'],
  ['Faca 2', 'sword'],
  ['Atiradora', 'crosshair'],
  ['Segurança', 'shield'],
  ['ROBÔ A', 'bot'],
  ['Mecânico', 'wrench'],
  ['Médica', 'cross'],
  ['Cão de rua', 'paw-print'],
])('%s has the %s', (name, icon) => {
  expect(iconOf(name, 'f7')).toBe(icon);
});

test('any other name leaves the emblem to the id, so renaming keeps it', () => {
  expect(iconOf('Reinaldo', 'f7')).toBe(iconOf('Roberta', 'f7'));
  expect(spare).toContain(iconOf('Reinaldo', 'f7'));
  expect(iconOf('Reinaldo')).toBe('user-round');
});

test("a community's character has one emblem on its page and in every duel", () => {
  const inCommunity = (name: string, id: string) => icons[emblemOf({ id, name }, true)];
  expect(['c12', 'f1', 'f1-1'].map((id) => inCommunity('Kael', id))).toEqual(Array(3).fill(inCommunity('Kael', 'f9')));
  const rivals = ['Kael', 'Iris', 'Vega', 'Okro'].map((name) => inCommunity(name, 'f1'));
  expect(spare.filter((icon) => rivals.includes(icon))).toHaveLength(4);
});

test('fighters who arrive together, or one after another, share no emblem until all are in use', () => {
  const together = spare.map((_, place) => iconOf('Nix', place ? `f12-${place}` : 'f12'));
  const inTurn = spare.map((_, entry) => iconOf('Nix', `f${entry + 1}`));
  expect([together.sort(), inTurn.sort()]).toEqual([spare.toSorted(), spare.toSorted()]);
});
