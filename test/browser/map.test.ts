import { crc32, deflateSync } from 'node:zlib';
import type { Locator, Page } from 'playwright-core';
import { expect } from 'vitest';
import type { Square } from '#shared/map/squares.ts';
import { browserTest, button, dialog, doneLoading, laptop, phone } from '../support/browser.ts';
import { board, middleOf, openHangar, pointOf, tapSquare, token, touch } from './board.ts';
import { actions, openDuel, openExample, stage, waiting } from './group.ts';
import { inspect, smallPhone } from './inspect.ts';

interface Hands {
  choose(at: Square): Promise<void>;
  press(control: Locator): Promise<void>;
}

const byTouch = (page: Page): Hands => ({ choose: (at) => tapSquare(page, at), press: (control) => control.tap() });

function byKeyboard(page: Page): Hands {
  async function tabTo(control: Locator) {
    await control.waitFor();
    for (let tabs = 0; !(await control.evaluate((each) => each === document.activeElement)); tabs += 1) {
      expect(tabs).toBeLessThan(60);
      await page.keyboard.press('Tab');
    }
  }
  return {
    async choose([x, y]) {
      await tabTo(board(page));
      const from = await board(page).locator('.cursor').getAttribute('style');
      const [fromX, fromY] = (from?.match(/\d+(?=%)/g) ?? []).map((each) => Number(each) / 100);
      for (let step = 0; step < Math.abs(x - fromX); step += 1)
        await page.keyboard.press(x > fromX ? 'ArrowRight' : 'ArrowLeft');
      for (let step = 0; step < Math.abs(y - fromY); step += 1)
        await page.keyboard.press(y > fromY ? 'ArrowDown' : 'ArrowUp');
      await page.keyboard.press('Enter');
    },
    async press(control) {
      if ((await control.getAttribute('type')) === 'radio') {
        await tabTo(actions(page).getByRole('radio', { checked: true }));
        while (!(await control.isChecked())) await page.keyboard.press('ArrowRight');
        return;
      }
      await tabTo(control);
      await expect.poll(() => control.getAttribute('data-held')).toBeNull();
      await page.keyboard.press('Enter');
    },
  };
}

for (const [name, device, handsOn] of [
  ['touch', smallPhone, byTouch],
  ['keyboard', laptop, byKeyboard],
] as const) {
  browserTest(
    `by ${name}: run past an enemy and be struck, take cover, open a door, catch two with a grenade`,
    async (stagehand) => {
      const { gm, open } = await openHangar(stagehand);
      const page = await open('ana', device);
      const { choose, press } = handsOn(page);
      const card = (label: RegExp) => button(actions(page), label);
      const okro = () => gm.view.fight.fighters.f1;
      const backToTurn = () => button(actions(page), 'Encerrar turno').waitFor();
      await inspect(page, `map-turn-${name}`);
      await page
        .getByRole('listitem')
        .filter({ hasText: 'Faca, Lado B: a nordeste de Okro, 3 m' })
        .waitFor({ state: 'attached' });

      await choose([3, 3]);
      await card(/^Correr 6 m 100% de levar o ataque de oportunidade de Faca/).waitFor();
      await card(/sem risco/).waitFor();
      await inspect(page, `map-walk-${name}`);
      await press(card(/^Correr/));
      await gm.until(({ prompt }) => prompt.kind === 'opportunity');
      expect(okro().at).toEqual([2, 3]);
      await gm.do({ type: 'attack', prompt: gm.prompt.number, target: 'f1' });
      await press(card(/^Rolar Reflexos/));
      await stage(page)
        .getByText(/^Acertou: \d de dano/)
        .waitFor();
      await gm.until(() => okro().at?.[0] === 3);
      expect(okro().damage).toBeGreaterThan(0);

      await backToTurn();
      await choose([4, 2]);
      await press(card(/Fica com cobertura contra Faca/));
      await gm.until(() => okro().at?.[0] === 4);

      await backToTurn();
      await choose([7, 2]);
      await press(card(/^Andar 4 m/));
      await gm.until(() => okro().at?.[0] === 6);
      await backToTurn();
      await choose([11, 2]);
      await actions(page).getByText('Fora de vista.').waitFor();
      await press(button(actions(page), 'Cancelar'));
      await choose([7, 2]);
      await press(card(/^Abrir a porta/));
      await gm.until(({ view }) => view.fight.map?.rows[2][7] === '/');

      await backToTurn();
      await choose([11, 2]);
      await actions(page).getByText('Faca: Longe demais.').waitFor();
      await actions(page)
        .getByRole('radio', { name: /^Pistola · \d+%/, checked: true })
        .waitFor();
      await inspect(page, `map-aim-${name}`);
      await press(actions(page).getByRole('radio', { name: /^Granada ×2/ }));
      await choose([12, 2]);
      await actions(page).getByText('pega Chefe e Pistoleiro').waitFor();
      await inspect(page, `map-blast-${name}`);
      await press(button(actions(page), 'Rolar ataque'));
      await gm.until(({ view }) => view.fight.prompts.length === 2);
      for (const { number } of gm.view.fight.prompts) await gm.do({ type: 'defend', prompt: number });
      await stage(page)
        .getByText(/^Chefe: .* · Pistoleiro: /)
        .waitFor();
      await inspect(page, `map-thrown-${name}`);
      expect(gm.view.fight.turn?.left).toEqual({ standard: 1, metres: 17 });
    },
  );
}

