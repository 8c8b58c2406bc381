import { expect } from 'vitest';
import { browserTest, button, dialog, laptop } from '../support/browser.ts';
import { join, openTab } from './group.ts';
import { inspect, smallPhone } from './inspect.ts';

const sheet = {
  hp: 9,
  extraAttributes: [
    { name: 'Int', value: 3 },
    { name: 'Sorte', value: 1 },
  ],
  skills: [
    { name: 'Investigação', rank: 2 },
    { name: 'Jogo', rank: 1, attribute: 'Sorte' },
  ],
};

for (const device of [smallPhone, laptop])
  browserTest(`a sheet gains a kit, and is given more meanwhile, at ${device.viewport.width} px`, async (stagehand) => {
    const fighters = [{ name: 'Huu', side: 'A', sheet, claimable: true }];
    const table = await stagehand.server.createTable({ ruleset: 'space-d20', fighters });
    const gm = await stagehand.server.connect(table, table.keys.gm);
    const page = await join(stagehand, `/t/${table.id}#${table.keys.player}`, 'Ana', device);
    const group = (name: string) => dialog(page).getByRole('group', { name, exact: true });
    async function edit() {
      await openTab(page, 'Fichas');
      await button(page, 'Editar ficha').click();
    }
    await button(page, 'Jogar com Huu').click();
    await edit();

    await group('Perícia 1').getByLabel('Atributo').selectOption('Int');
    for (const name of ['', 'Sorte', 'Inteligência']) await group('Outro atributo 1').getByLabel('Nome').fill(name);
    await button(dialog(page), 'Remover: Outro atributo 2').click();
    await group('Perícia 1').getByText('Inteligência: d20+').scrollIntoViewIfNeeded();
    await inspect(page, 'kit-skills');

    const money = dialog(page).getByLabel('Dinheiro', { exact: true });
    expect(await money.isVisible()).toBe(false);
    await dialog(page).getByText('Pertences, dinheiro e experiência').click();
    await money.fill('12,5');
    await dialog(page).getByText('Use um número inteiro').waitFor();
    await money.fill('');
    await money.pressSequentially('1.000');
    await button(dialog(page), 'Adicionar: Pertence').click();
    await page.keyboard.type('lanterna');
    await group('Pertence 1').getByLabel('Quantidade', { exact: true }).fill('2');

    await page.reload();
    await edit();
    const experience = dialog(page).getByLabel('Experiência', { exact: true });
    await experience.pressSequentially('12');
    const proficiencies = [{ name: 'rifle', proficiency: 2 }];
    const given = { ...sheet, money: 500, belongings: [{ name: 'corda' }], proficiencies };
    await gm.do({ type: 'editFighter', fighter: 'f1', name: 'Huu', sheet: given });
    await group('Pertence 2').waitFor();
    await page.keyboard.type('0');
    expect(await money.inputValue()).toBe('1500');
    await inspect(page, 'kit-builder');
    await button(dialog(page), 'Salvar').click();

    await page.getByText('Dinheiro 1.500', { exact: true }).scrollIntoViewIfNeeded();
    await inspect(page, 'kit-sheet');
    await gm.until(({ view }) => view.fight.fighters.f1.sheet.experience === 120);
    const { belongings, skills } = gm.view.fight.fighters.f1.sheet;
    expect(gm.view.fight.fighters.f1.sheet.proficiencies).toEqual(proficiencies);
    expect(belongings).toEqual([{ name: 'corda' }, { name: 'lanterna', count: 2 }]);
    expect(skills).toEqual([
      { name: 'Investigação', rank: 2, attribute: 'Inteligência' },
      { name: 'Jogo', rank: 1 },
    ]);
  });
