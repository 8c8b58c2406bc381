import { sonsOfFreedom } from '#shared/rulesets/sons-of-freedom/index.ts';
import { tactics } from '#shared/rulesets/sons-of-freedom/tactics.ts';
import { answerQuestions } from '#client/ruleset-ui/estimating.ts';

answerQuestions(sonsOfFreedom, tactics);
