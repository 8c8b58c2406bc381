import { Remembered } from '#client/browser/remembered.svelte.ts';

export const importDraft = (ruleset: string): Remembered<string> => new Remembered(`import:${ruleset}`, '');
