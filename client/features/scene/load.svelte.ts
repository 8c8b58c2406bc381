import type { Table } from '#client/connection/table.svelte.ts';
import { type Texts, withTexts } from '#client/text/locale.svelte.ts';
import { openDialog } from '#client/ui/dialogs.svelte.ts';
import { wanted } from '../map/load.svelte.ts';

const texts: Texts = { 'pt-BR': () => import('./text/pt-BR.ts'), en: () => import('./text/en.ts') };

export const withSceneTexts = <T>(loading: Promise<T>): Promise<T> => withTexts(texts, loading);

export const openScenes = (): Promise<void> => openDialog(() => withSceneTexts(import('./ScenesDialog.svelte')), {});

/** A fight's last blow stays on the stage until the GM moves on, or sets a new scene. */
export const isSceneDue = ({ view: { scene }, fight: { phase, began } }: Table): boolean =>
  scene !== undefined && (phase === 'setup' || (phase === 'over' && scene.began > (began ?? 0)));

export function stageOf(table: Table): 'scene' | 'map' | 'plain' {
  const { map } = table.fight;
  if (isSceneDue(table) && !(map && wanted.during === table.view.scene?.began)) return 'scene';
  return map ? 'map' : 'plain';
}
