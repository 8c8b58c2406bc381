import type { Component } from 'svelte';
import type { TableSummary } from '#shared/protocol/messages.ts';
import type { AnswerPart, RulesetUi } from '#client/ruleset-ui/parts.ts';
import { loadAnswer, loadRulesetUi } from '#client/rulesets/registry.ts';
import { withArenaTexts } from '../arena/load.ts';

/** The code that depends on the table and on who visits it. */
export interface Screens {
  ui: RulesetUi;
  /** A spectator has none. */
  seat?: { Layout: Component<{ Answer: AnswerPart }>; Answer: AnswerPart };
}

export const loadSpectatorLayout = (): Promise<{ default: Component }> =>
  withArenaTexts(import('./SpectatorLayout.svelte'));

/** Asks for all of it at once, since each request in a chain would cost a round trip. */
export async function loadScreens({ ruleset, role }: TableSummary): Promise<Screens> {
  if (role === 'spectator') {
    // Only fetched ahead. `TablePage` reports a failure to load.
    if (!new URLSearchParams(location.search).has('overlay')) loadSpectatorLayout().catch(() => undefined);
    return { ui: await loadRulesetUi(ruleset) };
  }
  const [ui, Answer, layout] = await Promise.all([
    loadRulesetUi(ruleset),
    loadAnswer(ruleset),
    import('./TableLayout.svelte'),
  ]);
  return { ui, seat: { Layout: layout.default, Answer } };
}