browserTest('fingers pan and zoom without moving a token, and Back drops a choice', async (stagehand) => {
  const { gm, open } = await openHangar(stagehand);
  const page = await open('ana', smallPhone);
  const { seq } = gm;
  const from = await pointOf(page, [0, 3]);
  await touch(page, [[from], [{ x: from.x + 20, y: from.y }], [{ x: from.x + 50, y: from.y }]]);
  expect((await pointOf(page, [0, 3])).x).toBeCloseTo(from.x + 50, -1);

  const size = async () => (await token(page, 'Okro').boundingBox())?.width ?? 0;
  const [before, { x, y }] = [await size(), await middleOf(page)];
  await touch(
    page,
    [20, 30, 40].map((gap) => [
      { x: x - gap, y },
      { x: x + gap, y },
    ]),
  );
  await expect.poll(size).toBeGreaterThan(before * 1.8);
  await button(page, 'Seguir quem age').tap();
  await expect.poll(size).toBe(before);

  await tapSquare(page, [0, 4]);
  await button(actions(page), 'Cancelar').waitFor();
  await page.goBack();
  await button(actions(page), 'Encerrar turno').waitFor();
  await gm.settled();
  expect(gm.seq).toBe(seq);
});

browserTest(
  'a ruler, a pointed square, the audience, the overlay and the replay all have the map',
  async (stagehand) => {
    const { gm, ana, open } = await openHangar(stagehand);
    await gm.do({
      type: 'addFighters',
      fighters: [{ name: 'Atiradora', hidden: true, at: [13, 0], sheet: { hp: 5 } }],
      place: 'last',
    });
    const page = await open('ana', phone);
    await button(page, 'Régua').tap();
    await tapSquare(page, [4, 2]);
    await tapSquare(page, [1, 2]);
    await waiting(page, /^6\sm$/);

    const watchers = [
      await open('spectator', laptop),
      await open('spectator', smallPhone),
      await open('spectator', laptop, '?overlay'),
    ];
    await button(page, 'Apontar').tap();
    await tapSquare(page, [3, 2]);
    await Promise.all(watchers.map((each) => each.locator('[data-pointed]').getByText('Ana').waitFor()));

    await ana.do({ type: 'attack', prompt: ana.prompt.number, target: 'f1-1', narration: 'Atiro à queima-roupa.' });
    await gm.settled();
    await gm.do({ type: 'defend', prompt: gm.prompt.number });
    const master = await open('gm', laptop);
    await token(master, 'Atiradora').waitFor();
    await inspect(master, 'map-gm');
    for (const [index, each] of watchers.entries()) {
      await stage(each).getByText('Okro ataca Faca').waitFor();
      expect(await each.locator('[data-token]').count()).toBe(4);
      await inspect(each, `map-watching-${index}`);
    }
    const replay = await open('spectator', laptop, `?at=${gm.seq}`);
    await stage(replay).getByText('Okro ataca Faca').waitFor();
    await inspect(replay, 'map-replay');
  },
);

/** A PNG of coloured bands. */
function picture(width: number, height: number) {
  const chunk = (type: string, data: Buffer) => {
    const body = Buffer.concat([Buffer.from(type), data]);
    const ends = [data.length, crc32(body)].map((value) => Buffer.from(Uint32Array.of(value).buffer).reverse());
    return Buffer.concat([ends[0], body, ends[1]]);
  };
  const head = Buffer.from([0, 0, width >> 8, width, 0, 0, height >> 8, height, 8, 2, 0, 0, 0]);
  const line = [0, ...Array.from({ length: width }, (_, x) => [60 + (x % 600) / 6, 110, 70]).flat()];
  const pixels = deflateSync(Buffer.concat(Array(height).fill(Buffer.from(line))));
  const parts = [chunk('IHDR', head), chunk('IDAT', pixels), chunk('IEND', Buffer.alloc(0))];
  return {
    name: 'mapa.png',
    mimeType: 'image/png',
    buffer: Buffer.concat([Buffer.from('89504e470d0a1a0a', 'hex'), ...parts]),
  };
}

