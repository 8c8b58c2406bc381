// Fails the build on CSS that one of the oldest browsers lacks, unless it has a fallback or stands in `@supports`.
import type { Identifier } from '@mdn/browser-compat-data';
import type { AtRule, Declaration, Node, Plugin } from 'postcss';
import { compatData, isTooNew, membersOf } from './browsers.ts';
import { plainest } from './style-fallbacks.ts';

/** A browser without one of these ignores it, and the page looks a little plainer or has its own stand-in. */
const harmless = new Set(
  `accent-color contain-intrinsic-size container content-visibility field-sizing line-clamp overflow-anchor
  overscroll-behavior scrollbar-color scrollbar-width text-wrap-style user-select zoom`.split(/\s+/),
);

/** MDN lists these in groups, and not by name. */
const newUnits = /\d((?:[dls]v|cq)(?:[whib]|min|max)|r?lh|r?cap|r?ic|rch|rex)\b/g;

const namesIn = (text: string, pattern: RegExp): string[] => [...text.matchAll(pattern)].map(([, name = '']) => name);

const isGuarded = (node: Node | undefined): boolean =>
  node !== undefined && ((node as AtRule).name === 'supports' || isGuarded(node.parent));

/** MDN keeps a function by itself, or under the type that it gives. */
function isNewFunction(name: string, types: Identifier): boolean {
  const found = [types[name], ...membersOf(types).map(([, type]) => type[name])].filter(Boolean);
  return found.length > 0 && found.every(isTooNew);
}

function newIn({ prop, value }: Declaration): string[] {
  if (harmless.has(prop) || prop.startsWith('-webkit-')) return [];
  const { properties, types = {} } = compatData().css;
  const property = properties?.[prop];
  const plain = plainest(value).replace(/(['"]).*?\1|url\(.*?\)|--[\w-]+/g, '');
  return [
    ...(isTooNew(property) ? [prop] : []),
    ...namesIn(plain, /([a-z][a-z-]*)/g).filter((word) => isTooNew(property?.[word])),
    ...namesIn(plain, /([a-z][a-z-]*)\(/g).filter((name) => isNewFunction(name, types)),
    ...namesIn(plain, newUnits),
  ];
}

function newInSelector(selector: string): string[] {
  return namesIn(plainest(selector), /:([a-z][a-z-]*)/g).filter((name) => isTooNew(compatData().css.selectors?.[name]));
}

const newAtRule = ({ name }: AtRule): string[] =>
  name !== 'container' && isTooNew(compatData().css['at-rules']?.[name]) ? [`@${name}`] : [];

export const checkStyles: Plugin = {
  postcssPlugin: 'check-styles',
  Once(sheet) {
    sheet.walk((node) => {
      if (node.type === 'comment' || isGuarded(node)) return;
      const found =
        node.type === 'decl' ? newIn(node) : node.type === 'rule' ? newInSelector(node.selector) : newAtRule(node);
      if (found.length > 0)
        throw node.error(`Too new for the browsers in server/bin/build/browsers.ts: ${found.join(', ')}`);
    });
  },
};
