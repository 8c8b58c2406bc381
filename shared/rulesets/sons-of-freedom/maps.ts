import { type Locale, type Say, sayIn } from '../../base/words.ts';
import { drawn } from '../../map/drawing.ts';
import type { BattleMap } from '../../map/model.ts';

const alley = (say: Say): BattleMap =>
  drawn(
    say('Beco', 'Alley'),
    `####...####....
     ####.3.####.oo.
     ####...####....
     #####+#####/###
     ...o......oo...
     .1.o...o.....2.
     .......o...o...
     ##/####...#####
     ....###.o.#####
     .o..+.....#####`,
  );

export const garage = (say: Say): BattleMap =>
  drawn(
    say('Estacionamento', 'Car park'),
    `...........#...
     .oo..oo....+.3.
     ...........#...
     ...#....#..####
     .1......o...2..
     .....o..o......
     .....o.......oo
     ...#....#......
     .oo.......oo...
     ...............`,
  );

const club = (say: Say): BattleMap =>
  drawn(
    say('Boate', 'Nightclub'),
    `...#..2..#....
     .3.+.....+.oo.
     ...#ooo..#....
     ####.....###+#
     .o............
     .o...#..#...o.
     .o............
     .o...#..#...o.
     ..............
     #####/##/#####
     ###...1....###`,
  );

const rooftops = (say: Say): BattleMap =>
  drawn(
    say('Telhados', 'Rooftops'),
    `.......~~.....###
     .###...~~..o..+.#
     .#.+.o.....o..###
     .###...~~........
     ..1....~~....2...
     ....oo.~~.oo.....
     ~~.~~~~~~~~~~.~~~
     ~~.~~~~~~~~~~.~~~
     ....o...3...o....
     ......o...o......`,
  );

export const readyMaps = (locale: Locale): BattleMap[] =>
  [alley, garage, club, rooftops].map((map) => map(sayIn(locale)));
