import type { Table } from '#client/connection/table.svelte.ts';
import { type Scene, sceneOf } from './scene.ts';

export const currentScene = ({ connection: { log }, fight }: Table): Scene | undefined =>
  sceneOf(log.entries, (entry) => log.isUndone(entry), fight.prompts[0]?.exchange);
