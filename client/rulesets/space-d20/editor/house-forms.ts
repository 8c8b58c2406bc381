import type { Entry } from '#shared/rulesets/space-d20/schemas.ts';
import type { SpaceD20 } from '#shared/rulesets/space-d20/types.ts';
import type { HouseForms } from '#client/ruleset-ui/parts.ts';
import Fields from './EntryFields.svelte';
import { builder } from './index.ts';

function blankEntry(kind: Entry['kind']): Entry {
  const name = '';
  if (kind === 'species' || kind === 'class') return { kind, name, attributes: [], advantages: [], skills: [], hp: 0 };
  if (kind === 'ability' || kind === 'item') return { kind, name, cost: 'standard' };
  if (kind === 'weapon') return { kind, name, damage: '1d6' };
  return kind === 'armour' ? { kind, name, weight: 'medium' } : { kind, name };
}

export const forms: HouseForms<SpaceD20> = { Fields, texts: builder.texts, blankEntry };
