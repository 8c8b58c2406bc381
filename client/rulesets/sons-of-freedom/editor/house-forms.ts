import type { Entry } from '#shared/rulesets/sons-of-freedom/schemas.ts';
import type { SonsOfFreedom } from '#shared/rulesets/sons-of-freedom/types.ts';
import type { HouseForms } from '#client/ruleset-ui/parts.ts';
import Fields from './EntryFields.svelte';
import { builder } from './index.ts';

function blankEntry(kind: Entry['kind']): Entry {
  if (kind === 'occupation') return { kind, name: '', adjustments: { FOR: 0, RES: 0, AGI: 0, INT: 0, CAR: 0 } };
  return kind === 'implant' ? { kind, name: '', region: 'eyes' } : { kind, name: '', effects: { attack: 1 } };
}

export const forms: HouseForms<SonsOfFreedom> = { Fields, texts: builder.texts, blankEntry };
