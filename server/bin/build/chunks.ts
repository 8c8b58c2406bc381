// Left alone, the bundler makes a file of each bit of code that two on-demand parts share, and small files compress
// badly. Here, what a first visit to a table needs goes in a few files, by who needs it.
import type { Rolldown } from 'vite';

type Graph = Rolldown.ChunkingContext;

/** Where a first visit's code starts. A `system` is a rule set's id. */
const starts: { path: RegExp; role?: 'seat' | 'spectator'; inWorker?: true }[] = [
  { path: /\/client\/main\.ts$/ },
  { path: /\/client\/features\/table\/TableLayout\.svelte$/, role: 'seat' },
  { path: /\/client\/features\/table\/SpectatorLayout\.svelte$/, role: 'spectator' },
  { path: /\/client\/rulesets\/(?<system>[^/]+)\/index\.ts$/ },
  { path: /\/client\/rulesets\/(?<system>[^/]+)\/Answer\.svelte$/, role: 'seat' },
  { path: /\/client\/rulesets\/(?<system>[^/]+)\/worker\.ts$/, role: 'spectator', inWorker: true },
];
/** Most tables have an audience, whose parts come by themselves, to seats and spectators alike. */
const audience = /\/client\/features\/audience\/parts\.ts$/;
const catalogue = /\/client\/text\/(?<locale>[^/]+)\/index\.ts$/;
/** The page's own styles stay with its first script, and so come after the components'. */
const leftAlone =
  /\/client\/(main\.ts|index\.html|styles\/.*|rulesets\/[^/]+\/worker\.ts)$|@fontsource|modulepreload-polyfill/;

/** A module, and all that bring it in without waiting. */
function importersOf(id: string, graph: Graph): string[] {
  const found = new Set([id]);
  for (const each of found) for (const importer of graph.getModuleInfo(each)?.importers ?? []) found.add(importer);
  return [...found].map((each) => each.replaceAll('\\', '/'));
}

const agreed = (values: (string | undefined)[]): string | undefined =>
  values.every((value) => value === values[0]) ? values[0] : undefined;

/** The file for a module, or null for one that is fetched on demand. */
export function chunkFor(id: string, graph: Graph): string | null {
  if (leftAlone.test(id.replaceAll('\\', '/'))) return null;
  const importers = importersOf(id, graph);
  const users = starts.flatMap(({ path, ...start }) =>
    importers.filter((each) => path.test(each)).map((each) => ({ ...start, system: path.exec(each)?.groups?.system })),
  );
  if (users.length === 0) {
    const locale = importers.map((each) => catalogue.exec(each)?.groups?.locale).find(Boolean);
    return locale ? `texts-${locale}` : null;
  }
  const role = importers.some((each) => audience.test(each)) ? undefined : agreed(users.map((user) => user.role));
  // A worker has no document, so what it runs is kept apart from what draws.
  const inWorker = users.filter((user) => user.inWorker).length;
  const kind = inWorker === 0 ? 'page' : inWorker < users.length ? 'rules' : 'estimate';
  return [kind, agreed(users.map(({ system }) => system)), role].filter(Boolean).join('-');
}
