import { type Request, Router } from 'express';
import * as z from 'zod/mini';
import { read } from '#shared/base/fields.ts';
import { limits } from '#shared/base/limits.ts';
import { nameKey } from '#shared/base/names.ts';
import { orRefusal, refuse } from '#shared/base/refusal.ts';
import { isReferee } from '#shared/community/commands.ts';
import { decide } from '#shared/community/decide.ts';
import type { Part } from '#shared/community/draft.ts';
import { join } from '#shared/community/members.ts';
import { Pages } from '#shared/community/pages.ts';
import { recordId } from '#shared/community/records.ts';
import type { CommunityLinks, Done, PageItems } from '#shared/community/views.ts';
import { findRuleset } from '#shared/rulesets/registry.ts';
import { name } from '#shared/table/commands/schemas.ts';
import { backgroundTurn } from '../../fairness.ts';
import type { CommunityPass } from '../../gate.ts';
import type { Services } from '../../services.ts';
import { hashKey, isToken, keyForRequest, newKey } from '../../tables/keys.ts';
import { asFounder, asMember, bearerKey, inCommunity } from '../access.ts';
import { objectIn, textUpTo } from '../body.ts';

/** A new key derives from it, so it must be as hard to guess. */
const requestId = z.string().check(z.regex(/^[!-~]{16,64}$/));
const founding = z.object({ name, ruleset: z.string(), founder: z._default(name, 'Fundador') });
const joining = z.object({ name, id: z.optional(requestId) });
const replacing = z.object({ id: requestId, type: z.literal('replaceLink') });
const cursor = z.optional(z.string().check(z.maxLength(2_000), z.regex(/^\P{C}*$/u)));
const paging = z.object({ after: cursor, q: cursor });

const pageLength = 40;
const makesTables = ['openTable', 'acceptChallenge', 'startTournament'];
/** Whoever has filled a budget can still be sent away, and room can still be made. */
const needsNoRoom = ['removeMember', 'replaceLink', 'setRank', 'deleteTable'];

function partOf({ query }: Request): Part {
  const { after, q } = read(paging, query);
  return { after, startsWith: q && nameKey(q), limit: pageLength };
}

const idIn = (text: unknown): string => recordId.safeParse(text).data ?? refuse('gone');

export function communityRoutes(services: Services): Router {
  const { communities, tables, gate, clock, config, log } = services;
  const router = Router();
  const body = textUpTo(limits.sheetImportBytes);

  async function pagesFor(request: Request): Promise<{ pass: CommunityPass; pages: Pages }> {
    const pass = await inCommunity(services, request);
    // Every open page asks again after a change, and no roll must wait for them.
    await backgroundTurn(pass.id);
    return { pass, pages: new Pages(communities.store.reader(pass.id), pass) };
  }

  /** Whoever lost the answer to replacing their own link has only the old key, and the command's id, to ask again with. */
  async function keyThatReplaced(request: Request): Promise<string | undefined> {
    const [community, old] = [request.params.id, bearerKey(request)];
    // No key has been checked yet, so a large body is not worth parsing.
    if (request.body?.length > limits.messageBytes) return undefined;
    const id = replacing.safeParse(orRefusal(() => objectIn(request))).data?.id;
    if (!id || !isToken(community) || !isToken(old)) return undefined;
    const key = keyForRequest(old, id);
    if (await communities.callerOf(community, hashKey(old))) return undefined;
    return (await communities.callerOf(community, hashKey(key)))?.member && key;
  }

  router.post('/communities', textUpTo(limits.messageBytes), async (request, response) => {
    await gate.admitNewTable(request, bearerKey(request));
    const given = read(founding, objectIn(request));
    const rules = findRuleset(given.ruleset) ?? refuse('unknown-ruleset');
    await gate.countNewTable(request);
    response.status(201).json(await communities.found(rules, given.name, given.founder));
  });

  router.get('/communities/:id', async (request, response) => {
    const { pass, pages } = await pagesFor(request);
    const front = await pages.front(pass.id, clock.now());
    await Promise.all(front.duels.items.map(async ({ id, now }) => now && (now.watching = await tables.watching(id))));
    await communities.store
      .touch(pass.id, clock.now())
      .catch((error) => log.warn({ error }, 'could not record a visit'));
    response.json(front);
  });

  router.delete('/communities/:id', async (request, response) => {
    const { id, hash } = await asFounder(services, request);
    await communities.changeAs(id, hash, async ({ root, errands }) => {
      root.closed = true;
      errands.push({ type: 'dissolve' });
    });
    await communities.tablesFollow(id);
    response.status(204).end();
  });

  router.get('/communities/:id/lists/:list', async (request, response) => {
    const { pages } = await pagesFor(request);
    response.json(await pages.list(request.params.list as keyof PageItems, partOf(request)));
  });

  router.get('/communities/:id/characters/:character', async (request, response) => {
    const { pages } = await pagesFor(request);
    response.json(await pages.character(idIn(request.params.character), partOf(request)));
  });

  router.get('/communities/:id/tournaments/:tournament', async (request, response) => {
    const { pages } = await pagesFor(request);
    response.json(await pages.tournament(idIn(request.params.tournament)));
  });

  router.get('/communities/:id/compendium', async (request, response) => {
    response.json(await (await pagesFor(request)).pages.compendium());
  });

  router.get('/communities/:id/links', async (request, response) => {
    const { root, member = {} } = await inCommunity(services, request);
    const invitation = isReferee(member) ? root.keys.invitation : undefined;
    response.json({
      invitation,
      visitor: root.keys.visitor,
      publicUrl: config.publicUrl,
      ...services.reach(),
    } satisfies CommunityLinks);
  });

  router.post('/communities/:id/members', textUpTo(limits.messageBytes), async (request, response) => {
    const given = objectIn(request);
    const pass = await inCommunity(services, request, given.key);
    if (pass.role !== 'invitation') refuse('not-an-invitation');
    const { name: wanted, id } = read(joining, given);
    await gate.countCommunityCommand(request, pass);
    gate.requireRoom(request, 'play');
    const key = id ? keyForRequest(pass.key, id) : newKey();
    const { bytes } = await communities.change(
      pass.id,
      (draft) =>
        draft.root.closed || hashKey(draft.root.keys.invitation) !== pass.hash
          ? refuse('bad-community-key')
          : join(draft, wanted),
      key,
    );
    gate.spend(request, 'play', bytes);
    response.status(201).json({ key });
  });

  router.post('/communities/:id/commands', body, async (request, response) => {
    const replaced = await keyThatReplaced(request);
    if (replaced) return void response.json({ key: replaced } satisfies Done);
    const pass = await asMember(services, request);
    await gate.countCommunityCommand(request, pass);
    const command = objectIn(request);
    const { id, type } = read(z.object({ id: requestId, type: z.string() }), command);
    if (!needsNoRoom.includes(type)) gate.requireRoom(request, 'play');
    if (makesTables.includes(type)) gate.requireRoom(request, 'tables');
    if (makesTables.includes(type)) await gate.countNewTable(request);
    const key = keyForRequest(pass.key, id);
    const {
      answer,
      bytes,
      tables: made,
    } = await communities.changeAs(pass.id, pass.hash, (draft, member) => decide(draft, member, id, command), key);
    gate.spend(request, 'play', bytes);
    // Each table is made later, with a copy of the compendium, so it is charged as the largest could be.
    gate.spend(request, 'tables', made * limits.compendiumBytes);
    await communities.tablesFollow(pass.id);
    response.json({ made: answer, key: type === 'replaceLink' ? key : undefined } satisfies Done);
  });

  return router;
}
