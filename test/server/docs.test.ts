import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import * as z from 'zod/mini';
import { commandsByRank } from '#shared/community/commands.ts';
import { rulesets } from '#shared/rulesets/registry.ts';
import { schemasOf } from '#shared/rulesets/schemas.ts';
import { coreMoves, gmCommands, seatCommands } from '#shared/table/commands/schemas.ts';
import serverRefusals from '#shared/text/en/server-refusals.ts';
import { flags } from '../../server/config.ts';

const page = readFileSync('docs/protocol.md', 'utf8');

/** The first table under a heading, as the fields of each type. */
function documented(heading: string) {
  const table = page.split(`### ${heading}\n\n`)[1].split('\n\n')[0];
  const rows = table.split('\n').map((row) => row.split('|').map((cell) => cell.match(/[\w?]+/g) ?? []));
  return Object.fromEntries(rows.slice(2).map(([, [type], fields]) => [type, fields.sort()]));
}

function fieldsOf(schema: z.ZodMiniType) {
  const { properties = {}, required = [] } = z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' });
  const own = Object.keys(properties).filter((field) => field !== 'type' && field !== 'narration');
  return own.map((field) => (required.includes(field) ? field : `${field}?`)).sort();
}

test.each([
  ['For every seat', seatCommands],
  ['For GMs', gmCommands],
  ['For members', commandsByRank.member],
  ['For referees', commandsByRank.referee],
  ['For the founder', commandsByRank.founder],
  ['In both rule sets', coreMoves],
  ...rulesets.map((rules) => [`\`${rules.id}\``, schemasOf(rules).moves]),
] as [string, Record<string, z.ZodMiniType>][])('the protocol page matches the schemas: %s', (heading, schemas) => {
  const actual = Object.entries(schemas).map(([type, schema]) => [type, fieldsOf(schema)]);
  expect(documented(heading)).toEqual(Object.fromEntries(actual));
});

test("the protocol page names every flag and each of the server's refusals", () => {
  const names = [
    ...Object.entries(flags).flatMap(([flag, { env }]) => [`--${flag}`, env]),
    ...Object.keys(serverRefusals).map((key) => key.replace('refusal.', '')),
  ];
  expect(names.filter((name) => !page.includes(`\`${name}`))).toEqual([]);
});
