// The computer's knowledge of each rule set. Only the server loads them all.
import type { RulesetId } from '../base/keys.ts';
import type { Ruleset } from '../encounter/ruleset.ts';
import type { Tactics } from '../encounter/tactics.ts';
import { tactics as sonsOfFreedom } from './sons-of-freedom/tactics.ts';
import { tactics as spaceD20 } from './space-d20/tactics.ts';

const all: Record<RulesetId, Tactics> = { 'sons-of-freedom': sonsOfFreedom, 'space-d20': spaceD20 };

export const tacticsOf = ({ id }: Ruleset): Tactics => all[id];
