import fc from 'fast-check';
import { expect, test } from 'vitest';
import * as z from 'zod/mini';
import { rulesets } from '#shared/rulesets/registry.ts';
import { schemasOf } from '#shared/rulesets/schemas.ts';
import { coreMoves, gmCommands, seatCommands } from '#shared/table/commands/schemas.ts';
import { startTestServer } from '../support/server.ts';
import { gather, say } from './support.ts';

const junk = fc.oneof(
  fc.jsonValue({ maxDepth: 2 }),
  fc.string({ unit: 'binary' }),
  fc.constantFrom(
    '__proto__',
    'constructor',
    'toString',
    '\0',
    '\ud800',
    -1,
    2 ** 53,
    1e308,
    JSON.parse('{"__proto__":{"gm":1}}'),
  ),
);

type Schema = z.core.JSONSchema.JSONSchema;

/** Mostly values that fit the schema, so that they get past the parser and into the rules. */
function near(schema: Schema, field = ''): fc.Arbitrary<unknown> {
  return fc.oneof({ weight: 14, arbitrary: fitting(schema, field) }, { weight: 1, arbitrary: junk });
}

function fitting(
  { type, properties, required, items, anyOf, pattern, minimum, ...schema }: Schema,
  field: string,
): fc.Arbitrary<unknown> {
  if (anyOf) return fc.oneof(...anyOf.map((each) => fitting(each, field)));
  if (schema.enum) return fc.constantFrom(...schema.enum);
  if (properties) {
    const fields = Object.entries(properties).map(([name, each]) => [name, near(each as Schema, name)]);
    return fc.record(Object.fromEntries(fields), { requiredKeys: required ?? [] });
  }
  if (type === 'array') return fc.array(near(items as Schema, field), { maxLength: 3 });
  if (type === 'boolean') return fc.boolean();
  if (type === 'null') return fc.constant(null);
  if (type === 'integer') return fc.integer({ min: Math.max(minimum ?? 0, -3), max: Math.max(minimum ?? 0, 0) + 6 });
  if (type === 'object') return fc.constantFrom({}, { hp: 30 }, { attribute: 'FOR', attributes: ['DES'] });
  if (pattern?.startsWith('^f')) return fc.constantFrom('f1', 'f1-1', 'f1-2', 'f1-3', 'f9');
  if (pattern?.startsWith('^s')) return fc.constantFrom('s3', 's9');
  return fc.constantFrom('fist', 'A', '2d6+1', 'constructor', '__proto__', 'attacks', "[b]'{x}</b>");
}

test.each(rulesets)('no payload for any command of $id goes unanswered, throws or corrupts a view', async (rules) => {
  const server = await startTestServer();
  const sheet = { hp: 30 };
  const fighters = [
    { name: 'a', side: 'A', sheet, copies: 2 },
    { name: 'b', sheet, veiled: true },
    { name: 'c', sheet, hidden: true },
  ];
  const schemas = Object.entries({ ...seatCommands, ...gmCommands, ...coreMoves, ...schemasOf(rules).moves });
  let accepted = 0;

  for (const [seed, [type, schema]] of schemas.entries()) {
    const { table, keys, gm, ana, spectator, everyone } = await gather(server, { ruleset: rules.id, fighters });
    await gm.do({ type: 'assignFighter', fighter: 'f1', seat: ana.you.seat });
    await gm.do({ type: 'start', initiative: 'agreed' });
    const shape = z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' });
    for (const [index, fields] of fc.sample(near(shape), { seed, numRuns: 24 }).entries()) {
      const ack = await [gm, gm, ana][index % 3].send({ ...(fields as object), type, prompt: gm.prompt?.number });
      if (ack.ok) accepted++;
      else expect(ack.message, JSON.stringify([type, fields, ack])).toMatch(/^(?!Something went wrong).* /);
    }
    for (const [client, key] of [
      [gm, keys.gm],
      [spectator, keys.spectator],
    ] as const) {
      const fresh = await server.connect(table, key);
      await client.settled();
      expect(client.view).toEqual(fresh.view);
      fresh.close();
    }
    for (const client of everyone) client.close();
  }
  // Enough must get past the parser for the rules to have been tried.
  expect(accepted).toBeGreaterThan(100);
  expect(server.logs).not.toContain('"error"');
  expect({}).not.toHaveProperty('gm');
});

