import { io } from 'socket.io-client';
import { expect, onTestFinished } from 'vitest';
import type { CharacterPage, CreatedCommunity, FrontPage, TableCard, TournamentView } from '#shared/community/views.ts';
import { sturdy } from '../server/support.ts';
import { commandIds } from '../support/client.ts';
import { type Client, ManualClock, type Site, startTestServer } from '../support/server.ts';

let commandsSent = 0;
export const commandId = () => `${commandIds.prefix}-community-${(commandsSent += 1)}`;

/** Someone with a link to a community. */
export class Person {
  /** Their member id and their first character, once they have them. */
  id = '';
  character = '';

  constructor(
    public site: Site,
    readonly community: string,
    public key: string,
  ) {}

  get path() {
    return `/api/communities/${this.community}`;
  }

  async read<T = Record<string, unknown>>(route: string): Promise<T> {
    const { status, text, body } = await this.site.get(this.path + route, this.key);
    if (status !== 200) throw new Error(`${route} answered ${text}`);
    return body;
  }

  front() {
    return this.read<FrontPage>('');
  }

  send(command: object) {
    return this.site.request('POST', `${this.path}/commands`, { key: this.key, body: { id: commandId(), ...command } });
  }

  /** The code with which a command is refused, or `ok`. */
  async code(command: object): Promise<string> {
    return (await this.send(command)).body.code ?? 'ok';
  }

  /** Returns the id of what the command made. */
  async do(command: object): Promise<string> {
    const { status, text, body } = await this.send(command);
    if (status !== 200) throw new Error(`${JSON.stringify(command).slice(0, 200)} answered ${text}`);
    return body.made;
  }

  async approve(character: string) {
    const { revision } = await this.read<CharacterPage>(`/characters/${character}`);
    await this.do({ type: 'reviewCharacter', character, revision, approve: true });
  }

  sit(table: string) {
    return this.site.connect({ id: table }, this.key);
  }

  async bouts(tournament: string) {
    return (await this.read<TournamentView>(`/tournaments/${tournament}`)).rounds.flat();
  }

  /** Each as `name wins-losses`, the best first. */
  async ranking() {
    const { items } = await this.read<FrontPage['ranking']>('/lists/ranking');
    return items.map(({ name, standing }) => `${name} ${standing.wins}-${standing.losses}`);
  }

  /** Reports come by the outbox, so this asks until the table's card is as wanted. */
  async card(table: string, isWanted: (card: TableCard) => unknown = ({ now }) => now): Promise<TableCard> {
    let found: TableCard | undefined;
    await expect
      .poll(async () => {
        const { you, duels, tables, results } = await this.front();
        const cards = [
          ...(you?.tables ?? []),
          ...(you?.verdicts ?? []),
          ...duels.items,
          ...tables.items,
          ...results.items,
        ];
        return (found = cards.find((card) => card.id === table && isWanted(card)));
      })
      .toBeDefined();
    return found as TableCard;
  }
}

const heroes = ['Kael', 'Mira', 'Lobo', 'Iris', 'Sete', 'Nix', 'Doutor', 'Vera'];
const players = ['Ana', 'Bia', 'Caio', 'Duda', 'Edu', 'Fê', 'Gil', 'Hugo'];

/** A founder, a visitor and this many members, each with an approved character. */
export async function found(site: Site, count = 2, ruleset = 'sons-of-freedom') {
  const { body } = await site.request('POST', '/api/communities', { body: { name: 'Submundo', ruleset } });
  const { id, keys } = body as CreatedCommunity;
  const [founder, invited, visitor] = [keys.founder, keys.member, keys.visitor].map((key) => new Person(site, id, key));
  founder.id = 'm1';

  async function admit(name: string, hero?: string) {
    const joined = await site.request('POST', `${founder.path}/members`, { body: { key: invited.key, name } });
    const member = new Person(site, id, joined.body.key);
    member.id = (await member.front()).you?.id ?? '';
    if (!hero) return member;
    member.character = await member.do({
      type: 'saveCharacter',
      name: hero,
      sheet: ruleset === 'space-d20' ? { hp: 10 } : sturdy,
    });
    await founder.approve(member.character);
    return member;
  }
  const members: Person[] = [];
  for (let index = 0; index < count; index += 1) members.push(await admit(players[index], heroes[index]));
  const [ana, bia, caio, duda] = members;
  return { id, keys, founder, invited, visitor, members, ana, bia, caio, duda, admit };
}

/** The same, at a server of its own whose clock moves only when told. */
export async function foundHere(count?: number, config: object = {}) {
  const clock = new ManualClock();
  const server = await startTestServer({ clock, ...config });
  return { server, clock, sent: () => server.running.services.courier.settled(), ...(await found(server, count)) };
}

/** Returns the table of an accepted challenge. */
export async function challenge(from: Person, to: Person, more: object = {}) {
  const made = await from.do({ type: 'challenge', character: from.character, opponent: to.character, ...more });
  return to.do({ type: 'acceptChallenge', challenge: made });
}

export const fighterOf = ({ view, you }: Client) => Object.keys(view.owners).find((id) => view.owners[id] === you.seat);

export async function surrender(loser: Client, winner: Client) {
  await Promise.all([loser.settled(), winner.settled()]);
  if (loser.prompt.fighter !== fighterOf(loser)) await winner.do({ type: 'pass', prompt: winner.prompt.number });
  await loser.until(({ prompt }) => prompt?.fighter === fighterOf(loser));
  await loser.do({ type: 'surrender', prompt: loser.prompt.number });
  await winner.until(({ view }) => view.duel?.result);
}

export const confirm = (client: Client) =>
  client.do({ type: 'confirmResult', result: client.view.duel?.result?.number });

/** Plays a duel to a final result, and waits until the community has it. */
export async function beat(winner: Person, loser: Person, at?: string) {
  const table = at ?? (await challenge(winner, loser));
  const seats = await Promise.all([loser.sit(table), winner.sit(table)]);
  await surrender(seats[0], seats[1]);
  for (const seat of seats) await confirm(seat).then(() => seat.close());
  await expect.poll(async () => (await winner.front()).you?.tables.some(({ id }) => id === table)).toBe(false);
  return table;
}

/** The socket on which a community's page hears of changes. */
export function openPage(url: string, community: string, key: string) {
  const socket = io(`${url}/community`, { auth: { community, key }, transports: ['websocket'], forceNew: true });
  onTestFinished(() => void socket.close());
  return {
    changed: () => new Promise((resolve) => socket.once('changed', resolve)),
    refused: new Promise((resolve) =>
      socket.once('connect_error', (error) => resolve(Reflect.get(error, 'data')?.code)),
    ),
  };
}
