// Fails the build on a built-in that one of the oldest browsers lacks. It reads what is bundled, dependencies included.
import type { Identifier } from '@mdn/browser-compat-data';
import { type ESTree, parseSync, type Plugin, Visitor } from 'vite';
import { compatData, isTooNew, membersOf } from './browsers.ts';

/** `client/browser/polyfills.ts` supplies these. */
const supplied = ['toReversed', 'toSorted', 'toSpliced'];

/** The code has functions of its own by these names. */
const namesakes = ['capture', 'drop', 'error', 'escape', 'Report', 'restore', 'take'];

/** What a file may use all the same, by a part of its path. */
const excused: Record<string, string[]> = {
  // Each of these looks before it uses them, or never runs that code.
  '/node_modules/': ['Error.captureStackTrace', 'captureStackTrace', 'Error.stackTraceLimit', 'setImmediate'],
  '/node_modules/@noble/hashes/': ['Uint8Array.fromHex', 'toHex'],
  '/node_modules/engine.io-client/': ['WebTransport'],
  '/client/features/alerts/sound.ts': ['navigator.userActivation'],
};

/** Objects that a page reaches by a global name, and MDN by their interface's. */
const instances: Record<string, string> = {
  crypto: 'Crypto',
  document: 'Document',
  navigator: 'Navigator',
  performance: 'Performance',
  window: 'Window',
};
const everydayInterfaces = /^(Blob|Document|Element|Node|ReadableStream|Response|HTML(Dialog|Form|Input)?Element)$/;

/** Safari has it only from 16.4, and no build can write it another way. */
const lookbehind = /\(\?<[=!]/;

let newMethods: Set<string> | undefined;

/** A bundle has no types, so a method is known only by a name that nothing older has too. */
function findNewMethods(): Set<string> {
  const { api, javascript } = compatData();
  const builtins = membersOf(javascript.builtins).filter(
    ([name]) => !/^(Temporal|Intl|Math|Atomics|.*Stack)$/.test(name),
  );
  const everyday = [...builtins, ...membersOf(api).filter(([name]) => everydayInterfaces.test(name))];
  const names = (owners: [string, Identifier][], tooNew: boolean): string[] =>
    owners.flatMap(([, owner]) => membersOf(owner).flatMap(([name, each]) => (isTooNew(each) === tooNew ? name : [])));
  const old = new Set([...supplied, ...names(everyday, false)]);
  return new Set(names(everyday, true).filter((name) => !old.has(name)));
}

function globalNamed(name: string): Identifier | undefined {
  const { api, javascript } = compatData();
  return javascript.builtins?.[name] ?? api[instances[name] ?? name] ?? api.Window?.[name];
}

/** What this code uses that one of the oldest browsers lacks. The build's target takes care of syntax. */
export function tooNewIn(code: string): string[] {
  const methods = (newMethods ??= findNewMethods());
  const found = new Set<string>();

  function called({ callee }: ESTree.CallExpression | ESTree.NewExpression): void {
    if (callee.type === 'Identifier' && isTooNew(globalNamed(callee.name))) found.add(callee.name);
    const method = callee.type === 'MemberExpression' && !callee.computed && callee.property;
    if (method && method.type === 'Identifier' && methods.has(method.name)) found.add(method.name);
  }

  function pattern(source: string): void {
    if (lookbehind.test(source)) found.add('lookbehind');
  }

  new Visitor({
    CallExpression: called,
    NewExpression: called,
    MemberExpression({ object, property, computed }) {
      if (computed || object.type !== 'Identifier' || property.type !== 'Identifier') return;
      const owner = /^[A-Z]/.test(object.name) || object.name in instances ? globalNamed(object.name) : undefined;
      if (isTooNew(owner?.[`${property.name}_static`] ?? owner?.[property.name]))
        found.add(`${object.name}.${property.name}`);
    },
    Literal(literal) {
      pattern(literal.raw ?? '');
      if ('regex' in literal && literal.regex.flags.includes('v')) found.add('the v flag');
    },
    TemplateElement: ({ value }) => pattern(value.raw),
  }).visit(parseSync('module.js', code).program);
  return [...found].filter((name) => !namesakes.includes(name));
}

/** The class fields that Safari 15 could misread: see `scriptTargets`. Brackets inside a function do no harm. */
export function bracketedFields(code: string): string[] {
  const found = new Set<string>();
  const within: (string | undefined)[] = [];
  const enterFunction = (): void => void within.push(undefined);
  const leave = (): void => void within.pop();
  new Visitor({
    PropertyDefinition: ({ start, end }) => void within.push(code.slice(start, end)),
    'PropertyDefinition:exit': leave,
    ArrowFunctionExpression: enterFunction,
    'ArrowFunctionExpression:exit': leave,
    FunctionExpression: enterFunction,
    'FunctionExpression:exit': leave,
    ParenthesizedExpression() {
      const field = within.at(-1);
      if (field) found.add(field);
    },
  }).visit(parseSync('chunk.js', code, { preserveParens: true }).program);
  return [...found];
}

export const checkScripts = (): Plugin => ({
  name: 'check-scripts',
  apply: 'build',
  renderChunk(_code, { modules }) {
    const faults = Object.entries(modules).flatMap(([path, { code }]) => {
      const allowed = Object.entries(excused).flatMap(([part, names]) => (path.includes(part) ? names : []));
      const found = tooNewIn(code ?? '').filter((name) => !allowed.includes(name));
      return found.length > 0 ? `${path}: ${found.join(', ')}` : [];
    });
    if (faults.length > 0)
      this.error(`Too new for the browsers in server/bin/build/browsers.ts:\n${faults.join('\n')}`);
  },
  // Only now is the code what a browser will see, with its brackets, and with its strings joined.
  generateBundle(_options, bundle) {
    const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
    const lookingBehind = chunks.flatMap(({ code, fileName }) => (lookbehind.test(code) ? fileName : []));
    if (lookingBehind.length > 0) this.error(`Safari 15 has no lookbehind:\n${lookingBehind.join('\n')}`);
    const fields = chunks.flatMap(({ code }) => bracketedFields(code));
    if (fields.length > 0) this.error(`Safari 15 misreads brackets in a class field:\n${fields.join('\n')}`);
  },
});
