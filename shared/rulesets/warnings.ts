// Each rule set's checks of a sheet. A page loads them only to show or build one.
import type { RulesetId } from '../base/keys.ts';
import type { Ruleset, SheetChecks } from '../encounter/ruleset.ts';
import * as sonsOfFreedom from './sons-of-freedom/warnings.ts';
import * as spaceD20 from './space-d20/warnings.ts';

const all: Record<RulesetId, SheetChecks> = { 'sons-of-freedom': sonsOfFreedom, 'space-d20': spaceD20 };

export const checksOf = ({ id }: Pick<Ruleset, 'id'>): SheetChecks => all[id];
