import type { Handlers } from '../context.ts';
import { benchHandlers } from './bench.ts';
import { compendiumHandlers } from './compendium.ts';
import { computerHandlers, computerSettings } from './computer.ts';
import { downtimeHandlers } from './downtime.ts';
import { duelHandlers, communityHandlers } from './duel.ts';
import { fightHandlers } from './fight.ts';
import { historyHandlers } from './history.ts';
import { mapHandlers } from './map.ts';
import { orderHandlers } from './order.ts';
import { overruleHandlers } from './overrule.ts';
import { peopleHandlers } from './people.ts';
import { recruitHandlers } from './recruits.ts';
import { rosterHandlers } from './roster.ts';
import { preparingHandlers, sceneHandlers } from './scenes.ts';
import type { Payloads } from './schemas.ts';
import { settingsHandlers } from './settings.ts';
import { talkHandlers } from './talk.ts';
import { testHandlers } from './tests.ts';
import { timerHandlers } from './timer.ts';

const quietHandlers = {
  ...talkHandlers,
  ...peopleHandlers,
  ...communityHandlers,
  ...historyHandlers,
  ...testHandlers,
  ...computerSettings,
  ...preparingHandlers,
  ...compendiumHandlers,
};

/** These leave nothing for the fight to do next, so it is not carried on after them. */
export const leavesFightSettled = (type: string): boolean => type in quietHandlers;

export const handlers: Handlers<keyof Payloads> = {
  ...quietHandlers,
  ...benchHandlers,
  ...computerHandlers,
  ...downtimeHandlers,
  ...duelHandlers,
  ...sceneHandlers,
  ...fightHandlers,
  ...mapHandlers,
  ...orderHandlers,
  ...overruleHandlers,
  ...recruitHandlers,
  ...rosterHandlers,
  ...settingsHandlers,
  ...timerHandlers,
};