test('whatever is sent in place of a command is refused', async () => {
  const server = await startTestServer();
  const { gm } = await gather(server);
  const odd = [Buffer.from('bytes'), { id: 'binary-text', type: 'say', text: Buffer.from('bytes') }, { toJSON: 1 }];
  const named = fc.record({ id: fc.oneof(junk, fc.constant('long-enough')), type: junk });
  for (const payload of [...odd, ...fc.sample(fc.oneof(junk, named), { seed: 1, numRuns: 300 })]) {
    const { code } = await gm.socket.emitWithAck('command', payload);
    expect(['malformed', 'unknown-command']).toContain(code);
  }
  expect(await gm.do(say('still here'))).toBe(4);
});

test('broken frames end only the connection that sent them', async () => {
  const server = await startTestServer();
  const { table, keys, gm } = await gather(server);
  const nested = `2["command",${'['.repeat(30_000)}${']'.repeat(30_000)}]`;
  for (const frame of [
    nested,
    '2["command"',
    '2[{}]',
    '2["disconnect"]',
    '51-["command",{"_placeholder":true,"num":9}]',
    '9',
    '0{}',
  ]) {
    const { socket } = await server.connect(table, keys.ana);
    socket.io.engine.write(frame);
    await socket.emitWithAck('command', null).catch(() => 'closed');
  }
  expect(await gm.do(say('still here'))).toBe(4);
  expect(server.logs).not.toContain('"error"');
});

test('no request to any route gets a 5xx or an answer without a code', async () => {
  const server = await startTestServer();
  const { table, keys, gm } = await gather(server);
  const segment = fc.oneof(
    fc.constantFrom('%00', '%zz', '%ED%A0%80', '__proto__', 's3', 'x'.repeat(300)),
    fc.webSegment(),
  );
  const id = fc.oneof({ weight: 4, arbitrary: fc.constant(table.id) }, { weight: 1, arbitrary: segment });
  const tails = [
    '',
    '/seats',
    '/log',
    '/invitations',
    '/keys/:',
    '/seats/:/key',
    '/log?after=:&limit=:',
    '/log?before[:]=1',
  ];
  const paths = fc.oneof(
    { weight: 1, arbitrary: fc.constantFrom('/api/tables', '/healthz', '/t/:', '/assets/:', '/socket.io:') },
    { weight: 3, arbitrary: fc.tuple(id, fc.constantFrom(...tails)).map(([id, tail]) => `/api/tables/${id}${tail}`) },
  );
  const fields = {
    key: fc.oneof(junk, fc.constant(keys.player)),
    name: junk,
    ruleset: fc.oneof(junk, fc.constant('space-d20')),
  };
  const bodies = fc.record({ ...fields, options: junk, fighters: junk }, { requiredKeys: [] });
  const requests = fc.record({
    method: fc.constantFrom('GET', 'POST', 'POST', 'PUT', 'DELETE'),
    path: fc.tuple(paths, segment).map(([path, filler]) => path.replaceAll(':', () => filler)),
    key: fc.constantFrom('', 'a b', ...Object.values(keys)),
    body: fc.oneof(
      fc.string(),
      fc.oneof(junk, bodies, bodies).map((body) => JSON.stringify(body)),
    ),
    type: fc.constantFrom('application/json', 'application/json', 'application/json; charset=koi8', 'text/plain', ';'),
    encoding: fc.constantFrom('identity', 'identity', 'identity', 'gzip', 'nonsense'),
  });

  for (const { method, path, key, body, type, encoding } of fc.sample(requests, { seed: 2, numRuns: 600 })) {
    if (method === 'DELETE' && key === keys.gm) continue;
    const headers = { authorization: `Bearer ${key}`, 'content-type': type, 'content-encoding': encoding };
    const response = await fetch(server.url + path, { method, headers, body: method === 'GET' ? undefined : body });
    const text = await response.text();
    expect(response.status, `${method} ${path} ${body}`).toBeLessThan(500);
    if (!response.ok) expect(Object.keys(JSON.parse(text))).toEqual(expect.arrayContaining(['code', 'message']));
  }
  await gm.do(say('still here'));
  for (const key of Object.values(keys)) expect(server.logs).not.toContain(key);
});
