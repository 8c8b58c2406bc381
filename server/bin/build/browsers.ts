import { createRequire } from 'node:module';
import type { CompatData, Identifier } from '@mdn/browser-compat-data';

/** The oldest browsers that the page is built for. OBS 30 and old Android WebViews are of Chromium 102's time. */
export const oldest = { chrome: 102, safari: 15.4, firefox: 115 };

export const styleTargets = [...Object.entries(oldest).map((browser) => browser.join('')), `ios${oldest.safari}`];

/**
 * Safari 15 reads the same syntax as 16, but loses a variable that a class field has in brackets. For that the bundler
 * would rewrite every field, at 4 kB for each visitor. `check-scripts.ts` turns such a field down instead.
 */
export const scriptTargets = [`chrome${oldest.chrome}`, `firefox${oldest.firefox}`, 'safari16'];

/** MDN's record of which browser has what. It is large, so it is read only for a build. */
export const compatData = (): CompatData => createRequire(import.meta.url)('@mdn/browser-compat-data');

export const membersOf = (feature: Identifier | undefined): [string, Identifier][] =>
  Object.entries(feature ?? {}).filter((entry): entry is [string, Identifier] => entry[0] !== '__compat');

/** Whether one of the oldest browsers lacks this feature. The build adds prefixes, so a prefixed one counts. */
export function isTooNew(feature: Identifier | undefined): boolean {
  const support = feature?.__compat?.support;
  if (!support) return false;
  return Object.entries(oldest).some(
    ([browser, version]) =>
      ![support[browser as keyof typeof oldest] ?? []]
        .flat()
        .some(({ version_added: added, flags }) => added && !flags && Number(added.replace('≤', '')) <= version),
  );
}
