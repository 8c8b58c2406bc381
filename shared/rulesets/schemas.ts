// Apart from the registry, so that a page loads zod only when it has a sheet to read.
import type { Ruleset, Schemas } from '../encounter/ruleset.ts';
import { schemas as sonsOfFreedom } from './sons-of-freedom/schemas.ts';
import { schemas as spaceD20 } from './space-d20/schemas.ts';

const byRuleset: Record<string, Schemas> = { 'sons-of-freedom': sonsOfFreedom, 'space-d20': spaceD20 };

export function schemasOf({ id }: Pick<Ruleset, 'id'>): Schemas {
  const schemas = byRuleset[id];
  if (!schemas) throw new Error(`No schemas for the rule set ${id}`);
  return schemas;
}
