import type { Component } from 'svelte';
import type { Compendium, CompendiumEdit } from '#shared/compendium/compendium.ts';
import type { Refusal } from '#shared/base/refusal.ts';
import type { Ruleset } from '#shared/encounter/ruleset.ts';
import { type Texts, withTexts } from '#client/text/locale.svelte.ts';

export type OnEdit = (edit: CompendiumEdit) => Promise<{ ok: true } | Refusal>;

export type PanelProps = {
  rules: Ruleset;
  compendium: Compendium | undefined;
  /** Without it the panel is only for reading. The panel puts a refusal into words. */
  onedit?: OnEdit;
};

const texts: Texts = { 'pt-BR': () => import('./text/pt-BR.ts'), en: () => import('./text/en.ts') };

export const loadCompendiumPanel = (): Promise<{ default: Component<PanelProps> }> =>
  withTexts(texts, import('./CompendiumPanel.svelte'));
