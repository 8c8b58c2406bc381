import { expect, test } from 'vitest';
import { put, standIns, subscribe } from '../outbox/support.ts';
import { beat, challenge, foundHere, openPage, type Person } from './support.ts';

async function listening() {
  const { discord, push, origins } = await standIns();
  const community = await foundHere(2, { outboundAllow: origins });
  const { server, founder, ana, bia, sent } = community;
  const device = (person: Person, name: string) => subscribe(server, person.path, person.key, push, name);
  await Promise.all([device(founder, 'founder'), device(ana, 'ana'), device(bia, 'bia')]);
  await put(server, `${founder.path}/discord`, founder.key, { url: discord.webhook(), locale: 'en' });
  await put(server, `${bia.path}/discord/user`, bia.key, { user: '222222222222222222' });
  const news = () =>
    sent().then(() =>
      push.taken
        .splice(0)
        .map(({ device: name, notice }) => `${name}: ${notice.title}`)
        .sort(),
    );
  return { ...community, discord, push, device, news };
}

test('a challenge, an approval and a bout reach those whom they concern, by push and on Discord', async () => {
  const { server, id, founder, ana, bia, discord, news } = await listening();
  const draft = await ana.do({ type: 'saveCharacter', name: '@everyone *Nix*', sheet: {} });
  expect(await news()).toEqual(['founder: The sheet of @everyone *Nix* waits for approval']);
  await founder.approve(draft);
  expect(await news()).toEqual(['ana: The sheet of @everyone *Nix* is approved']);
  await ana.do({ type: 'challenge', character: ana.character, opponent: bia.character });
  expect(await news()).toEqual(['bia: Kael challenges Mira']);

  const cup = await founder.do({ type: 'startTournament', name: 'Cup', characters: [ana.character, bia.character] });
  const told = await news();
  expect(told.filter((line) => line.includes('Cup'))).toEqual([
    'ana: Cup: time for Kael × Mira',
    'bia: Cup: time for Kael × Mira',
  ]);
  // Neither has opened the table, which tells whoever goes first all the same.
  expect(told.filter((line) => line.endsWith('Your move'))).toHaveLength(1);
  await beat(bia, ana, (await founder.bouts(cup))[0].table?.id);
  expect(await news()).toContain('bia: Mira wins Cup');

  expect(discord.text.split('\n').filter((line) => line !== `-# <${server.url}/c/${id}>`)).toEqual([
    'This channel now follows **Submundo** on Rodada.',
    'The sheet of **@\u200beveryone \\*Nix\\*** is approved',
    '**Kael** challenges **Mira** <@222222222222222222>',
    'Cup: time for **Kael** × **Mira** <@222222222222222222>',
    '**Mira** beat **Kael**',
    '**Mira** wins Cup <@222222222222222222>',
  ]);
  expect(discord.taken.flatMap(({ pinged }) => pinged)).toHaveLength(3);
});

test('a referee’s rulings reach the players and Discord', async () => {
  const { founder, ana, bia, discord, news } = await listening();
  const heard = async (command: object, words: string) => {
    await founder.do(command);
    const told = (await news()).filter((line) => line.includes(words));
    return [...told.map((line) => line.split(':')[0]), discord.text.replaceAll('**', '').includes(words)];
  };
  const start = () => founder.do({ type: 'startTournament', name: 'Cup', characters: [ana.character, bia.character] });
  const award = { type: 'decideBout', tournament: await start(), bout: 0, revision: 1, winner: bia.character };
  const everyone = ['ana', 'bia', true];
  expect(await heard(award, 'gave Mira the win over Kael')).toEqual(everyone);
  expect(await heard({ type: 'cancelTournament', tournament: await start() }, 'cancelled: Cup')).toEqual(everyone);
  const secret = await challenge(ana, bia, { private: true });
  expect(await heard({ type: 'annul', table: secret }, 'annulled the duel')).toEqual(['ana', 'bia', false]);
  expect(await heard({ type: 'annul', table: await beat(ana, bia) }, 'annulled the duel')).toEqual(everyone);
});

test('a private duel stays off Discord, and a replaced link ends its devices here and at its tables', async () => {
  const { server, founder, ana, bia, discord, news } = await listening();
  await beat(ana, bia, await challenge(ana, bia, { private: true }));
  const table = await challenge(ana, bia, { private: true });
  await founder.do({ type: 'replaceLink', holder: bia.id });
  await news();
  const { store } = server.running.services;
  const kept = [...(await store.contacts(founder.community)), ...(await store.contacts(table))];
  expect([discord.taken.length, kept.map(({ kind }) => kind).sort()]).toEqual([1, ['discord', 'push', 'push', 'push']]);
});

test('open pages are told of a change, and a wrong key is not let in', async () => {
  const { server, id, visitor, ana } = await foundHere();
  const [page, stranger] = [visitor.key, 'wrongKey'].map((key) => openPage(server.url, id, key));
  await page.changed();
  await Promise.all([page.changed(), ana.do({ type: 'rename', name: 'Aninha' })]);
  expect(await stranger.refused).toBe('bad-community-key');
});
