// A table with a map, and the ways in which a person reaches one of its squares.
import type { BrowserContextOptions, Page } from 'playwright-core';
import { expect } from 'vitest';
import type { Square } from '#shared/map/squares.ts';
import { gather } from '../server/support.ts';
import type { Stagehand } from '../support/browser.ts';

export const board = (page: Page) => page.getByRole('application', { name: 'Mapa' });
export const token = (page: Page, name: string) => page.locator(`[data-token="${name}"]`);

/** The middle of a square on the screen, once the camera is at rest. */
export const pointOf = (page: Page, at: Square) =>
  board(page).evaluate(async (area, [x, y]) => {
    await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
    await Promise.allSettled(
      area
        .querySelector('.mover')
        ?.getAnimations()
        .map(({ finished }) => finished) ?? [],
    );
    const world = area.querySelector('.world') as HTMLElement;
    const [box, size] = [world.getBoundingClientRect(), parseFloat(world.style.getPropertyValue('--square'))];
    const point = { x: box.x + (x + 0.5) * size, y: box.y + (y + 0.5) * size };
    return { ...point, isInView: document.elementFromPoint(point.x, point.y)?.closest('[role=application]') === area };
  }, at);

type Point = { x: number; y: number };

/** Each item is where every finger is at one moment. */
export async function touch(page: Page, moments: Point[][]) {
  const session = await page.context().newCDPSession(page);
  for (const [index, fingers] of moments.entries()) {
    const touchPoints = fingers.map(({ x, y }, id) => ({ x, y, id }));
    await session.send('Input.dispatchTouchEvent', { type: index === 0 ? 'touchStart' : 'touchMove', touchPoints });
  }
  await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await session.detach();
}

export async function middleOf(page: Page): Promise<Point> {
  const { x = 0, y = 0, width = 0, height = 0 } = (await board(page).boundingBox()) ?? {};
  return { x: x + width / 2, y: y + height * 0.6 };
}

/** Pans to the square first, if it is out of view. */
export async function tapSquare(page: Page, at: Square) {
  let point = await pointOf(page, at);
  if (!point.isInView) {
    const from = await middleOf(page);
    await touch(page, [[from], [{ x: 2 * from.x - point.x, y: 2 * from.y - point.y }]]);
    point = await pointOf(page, at);
  }
  expect(point.isInView).toBe(true);
  await page.touchscreen.tap(point.x, point.y);
}

const thug = (name: string, at: Square, weapon: object) => ({
  name,
  side: 'B',
  at,
  sheet: { hp: 30, weapons: [weapon] },
});

/** Ana's Okro, on his turn. Faca is beside him and never misses, and two more wait beyond a door. */
export async function openHangar({ server, visit }: Stagehand) {
  const pistol = { name: 'pistola', proficiency: 2, damage: '1d8' };
  const okro = {
    hp: 40,
    speed: 30,
    weapons: [pistol, { name: 'faca', damage: '1d4', range: 'melee' }],
    abilities: [{ name: 'Granada', kind: 'item', damage: '2d6', range: 20, blast: 4, uses: 2 }],
  };
  const party = await gather(server, {
    name: 'Hangar',
    ruleset: 'space-d20',
    map: {
      rows: [
        '.......#......',
        '.......#...o..',
        '...o...+......',
        '.......#......',
        '.......#..~~..',
        '.......#..~~..',
      ],
    },
    fighters: [
      { name: 'Okro', side: 'A', claimable: true, at: [0, 3], sheet: okro },
      thug('Faca', [1, 2], { name: 'faca', proficiency: 40, damage: '1d4', range: 'melee' }),
      thug('Chefe', [11, 2], pistol),
      thug('Pistoleiro', [12, 3], pistol),
    ],
  });
  const { ana, gm, table, keys } = party;
  await ana.do({ type: 'claimFighter', fighter: 'f1' });
  await gm.do({ type: 'start', initiative: 'agreed' });
  async function open(who: keyof typeof keys, device: BrowserContextOptions, query = '') {
    const page = await visit(`/t/${table.id}${query}#${keys[who]}`, device);
    await board(page).waitFor();
    return page;
  }
  return { ...party, open };
}
