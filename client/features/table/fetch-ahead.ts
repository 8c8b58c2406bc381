import type { Table } from '#client/connection/table.svelte.ts';
import { withSharedTexts } from '#client/text/locale.svelte.ts';

const forEverySeat = [
  () => import('../sheets/SheetsPanel.svelte'),
  () => import('../log/ChatReading.svelte'),
  () => import('../tests/AskedTests.svelte'),
  () => import('../tests/TestDialog.svelte'),
  () => import('../prompt/SituationDialog.svelte'),
  () => import('../stage/StageDialog.svelte'),
  () => import('#client/ui/ConfirmDialog.svelte'),
];
const forGms = [
  () => import('../gm/BetweenFights.svelte'),
  () => import('../gm/SkipDialog.svelte'),
  () => import('../gm/FighterTools.svelte'),
  () => import('../order/FighterDialog.svelte'),
];

/** Long enough for all that the first screen needs to have come. */
const delay = 3000;

/** Fetches the on-demand parts that a move needs, so that it can be queued offline. Returns what calls that off. */
export function fetchAhead({ isGm, ui }: Table): () => void {
  const parts = [
    ...forEverySeat,
    ...(isGm ? forGms : []),
    () => ui.loadCheckPicker(),
    async () => ui.loadTurnDialogs?.(),
  ];
  const timer = setTimeout(() => void Promise.allSettled(parts.map((load) => withSharedTexts<unknown>(load()))), delay);
  return () => clearTimeout(timer);
}
