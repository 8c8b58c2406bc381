import { spaceD20 } from '#shared/rulesets/space-d20/index.ts';
import { tactics } from '#shared/rulesets/space-d20/tactics.ts';
import { answerQuestions } from '#client/ruleset-ui/estimating.ts';

answerQuestions(spaceD20, tactics);
