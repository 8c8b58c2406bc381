// Mistakes that must not compile. Each is made in memory, in the real source, and the compiler is asked about it.
import { readFileSync } from 'node:fs';
import { relative, resolve } from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { who } from '#shared/encounter/events.ts';
import { tableEvents } from '#shared/table/events.ts';

type Edit = [file: string, found: string, replacement: string];

const { options } = ts.parseJsonConfigFileContent(JSON.parse(readFileSync('tsconfig.json', 'utf8')), ts.sys, '.');
const host = ts.createCompilerHost(options);
const parsed = new Map<string, ts.SourceFile | undefined>();

/** The lines of source that the compiler rejects in each of `files`, after the edits. */
function rejected(edits: Edit[], files: string[]) {
  const texts = new Map<string, string>();
  for (const [file, found, replacement] of edits) {
    const text = texts.get(file) ?? readFileSync(file, 'utf8');
    expect(text).toContain(found);
    texts.set(file, text.replace(found, replacement));
  }
  const getSourceFile: typeof host.getSourceFile = (path, language) => {
    const edited = texts.get(relative('.', path).replaceAll('\\', '/'));
    if (edited) return ts.createSourceFile(path, edited, language);
    if (!parsed.has(path)) parsed.set(path, host.getSourceFile(path, language));
    return parsed.get(path);
  };
  const program = ts.createProgram(
    files.map((file) => resolve(file)),
    options,
    { ...host, getSourceFile },
  );
  return files.map((file) => {
    const source = program.getSourceFile(resolve(file));
    return program.getSemanticDiagnostics(source).map(({ start = 0 }) => {
      const { line = 0 } = source?.getLineAndCharacterOfPosition(start) ?? {};
      return source?.text.split('\n')[line].trim();
    });
  });
}

const [events, secrecy, lines, views] = ['table/events', 'table/secrecy', 'text/lines', 'table/views'].map(
  (file) => `shared/${file}.ts`,
);
const newEvent: Edit = [events, '  tableCreated: notice,', '  rallied: z.object({ allies: z.array(who) }),\n$&'];
const withRule = (rule: string): Edit => [secrecy, '  tableCreated:', `  rallied: everyone({ allies: ${rule} }),\n$&`];
const withSentence: Edit = [lines, '  tableCreated:', '  rallied: say,\n$&'];
const withText: Edit = ['shared/text/pt-BR/events.ts', "  'event.joined'", "  'event.rallied': 'Reunidos',\n$&"];

test('a new event needs a rule for its secrets and a sentence', () => {
  expect(rejected([newEvent], [secrecy, lines]).map(([first]) => first)).toEqual([
    expect.stringContaining('const policies'),
    expect.stringContaining('const sentences'),
  ]);
});

test('its list of fighters cannot be declared open, and its sentence needs a text', () => {
  expect(rejected([newEvent, withRule('open'), withSentence], [secrecy, lines])).toEqual([
    ['rallied: everyone({ allies: open }),'],
    ['rallied: say,'],
  ]);
});

test.each([
  'z.array(short)',
  'z.array(z.object({ id: short, damage: serial }))',
  'z.array(z.extend(person, { hp: serial }))',
])('nor can any other list, such as %s', (shape) => {
  const event: Edit = [events, '  tableCreated: notice,', `  rallied: z.object({ allies: ${shape} }),\n$&`];
  expect(rejected([event, withRule('open')], [secrecy])).toEqual([['rallied: everyone({ allies: open }),']]);
});

test('no event names a fighter by a bare id, which the compiler takes for any other text', () => {
  const fields = Object.entries(tableEvents).flatMap(([type, { shape }]) =>
    Object.entries(shape).map(([name, field]) => ({ name: `${type}.${name}`, field })),
  );
  const takesOnlyIds = ({ field }: (typeof fields)[number]) =>
    field.safeParse('f1').success && !field.safeParse('x').success;
  expect(takesOnlyIds({ name: 'who.id', field: who.shape.id })).toBe(true);
  expect(fields.filter(takesOnlyIds).map(({ name }) => name)).toEqual([]);
});

test('with all of them it compiles', () => {
  expect(rejected([newEvent, withRule('visibleOnes'), withSentence, withText], [events, secrecy, lines])).toEqual([
    [],
    [],
    [],
  ]);
});

test('a new optional field of an event, a roll, a fighter, a prompt or a table needs a decision on who sees it', () => {
  const field = (file: string, shape: string): Edit => [`shared/${file}.ts`, shape, '$& plot: z.optional(short),'];
  const edits = [
    field('table/events', 'said: z.object({'),
    field('encounter/events', 'const who = z.object({'),
    field('encounter/events', 'save: optional(z.object({'),
    field('encounter/model', 'const roll = z.object({'),
    field('encounter/model', 'const fighter = z.object({'),
    field('encounter/model', 'const promptHead = z.object({'),
    field('table/state', 'const table = z.object({'),
  ];
  const found = rejected(edits, [secrecy, 'shared/table/public-parts.ts', views]);
  expect(found.map(({ length }) => length)).toEqual([1, 3, 3]);
});

test('an event without a shape, and an unknown code, kind, term, deed or text key are rejected', () => {
  const mistakes = [
    "table.tell({ type: 'rallied' });",
    "if (table.now) refuse('no-such-code');",
    "if (table.fight.prompts[0]?.kind === 'defense') return;",
    "table.tell({ type: 'conditionEnded', who, condition: { kind: 'woundd' } });",
    "table.tell({ type: 'acted', who, deed: 'danced' });",
    "t('event.no-such-key');",
  ];
  const signature = `function wrong(table: TableContext, t: import('../../text/translator.ts').Translator) {
    const who = { id: 'f1', name: '', side: '' };`;
  const file = 'shared/table/commands/lookup.ts';
  const edit: Edit = [file, 'export function', `export ${signature}\n${mistakes.join('\n')}\n}\n$&`];
  expect(rejected([edit], [file])).toEqual([mistakes]);
});
