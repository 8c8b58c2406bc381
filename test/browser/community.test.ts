import { readdirSync, readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { beat, challenge, found, surrender } from '../community/support.ts';
import { duel } from '../server/support.ts';
import { browserTest, button, dialog, doneLoading } from '../support/browser.ts';
import { confirmed, countTaps, fromMenu, link, open, region, tab } from './community.ts';
import { forgetLostConnections, stage } from './group.ts';
import { smallPhone } from './inspect.ts';

browserTest('joining, challenging, accepting and watching keep to their taps', async (stagehand) => {
  const { invited, visitor, ana, bia, founder } = await found(stagehand.server, 3);
  const newcomer = await open(stagehand, invited);
  await newcomer.getByLabel('Seu nome').fill('Zé');
  const joining = await countTaps(newcomer);
  await button(newcomer, 'Entrar na comunidade').click();
  await newcomer.getByText('Você: Zé').waitFor();
  await newcomer.getByText('Guarde o seu link pessoal').waitFor();
  expect([joining(), new URL(newcomer.url()).hash]).toEqual([1, '']);
  // The invitation, even mangled, leads back to the membership that it bought.
  await newcomer.goto(`${stagehand.origin}/c/${invited.community}%23${invited.key}?fbclid=x`);
  await newcomer.getByText('Você: Zé').waitFor();

  // With two characters there is one more choice to make.
  await founder.approve(await ana.do({ type: 'saveCharacter', name: 'Zero', sheet: {} }));
  const [first, second, watcher] = await Promise.all([ana, bia, visitor].map((each) => open(stagehand, each)));
  const challenging = await countTaps(first);
  await button(first, 'Desafiar alguém').click();
  await dialog(first).getByRole('radio', { name: 'Zero' }).click();
  await dialog(first).getByRole('radio', { name: 'Mira' }).click();
  await button(first, 'Desafiar Mira com Zero').click();
  await first.getByText('Zero desafiou Mira').waitFor();
  expect(challenging()).toBe(4);

  const accepting = await countTaps(second);
  await button(second, 'Aceitar').click();
  await stage(second).waitFor();
  const [table] = (await bia.front()).you?.tables ?? [];
  expect([accepting(), second.url()]).toEqual([1, `${stagehand.origin}/t/${table.id}`]);
  expect(await second.evaluate((id) => sessionStorage.getItem(`rodada:key:${id}`), table.id)).toContain(bia.key);

  const watching = await countTaps(watcher);
  await link(watcher, 'Assistir: Zero × Mira').click();
  await watcher.waitForURL(`**/t/${table.id}`);
  await watcher.getByText('Mira').first().waitFor();
  expect(watching()).toBe(1);

  // A link that can be copied holds no member's key, and the bare address still finds the seat.
  await link(first, 'Jogar: Zero × Mira').waitFor();
  expect(await first.content()).not.toContain(ana.key);
  await first.goto(`${stagehand.origin}/t/${table.id}`);
  await stage(first).waitFor();
  expect(await first.evaluate((id) => sessionStorage.getItem(`rodada:key:${id}`), table.id)).toContain(ana.key);
});

browserTest(
  'a tournament of eight takes 11 taps, and a referee decides, corrects and cancels it',
  async (stagehand) => {
    const { founder, members, admit } = await found(stagehand.server, 8);
    const page = await open(stagehand, founder);
    const taps = await countTaps(page);
    await tab(page, 'Torneios').click();
    await button(page, 'Novo torneio').click();
    for (let index = 0; index < 4; index += 1) await dialog(page).getByRole('checkbox').nth(index).click();
    // What is picked outlasts a change in the community.
    await admit('Zé', 'Zumbi');
    await dialog(page).getByRole('checkbox', { name: 'Zumbi' }).waitFor();
    for (let index = 4; index < 8; index += 1) await dialog(page).getByRole('checkbox').nth(index).click();
    await button(page, 'Começar com 8').click();
    await expect.poll(() => link(page, /em andamento/).count()).toBe(4);
    expect(taps()).toBe(11);
    for (const member of members) expect((await member.front()).you?.tables).toMatchObject([{ seat: 'player' }]);

    await button(page, 'Decidir a luta: Doutor × Vera').click();
    await dialog(page).getByRole('radio', { name: 'Vera' }).click();
    await button(page, 'Dar a vitória a Vera').click();
    await page.getByText('por W.O.').waitFor();
    await button(page, 'Decidir a luta: Doutor × Vera').click();
    await button(page, 'Dar a vitória a Doutor').click();
    await button(page, 'Exportar').click();
    await expect.poll(() => page.getByLabel('Prévia').inputValue()).toContain('[b]Doutor[/b] venceu Vera por W.O.');
    await page.keyboard.press('Escape');
    await confirmed(page, button(page, 'Cancelar o torneio'), 'Cancelar o torneio');
    await page.getByText('Torneio cancelado').waitFor();
    expect((await founder.front()).duels.items).toEqual([]);

    // What is picked outlasts a reload, and one who retires meanwhile is named, and can be taken out.
    await tab(page, 'Torneios').click();
    await button(page, 'Novo torneio').click();
    const pick = (name: string) => dialog(page).getByRole('checkbox', { name }).click();
    for (const name of ['Kael', 'Mira', 'Lobo']) await pick(name);
    await founder.do({ type: 'retireCharacter', character: members[0].character });
    await page.reload();
    await button(page, 'Novo torneio').click();
    await button(page, 'Começar com 3').click();
    await dialog(page).getByText('Kael se aposentou').waitFor();
    await pick('Kael');
    await button(page, 'Começar com 2').click();
    await link(page, /em andamento: Mira × Lobo/).waitFor();
    forgetLostConnections(stagehand.errors);
  },
);

browserTest('the builder explains an attribute, with the house’s rules a tap further', async (stagehand) => {
  const { founder, admit } = await found(stagehand.server, 0);
  const entry = { kind: 'condition', name: 'Ressaca', modifiers: [], damagePerTurn: 1 };
  await founder.do({ type: 'editCompendium', edit: { put: [{ entry }] } });
  const page = await open(stagehand, await admit('Zé'));
  await button(page, 'Novo personagem').click();
  await button(page, 'Montar a ficha').click();
  await button(dialog(page), /^Força/).evaluate((each: HTMLElement) => [each.click(), each.click()]);
  await button(page, 'Ver todas as regras').click();
  await dialog(page).getByText('Ressaca').first().waitFor({ state: 'attached' });
  expect(await page.getByRole('dialog', { name: /Força|FOR/ }).count()).toBe(1);
});

browserTest('tabs have addresses, and lists page and search', async (stagehand) => {
  const { ana, admit } = await found(stagehand.server, 2);
  for (let count = 10; count < 55; count += 1) await admit(`Novato ${count}`);
  const page = await open(stagehand, ana);
  await tab(page, 'Torneios').click();
  await tab(page, 'Membros').click();
  await button(page, 'Menu').click();
  await dialog(page).waitFor();
  await page.goBack();
  await dialog(page).waitFor({ state: 'detached' });
  await page.goBack();
  await page.getByText('Nenhum torneio ainda').waitFor();
  await page.goForward();
  await page.getByText('Novato 10').waitFor();
  await page.reload();
  await button(page, 'Próxima página').click();
  await page.getByText('Novato 54').waitFor();
  await page.getByLabel('Buscar membro').fill('bi');
  await expect.poll(() => page.getByRole('listitem').allInnerTexts()).toEqual([expect.stringMatching(/^Bia/)]);
  await admit('Bianca');
  await page.getByText('Bianca').waitFor();
  expect(await page.getByLabel('Buscar membro').inputValue()).toBe('bi');
});

browserTest('a tap whose answer was lost takes effect once, and being offline shows', async (stagehand) => {
  const { ana } = await found(stagehand.server, 2);
  const page = await open(stagehand, ana);
  const ids: string[] = [];
  let isLosing = true;
  await page.route('**/commands', async (route) => {
    const body = route.request().postDataJSON();
    ids.push(body.id);
    if (!isLosing) return route.continue();
    await ana.send(body);
    await route.abort();
  });
  await button(page, 'Desafiar alguém').click();
  await dialog(page).getByRole('radio', { name: 'Mira' }).click();
  await button(page, 'Desafiar Mira com Kael').evaluate((each: HTMLElement) => [each.click(), each.click()]);
  await dialog(page).locator('.refused').waitFor();
  isLosing = false;
  await button(page, 'Desafiar Mira com Kael').click();
  await page.getByText('Desafio enviado').waitFor();
  expect(ids).toEqual([ids[0], ids[0]]);
  expect(ids[0].length).toBeGreaterThanOrEqual(16);

  await page.context().setOffline(true);
  await page.getByText('Sem conexão').waitFor();
  await page.context().setOffline(false);
  await page.getByText('Sem conexão').waitFor({ state: 'detached' });

  // The new link never arrives, and the old one is dead by then.
  isLosing = true;
  await fromMenu(page, 'Meu perfil');
  await confirmed(page, button(page, 'Trocar o meu link'), 'Trocar o meu link');
  await expect.poll(async () => (await stagehand.server.get(ana.path, ana.key)).status).toBe(401);
  isLosing = false;
  await page.reload();
  await page.getByText('Você: Ana').waitFor();
  forgetLostConnections(stagehand.errors);
});

browserTest('the founder manages members and links, and moves the community by its file', async (stagehand) => {
  const { founder, ana, bia } = await found(stagehand.server, 2);
  await beat(ana, bia);
  const [page, anas, bias] = await Promise.all(
    [founder, ana, bia].map((each) => open(stagehand, each, smallPhone, '?page=members')),
  );
  await button(page, 'Gerenciar: Ana').click();
  await button(page, 'Nomear árbitro').click();
  await button(anas, 'Convidar').waitFor();

  await fromMenu(anas, 'Meu perfil');
  await confirmed(anas, button(anas, 'Trocar o meu link'), 'Trocar o meu link');
  const own = await anas.getByRole('textbox', { name: 'Meu link pessoal' }).inputValue();
  expect(own).not.toContain(ana.key);
  await anas.reload();
  await anas.getByText('Você: Ana').waitFor();

  await button(page, 'Gerenciar: Bia').click();
  await confirmed(page, button(page, 'Trocar o link pessoal'), 'Trocar o link pessoal');
  const fresh = await page.getByRole('textbox', { name: 'Novo link de Bia' }).inputValue();
  await bias.getByLabel('Cole o seu link pessoal').fill(fresh);
  await button(bias, 'Entrar com este link').click();
  await fromMenu(bias, 'Meu perfil');
  await confirmed(bias, button(bias, 'Sair da comunidade'), 'Sair da comunidade');
  await button(bias, 'Fundar uma comunidade').waitFor();

  await page.reload();
  await fromMenu(page, 'Ajustes da comunidade');
  await page.getByLabel('Nome da comunidade').fill('Superfície');
  await button(dialog(page), 'Salvar').click();
  await anas.getByRole('heading', { name: 'Superfície' }).waitFor();
  const [file] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Baixar o arquivo da comunidade').click(),
  ]);
  await confirmed(page, button(page, 'Apagar a comunidade'), 'Apagar a comunidade');
  await anas.getByText('Não dá para abrir esta comunidade').waitFor();

  await button(page, 'Fundar uma comunidade').click();
  await dialog(page)
    .getByLabel('Abrir o arquivo de uma comunidade')
    .setInputFiles(await file.path());
  await region(page, 'Últimos resultados').getByText('Kael venceu Mira').waitFor();
  await fromMenu(page, 'Convidar');
  const moved = await stagehand.visit(await page.getByRole('textbox', { name: 'Convite' }).inputValue(), smallPhone);
  await moved.getByText('Já sou membro').click();
  await moved.getByLabel('Cole o seu link pessoal').fill(own.replace(stagehand.origin, 'https://antigo.example'));
  await button(moved, 'Entrar com este link').click();
  await moved.getByText('Você: Ana').waitFor();
  await link(moved, 'Rodada').click();
  await region(moved, 'Suas comunidades').getByRole('link', { name: 'Superfície' }).click();
  await moved.getByText('Você: Ana').waitFor();
  forgetLostConnections(stagehand.errors);
});

