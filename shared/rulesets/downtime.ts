// Each rule set's life between fights. A page loads it only to give, loot or use something.
import type { RulesetId } from '../base/keys.ts';
import type { Downtime } from '../encounter/downtime.ts';
import type { Ruleset } from '../encounter/ruleset.ts';
import { downtime as sonsOfFreedom } from './sons-of-freedom/downtime.ts';
import { downtime as spaceD20 } from './space-d20/downtime.ts';

const all: Record<RulesetId, Downtime> = { 'sons-of-freedom': sonsOfFreedom, 'space-d20': spaceD20 };

export const downtimeOf = ({ id }: Ruleset): Downtime => all[id];
