import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { browserTest, button, dialog, laptop, phone, screenshot, type Stagehand } from '../support/browser.ts';
import { actions, join, openTab, stage } from './group.ts';
import { inspect } from './inspect.ts';

const narrow = { ...phone, viewport: { width: 360, height: 740 } };

const field = (within: Pick<Page, 'getByLabel'>, label: string) => within.getByLabel(label, { exact: true });
const group = (page: Page, name: string) => dialog(page).getByRole('group', { name, exact: true });
const rolls = (page: Page) => page.getByRole('region', { name: 'Rolagens desta ficha' }).innerText();
const overflow = (page: Page) =>
  dialog(page)
    .locator('.body')
    .evaluate((body) => body.scrollWidth - body.clientWidth);

async function openBuilder(page: Page) {
  await button(page, 'Trazer meu personagem').first().click();
  await button(dialog(page), 'Criar ficha').click();
  await page.getByRole('dialog', { name: 'Nova ficha' }).waitFor();
}

async function add(page: Page, noun: string, fields: Record<string, string>) {
  await button(dialog(page), `Adicionar: ${noun}`).click();
  const entry = dialog(page)
    .getByRole('group', { name: new RegExp(`^${noun} \\d`) })
    .last();
  for (const [label, value] of Object.entries(fields)) await field(entry, label).fill(value);
  return entry;
}

async function save(page: Page) {
  await button(dialog(page), 'Salvar').click();
  await expect.poll(() => page.getByRole('dialog').count()).toBe(0);
}

/** A player with the builder open, at a table where a bot GM keeps a dummy to hit. */
async function seat(stagehand: Stagehand, ruleset: string, sheet: object, device = narrow) {
  const table = await stagehand.server.createTable({ ruleset, fighters: [{ name: 'Boneco', sheet }] });
  const gm = await stagehand.server.connect(table, table.keys.gm);
  const page = await join(stagehand, `/t/${table.id}#${table.keys.player}`, 'Ana', device);
  await openBuilder(page);
  const built = async () => {
    await gm.until(({ view }) => view.fight.order.length === 2);
    return gm.view.fight.fighters[gm.view.fight.order[1]];
  };
  const start = () => gm.do({ type: 'start', initiative: 'agreed', order: gm.view.fight.order.toReversed() });
  return { gm, page, built, start };
}

browserTest('a player builds a Sons of Freedom character on a phone, and fights with it', async (stagehand) => {
  const { gm, page, built, start } = await seat(stagehand, 'sons-of-freedom', {});
  await button(dialog(page), 'Salvar').click();
  await dialog(page).getByText('Preencha este campo.').waitFor();
  await field(dialog(page), 'Nome').fill('Nina');
  await field(page, 'Verde').check();

  await field(page, 'Força').fill('5');
  await page.getByText(/21 de 20 pontos\s+· 1 a mais/).waitFor();
  expect(await rolls(page)).toMatch(/Gastou 21 pontos[^]*Soco: d6\+5/);
  await screenshot(page, 'builder-d6-top');
  await button(page, 'Diminuir: Carisma').click();
  await field(page, 'Nome da ocupação').fill('soldada');
  await field(page, 'Ajuste de RES').fill('4');
  await page.getByText('Braços').first().click();
  await page.getByLabel(/Super força \(braços\)\s+\+2 ao atacar com soco/).check();
  expect(await rolls(page)).toMatch(/^Soco: d6\+7\s+Chute: d6\+5\s+Esquiva: d6\+4\s+Absorção: d6\+8/);
  await page.getByLabel(/Proteção de aço/).check();
  expect(await rolls(page)).toMatch(/Mais de um implante nos braços[^]*com os braços: d6\+10/);
  await screenshot(page, 'builder-d6-implants');

  const weapon = await add(page, 'Arma', { 'Nome (opcional)': 'Chicote', Quantidade: '3' });
  await field(weapon, 'Tipo').selectOption({ label: 'Arma especial' });
  await field(weapon, 'Bônus de ataque').fill('3');
  await field(weapon, 'Arremessável').uncheck();
  await field(weapon, 'Dá choque').check();
  expect(await overflow(page)).toBe(0);
  await screenshot(page, 'builder-d6-weapon');

  await page.reload();
  await openBuilder(page);
  await page.getByText('Este é o rascunho').waitFor();
  expect(await rolls(page)).toContain('Chicote: d6+10');
  await save(page);
  expect(await built()).toMatchObject({
    name: 'Nina',
    colour: '#4cc37e',
    sheet: {
      occupation: 'soldada',
      attributes: { FOR: 5, CAR: 3 },
      implants: ['arm-strength', 'steel-arms'],
      weapons: [{ kind: 'custom', name: 'Chicote', count: 3, effects: { attack: 3, wounds: true, shocks: true } }],
    },
  });

  await start();
  await button(actions(page), 'Atacar').click();
  await button(dialog(page), 'Rolar ataque').click();
  await gm.until(({ prompt }) => prompt?.kind === 'defence');
  const attacked = gm.events.find((event) => event.type === 'attacked');
  expect(attacked?.roll.total).toBe(10 + (attacked?.roll.dice[0][1] ?? 0));
  await stage(page).getByText('+3 Chicote').waitFor();
});