browserTest('members open tables and sit at them, and a referee sets defaults and annuls', async (stagehand) => {
  const { founder, ana, bia, caio } = await found(stagehand.server, 3);
  const [referee, host, guest] = await Promise.all([founder, ana, caio].map((each) => open(stagehand, each)));
  await button(host, 'Abrir mesa').click();
  await host.getByLabel('Nome da mesa').fill('Bar do Zé');
  await dialog(host).getByRole('checkbox', { name: 'Bia' }).click();
  await button(dialog(host), 'Abrir mesa').click();
  await stage(host).waitFor();
  await button(guest, 'Sentar').click();
  await stage(guest).waitFor();
  await guest.goBack();
  await confirmed(guest, button(guest, 'Sair da mesa'), 'Sair da mesa');
  await button(guest, 'Sentar').waitFor();
  await host.goto(`${stagehand.origin}/c/${ana.community}`);
  await button(host, 'Lugares').click();
  await confirmed(host, button(host, 'Tirar Bia da mesa'), 'Tirar Bia da mesa');
  await button(host, 'Chamar Caio').click();
  await guest.getByText('Mestre: Ana. Com Caio.').waitFor();
  await confirmed(host, button(host, 'Apagar a mesa'), 'Apagar a mesa');
  await guest.getByText('Bar do Zé').waitFor({ state: 'detached' });

  await tab(referee, 'Regras da casa').click();
  await referee.getByLabel('Tempo por decisão nos duelos').selectOption('3600');
  await referee.getByText('A plateia pode conversar nos duelos').click();
  await founder.do({ type: 'configure', revision: 0, defaults: { options: {}, timer: 60 } });
  await button(region(referee, 'Padrões das mesas'), 'Salvar').click();
  await referee.getByText('Alguém mudou isso').waitFor();
  await button(region(referee, 'Padrões das mesas'), 'Salvar').click();
  await expect.poll(async () => (await founder.front()).defaults).toMatchObject({ timer: 3600, audienceChat: true });

  const ended = await challenge(caio, bia);
  await surrender(await bia.sit(ended), await caio.sit(ended));
  await guest.getByText('Lobo × Mira acabou: confirme o resultado').waitFor();
  await tab(referee, 'Agora').click();
  await link(referee, 'Ver tudo: Em andamento').click();
  await confirmed(referee, button(referee, 'Anular o duelo: Lobo × Mira'), 'Anular o duelo');
  await tab(referee, 'Agora').click();
  await guest.getByText('Nenhum duelo agora').waitFor();

  const table = await beat(ana, bia);
  await link(guest, 'rever: Kael × Mira').click();
  await guest.waitForURL(new RegExp(`/t/${table}\\?at=\\d+$`));
  await guest.getByRole('slider').waitFor();
  await link(referee, 'Ver tudo: Últimos resultados').click();
  await confirmed(referee, button(referee, 'Anular o duelo: Kael × Mira'), 'Anular o duelo');
  await referee.getByText('· anulado').waitFor();
  expect(await founder.ranking()).toEqual([]);
  await guest.getByRole('slider').press('End');
  await region(guest, 'Resumo da luta').getByText('Duelo anulado').waitFor();
  await guest.goBack();
  await guest.getByText('· anulado').waitFor();

  const { invitation } = await founder.read('/links');
  await tab(referee, 'Membros').click();
  await button(referee, 'Gerenciar: Ana').click();
  await confirmed(referee, button(referee, 'Remover da comunidade'), 'Remover da comunidade');
  await referee.getByText('O convite mudou').waitFor();
  expect((await founder.read('/links')).invitation).not.toBe(invitation);
  forgetLostConnections(stagehand.errors);
});

