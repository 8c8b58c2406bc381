import { expect } from 'vitest';
import { beat, challenge, found, type Person } from '../community/support.ts';
import { browserTest, button, dialog, laptop } from '../support/browser.ts';
import { link, open, tab } from './community.ts';
import { inspect, inspectDialog, smallPhone } from './inspect.ts';

const tallPhone = { ...smallPhone, viewport: { width: 360, height: 900 } };

/** Seven characters, partway through a tournament. */
async function busyCommunity(server: Parameters<typeof found>[0]) {
  const community = await found(server, 7);
  const { founder, members, ana, bia, caio } = community;
  await founder.do({ type: 'configure', revision: 0, name: 'Submundo de Prometheus' });
  const tournament = await founder.do({
    type: 'startTournament',
    name: 'Torneio de verão',
    characters: members.map(({ character }) => character),
  });
  const bouts = (await founder.bouts(tournament)).filter(({ table }) => table);
  for (const { table } of bouts.slice(1)) {
    const [winner, loser] = table?.sides?.map(({ member }) => members.find(({ id }) => id === member)) as Person[];
    await beat(winner, loser, table?.id);
  }
  await challenge(ana, bia);
  await caio.do({ type: 'challenge', character: caio.character, opponent: ana.character });
  const proposed = await ana.do({ type: 'saveCharacter', name: 'Ferrugem', sheet: {} });
  await ana.do({ type: 'openTable', name: 'Bar do Zé', guests: [bia.id] });
  return { ...community, tournament, proposed };
}

browserTest('a member’s tabs and dialogs fit a small phone, and the front page a laptop', async (stagehand) => {
  const { ana, invited } = await busyCommunity(stagehand.server);
  const wide = await open(stagehand, ana, { ...laptop, viewport: { width: 1440, height: 1100 } });
  await button(wide, 'Guardar').click();
  await inspectDialog(wide, 'community-own-link', 'Este link é só seu');
  await inspect(wide, 'community-now');
  await wide.close();
  await inspect(await open(stagehand, invited), 'community-join');
  const english = await stagehand.visit(`/c/${ana.community}#${ana.key}`, { ...tallPhone, locale: 'en-US' });
  await english.getByText('Under way').first().waitFor();
  await inspect(english, 'community-english');

  const page = await open(stagehand, ana, tallPhone);
  await inspect(page, 'community-now');
  await page.getByText('Mesas abertas').evaluate((each) => each.scrollIntoView({ block: 'center' }));
  await inspect(page, 'community-now-below');
  for (const [opener, name, text] of [
    ['Lugares', 'seats', 'Chamar Caio'],
    ['Exportar', 'post', 'Prévia'],
    ['Abrir mesa', 'new-table', 'Caio'],
    ['Desafiar alguém', 'challenge', 'Lobo'],
  ]) {
    await button(page, opener).click();
    await inspectDialog(page, `community-${name}`, text);
  }
  for (const [title, name] of [
    ['Classificação', 'ranking'],
    ['Últimos resultados', 'results'],
  ]) {
    await link(page, `Ver tudo: ${title}`).click();
    await page.getByRole('listitem').first().waitFor();
    await inspect(page, `community-${name}`);
    await page.goBack();
  }
  for (const [title, text] of [
    ['Personagens', 'Doutor'],
    ['Torneios', '7 personagens'],
    ['Regras da casa', 'Padrões das mesas'],
    ['Membros', 'Caio'],
  ]) {
    await tab(page, title).click();
    await page.getByText(text).first().waitFor();
    await inspect(page, `community-${title.split(' ')[0].toLowerCase()}`);
  }
  await button(page, 'Meu perfil').click();
  await inspectDialog(page, 'community-profile', 'Sair da comunidade');
});

browserTest('a founder’s screens fit a small phone, with a bracket of 64', async (stagehand) => {
  const { founder, ana, admit } = await found(stagehand.server, 1);
  const characters = [ana.character];
  for (let count = 1; count < 64; count += 1) {
    const name = count % 9 ? `Lutador ${count}` : `${count}${'W'.repeat(55)}`;
    characters.push((await admit(name, name)).character);
  }
  await founder.do({ type: 'startTournament', name: 'Grande torneio', characters });
  const page = await open(stagehand, founder, tallPhone);
  await link(page, 'Ver a chave inteira').click();
  await expect.poll(() => link(page, /● em andamento/).count()).toBe(32);
  await inspect(page, 'community-bracket');
  await button(page, /^Decidir a luta/)
    .first()
    .click();
  await inspectDialog(page, 'community-bout', 'Quem avança');
  for (let round = 1; round < 6; round += 1) await button(page, 'Próxima fase').click();
  await page.getByRole('heading', { name: 'Final', exact: true }).waitFor();
  await tab(page, 'Torneios').click();
  await button(page, 'Novo torneio').click();
  await inspectDialog(page, 'community-new-tournament', 'Lutador 11');
  await tab(page, 'Regras da casa').click();
  await inspect(page, 'community-defaults');
  await tab(page, 'Membros').click();
  await button(page, 'Gerenciar: Ana').click();
  await inspectDialog(page, 'community-member', 'Nomear árbitro');
  await button(page, 'Menu').click();
  for (const [opener, name, text] of [
    ['Convidar', 'links', 'Link público'],
    ['Avisos', 'alerts', 'webhook'],
    ['Ajustes da comunidade', 'settings', 'não vão nele'],
  ]) {
    await button(dialog(page), opener).click();
    await inspectDialog(page, `community-${name}`, text);
  }
  await inspectDialog(page, 'community-menu', 'Meu perfil');
  await link(page, 'Rodada').click();
  await page.getByText('Suas comunidades').waitFor();
  await inspect(page, 'community-home');
  await button(page, 'Fundar uma comunidade').click();
  await inspectDialog(page, 'community-founding', 'Nome da comunidade');
});
