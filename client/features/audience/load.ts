import { type Texts, withTexts } from '#client/text/locale.svelte.ts';
import type * as parts from './parts.ts';

const texts: Texts = { 'pt-BR': () => import('./text/pt-BR.ts'), en: () => import('./text/en.ts') };

/** What loads one part of the audience's screens. They all come in one piece, and only at a table with an audience. */
export const audiencePart =
  <Name extends keyof typeof parts>(name: Name) =>
  async (): Promise<{ default: (typeof parts)[Name] }> => ({
    default: (await withTexts(texts, import('./parts.ts')))[name],
  });