browserTest(
  'a GM paints a map over a picture, keeps it, and no other table loads the map’s code',
  async (stagehand) => {
    const { gm, open } = await openDuel(stagehand);
    const player = await open('ana');
    const mapParts = () =>
      player.evaluate(
        () => performance.getEntriesByType('resource').filter(({ name }) => /\/(LiveMap|Map\w*)-/.test(name)).length,
      );
    await button(actions(player), 'Atacar').waitFor();
    await doneLoading(player);
    expect(await mapParts()).toBe(0);

    const page = await open('gm', smallPhone);
    await button(page, 'Menu').tap();
    await button(dialog(page), 'Mapas').tap();
    await button(dialog(page), 'Boate').waitFor();
    await inspect(page, 'maps');
    await page
      .getByLabel('Usar uma imagem minha')
      .setInputFiles({ ...picture(8, 8), buffer: Buffer.from('no picture') });
    await page.getByText('Não deu para ler essa imagem').last().waitFor();
    await page.getByLabel('Usar uma imagem minha').setInputFiles(picture(3000, 2400));
    await dialog(page).getByRole('spinbutton', { name: 'Colunas' }).fill('10');
    await inspect(page, 'map-picture');
    await button(dialog(page), 'Usar e pintar as paredes').tap();
    await button(page, 'Parede').waitFor();
    const rows = () => gm.view.fight.map?.rows ?? [];
    await gm.until(() => rows().length === 8);
    await board(player).locator('img').waitFor();
    expect(
      await board(player)
        .locator('img')
        .evaluate((image: HTMLImageElement) => image.decode().then(() => image.naturalWidth)),
    ).toBe(2048);
    expect(await mapParts()).toBeGreaterThan(0);

    await touch(page, [[await pointOf(page, [2, 1])], [await pointOf(page, [7, 1])]]);
    await gm.until(() => rows()[1] === '..######..');
    await button(page, 'Porta').tap();
    await tapSquare(page, [4, 1]);
    await gm.until(() => rows()[1] === '..##+###..');
    await inspect(page, 'map-painting');
    for (const row of ['..######..', '..........']) {
      await button(page, 'Desfazer no mapa').tap();
      await gm.until(() => rows()[1] === row);
    }

    await button(page, 'Posições').tap();
    await tapSquare(page, gm.view.fight.fighters[gm.view.fight.order[0]].at as Square);
    await tapSquare(page, [3, 6]);
    await button(page, 'Pôr aqui').tap();
    expect((await gm.event('placed')).at).toEqual([3, 6]);

    await button(page, 'Mapas').tap();
    await dialog(page).getByText('Guardar este mapa').tap();
    await dialog(page).getByLabel('Nome').fill('Clareira');
    await button(dialog(page), /^Guardar/).tap();
    await button(page, 'Mapas').tap();
    await button(dialog(page), 'Tirar o mapa').tap();
    await board(player).waitFor({ state: 'detached' });
    await button(page, 'Menu').tap();
    await button(dialog(page), 'Mapas').tap();
    await button(dialog(page), 'Clareira').tap();
    await board(player).locator('img').waitFor();
  },
);

browserTest('both examples open on their maps, and a mouse drags a token', async ({ visit }) => {
  for (const [name, example, device] of [
    ['d20', 'Emboscada', laptop],
    ['d6', 'Tiroteio', laptop],
    ['d6', 'Tiroteio', phone],
  ] as const) {
    const page = await visit('/', device);
    await openExample(page, example);
    await board(page).waitFor();
    await inspect(page, `map-example-${name}`);
    if (name === 'd20') {
      const [from, to] = [await pointOf(page, [3, 6]), await pointOf(page, [1, 1])];
      await page.mouse.move(from.x, from.y);
      await page.mouse.down();
      await page.mouse.move(to.x, to.y, { steps: 4 });
      await page.mouse.up();
      await page.getByText('O mestre muda Okro de lugar').first().waitFor();
    }
    await button(page, 'Rolar iniciativa e começar').click();
    await button(actions(page), 'Mover').waitFor();
    await inspect(page, `map-example-${name}-turn`);
    await button(actions(page), 'Atacar').click();
    await actions(page).getByRole('combobox', { name: 'Alvo' }).waitFor();
    await inspect(page, `map-example-${name}-aim`);
  }
});