browserTest('a player builds a Space d20 character on a phone, and fights with it', async (stagehand) => {
  const { gm, page, built, start } = await seat(stagehand, 'space-d20', { hp: 30 });
  const basics = {
    Espécie: 'Huu',
    Classe: 'engenheiro',
    Nível: '2',
    'Pontos de vida': '18',
    Força: '2',
    Destreza: '4',
  };
  await field(dialog(page), 'Nome').first().fill('Tuk');
  for (const [label, value] of Object.entries(basics)) await field(page, label).fill(value);
  await screenshot(page, 'builder-d20-top');
  await add(page, 'Outro atributo', { Nome: 'Astúcia', Valor: '3' });
  const skill = await add(page, 'Perícia', { Nome: 'atletismo' });
  const tests = 'Perícias em que o bônus sempre vale';
  await add(page, 'Vantagem', { Nome: 'Anfíbio', 'Bônus em testes': '2', [tests]: 'nadar, Atletismo' });
  expect(await skill.innerText()).toContain('Força: d20+7 · Destreza: d20+9 · Constituição: d20+5 · Astúcia: d20+8');
  await screenshot(page, 'builder-d20-talents');

  await field(group(page, 'Arma 1'), 'Proficiência').fill('2');
  await field(group(page, 'Arma 1'), 'Dano').fill('2d');
  await button(dialog(page), 'Salvar').click();
  await group(page, 'Arma 1').getByText('Diga quantos lados o dado tem').waitFor();
  await field(page, 'Tipo de armadura').selectOption({ label: 'Armadura média' });
  await field(page, 'Dano que segura').fill('4');
  await screenshot(page, 'builder-d20-gear');
  await field(group(page, 'Arma 1'), 'Dano').fill('2d6');

  const ability = await add(page, 'Habilidade ou item', { Nome: 'Ácido', Usos: '2', 'Dano (opcional)': '1d4' });
  await field(ability, 'Tipo').selectOption({ label: 'Habilidade' });
  await ability.getByRole('switch', { name: 'Deixa uma condição' }).click();
  await field(ability, 'Nome da condição').fill('corroído');
  await add(page, 'Modificador', { Valor: '-2' });
  expect(await rolls(page)).toMatch(/Só místicos[^]*Pistola: d20\+6\s+Reflexos: d20\+4\s+Fortitude: d20\+0/);
  expect(await overflow(page)).toBe(0);
  await screenshot(page, 'builder-d20-ability');
  await save(page);

  const condition = { name: 'corroído', modifiers: [{ on: 'any', value: -2 }], damagePerTurn: 0, turns: 1 };
  expect((await built()).sheet).toEqual({
    ...{ species: 'Huu', class: 'engenheiro', level: 2, hp: 18, speed: 20, initiativeBonus: 0 },
    attributes: { FOR: 2, DES: 4, CON: 0 },
    extraAttributes: [{ name: 'Astúcia', value: 3 }],
    skills: [{ name: 'atletismo', rank: 1 }],
    advantages: [{ name: 'Anfíbio', bonus: 2, tests: ['nadar', 'Atletismo'], speed: 0 }],
    weapons: [{ name: 'pistola', proficiency: 2, damage: '2d6' }],
    armour: { kind: 'medium', proficiency: 0, value: 4 },
    abilities: [{ name: 'Ácido', kind: 'ability', cost: 'standard', damage: '1d4', uses: 2, condition }],
  });

  await start();
  await button(actions(page), 'Atacar').click();
  await button(dialog(page), 'Rolar ataque').click();
  await gm.until(({ prompt }) => prompt?.kind === 'defence');
  const attacked = gm.events.find((event) => event.type === 'attacked');
  expect(attacked?.roll.total).toBe(6 + (attacked?.roll.dice[0][1] ?? 0));
});

for (const device of [narrow, { ...laptop, viewport: { width: 1440, height: 900 } }]) {
  browserTest(`range, blast and attack are built at ${device.viewport.width} px`, async (stagehand) => {
    const { page, built } = await seat(stagehand, 'space-d20', { hp: 30 }, device);
    await field(dialog(page), 'Nome').first().fill('Tuk');
    const pistol = group(page, 'Arma 1');
    await pistol.scrollIntoViewIfNeeded();
    expect(await field(pistol, 'Alcance').isVisible()).toBe(false);
    await inspect(page, 'builder-reach-plain');

    await pistol.locator('summary').click();
    await field(pistol, 'Alcance').selectOption({ label: 'Em metros' });
    await field(pistol, 'Metros').fill('');
    await field(pistol, 'Metros').fill('45');
    await field(pistol, 'Raio da área (m)').fill('500');
    await pistol.locator('summary').click();
    await button(dialog(page), 'Salvar').click();
    await field(pistol, 'Raio da área (m)').fill('3');
    expect(await pistol.locator('summary').innerText()).toBe('Alcance 45 m · área 3 m');

    const knife = await add(page, 'Arma', { Nome: 'faca' });
    await knife.locator('summary').click();
    await field(knife, 'Alcance').selectOption({ label: 'Corpo a corpo' });
    await inspect(page, 'builder-reach-weapons');

    const ability = await add(page, 'Habilidade ou item', { Nome: 'Granada', 'Dano (opcional)': '3d6' });
    await ability.locator('summary').click();
    await field(ability, 'Alcance').selectOption({ label: 'Em metros' });
    await field(ability, 'Alcance').selectOption({ label: 'Até onde enxerga' });
    await field(ability, 'Raio da área (m)').fill('4');
    await ability.getByRole('switch', { name: 'É um ataque' }).click();
    await inspect(page, 'builder-reach-ability');
    await save(page);

    const { weapons, abilities } = (await built()).sheet;
    expect(weapons).toMatchObject([{ range: 45, blast: 3 }, { range: 'melee' }]);
    expect(abilities).toEqual([
      { name: 'Granada', kind: 'item', cost: 'standard', damage: '3d6', attack: true, blast: 4 },
    ]);
    await openTab(page, 'Fichas');
    await page.getByText('→ 45 m · ✸ 3 m').first().scrollIntoViewIfNeeded();
    await screenshot(page, `builder-reach-sheet-${device.viewport.width}`);
  });
}