browserTest(
  'a lone table loads nothing of a community, and the home page only its entry',
  async ({ server, visit, origin }) => {
    const assets = new URL('../../dist/client/assets/', import.meta.url);
    const holding = (marks: RegExp) =>
      readdirSync(assets).filter(
        (file) => /\.(js|css)$/.test(file) && marks.test(readFileSync(new URL(file, assets), 'utf8')),
      );
    const ofPage = holding(/community\.(tab|challenge|link|list|member)|\.community |bracket\.round|news\.champion/);
    const ofEntry = holding(/home\.found|\/communities\//);
    expect(Math.min(ofPage.length, ofEntry.length)).toBeGreaterThan(3);

    const { table, keys } = await duel(server);
    const page = await visit(`/t/${table.id}#${keys.gm}`);
    const loaded = async () => {
      await doneLoading(page);
      return page.evaluate(() =>
        performance.getEntriesByType('resource').map(({ name }) => name.split('/').at(-1) ?? ''),
      );
    };
    await stage(page).waitFor();
    expect((await loaded()).filter((file) => [...ofPage, ...ofEntry].includes(file))).toEqual([]);
    await page.goto(origin);
    await button(page, 'Fundar uma comunidade').waitFor();
    const atHome = await loaded();
    expect(atHome.filter((file) => ofPage.includes(file))).toEqual([]);
    expect(atHome.filter((file) => ofEntry.includes(file))).not.toEqual([]);
  },
);
