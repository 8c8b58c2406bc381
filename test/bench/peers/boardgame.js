// boardgame.io at its lightest: in memory, with the log outside the state and no undo stack.
import { ActivePlayers } from 'boardgame.io/dist/cjs/core.js';
import { Server } from 'boardgame.io/dist/cjs/server.js';
import { attack, defend } from './duel.js';

const games = JSON.parse(process.argv[2]).map(({ ruleset, fighters }) => ({
  name: ruleset,
  disableUndo: true,
  setup: () => ({ fighters: fighters.map((fighter) => ({ ...fighter, damage: 0 })), turn: 0 }),
  turn: { activePlayers: ActivePlayers.ALL },
  moves: {
    attack: ({ G, random }, target) => attack(G, target, random.D6()),
    defend: ({ G, random }) => defend(G, random.D6()),
  },
}));

// `run` would listen on every interface.
const http = Server({ games, origins: [] }).app.listen(0, '127.0.0.1', () =>
  console.log(`running at http://127.0.0.1:${http.address().port}`),
);
