import { type Locale, type Say, sayIn } from '../../base/words.ts';
import { drawn } from '../../map/drawing.ts';
import type { BattleMap } from '../../map/model.ts';

export const dock = (say: Say): BattleMap =>
  drawn(
    say('Doca 7', 'Dock 7'),
    `......#.........
     ..oo..#...oo....
     ......+...o.....
     ..3...#.........
     ##/####.....2~~~
     .............~~~
     ....o....o......
     .1..o....o...###
     ........oo...#..
     .oo........../..
     .............#..`,
  );

const bridge = (say: Say): BattleMap =>
  drawn(
    say('Ponte de comando', 'The bridge'),
    `###~~~~~~~###
     ##..o.o.o..##
     #.....2.....#
     ...o.....o...
     ...o..o..o...
     .............
     ###+#####+###
     .3..#...#....
     .o..+.o.+..o.
     .o..#...#..o.
     ....##/##....
     #.....1.....#
     ##..o...o..##`,
  );

const reactor = (say: Say): BattleMap =>
  drawn(
    say('Sala do reator', 'Reactor room'),
    `####....3....####
     ####.o.....o.####
     ...#..~~.~~..#...
     .o.+.~~~.~~~.+.o.
     ...#.~~...~~.#...
     .1./....#..../.2.
     ...#.~~...~~.#...
     .o.+.~~~.~~~.+.o.
     ...#..~~.~~..#...
     ####.o.....o.####
     ####.........####`,
  );

const wreck = (say: Say): BattleMap =>
  drawn(
    say('Nave à deriva', 'Derelict ship'),
    `~~~#####...#####~~~~
     ~###...#.3.#..o###~~
     ##..o..+...+.....~~~
     #......##/##..o...~~
     ....##.......###....
     .1../...o.o...+...2.
     ....##.......###....
     #......##+##....o..#
     ~~..o..#...#..o...##
     ~~~~.../.o./....###~
     ~~~~####...######~~~`,
  );

export const readyMaps = (locale: Locale): BattleMap[] =>
  [dock, bridge, reactor, wreck].map((map) => map(sayIn(locale)));
