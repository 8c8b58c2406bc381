import { Remembered } from '#client/connection/remembered.svelte.ts';

export const importDraft = (ruleset: string): Remembered<string> => new Remembered(`import:${ruleset}`, '');
