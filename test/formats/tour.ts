import type { Client, ManualClock } from '../support/server.ts';

export interface Party {
  gm: Client;
  /** Plays Kael, against the veiled Mira and a hidden sniper. */
  ana: Client;
  /** A seat that the tour removes. */
  guest: Client;
  clock: ManualClock;
  sheet: object;
  portrait: string;
}

const [kael, mira] = ['f1', 'f1-1'];
const narration = 'Sem hesitar';

/** Each rule set's own deeds. None depends on how a die falls. */
const deeds = {
  'sons-of-freedom': {
    check: { attribute: 'INT' },
    start: {},
    attack: { with: 'fist' },
    turns: [
      [
        { type: 'configure', options: { pace: 'forum' } },
        { type: 'attack', target: mira, with: 'fist', aim: 'Ombro' },
        { type: 'defend', with: 'dodge' },
        { type: 'sendBack', part: 'defence' },
        { type: 'narrate' },
        { type: 'verdict', ruling: 'adjust', outcome: { hit: true, critical: 'attacker', effects: ['wounded'] } },
        { type: 'narrate' },
        { type: 'configure', options: { pace: 'live' } },
      ],
      [{ type: 'flee' }, { type: 'chase' }],
    ],
  },
  'space-d20': {
    check: { attributes: ['DES'] },
    start: { surprised: [kael] },
    attack: {},
    turns: [
      [
        { type: 'configure', options: { reflex: 'action' } },
        { type: 'attack', target: mira },
        { type: 'defend' },
        { type: 'use', ability: 0, target: mira },
        { type: 'move', metres: 5, backTo: [mira] },
        { type: 'attack', target: kael },
        { type: 'defend' },
        { type: 'skill', check: { attributes: ['CON'] } },
        { type: 'end' },
      ],
    ],
  },
};

/** Plays a whole fight that leaves every kind of event in the journal, and the table as it was, ready for another. */
export async function tour(ruleset: keyof typeof deeds, { gm, ana, guest, clock, sheet, portrait }: Party) {
  const { check, start, attack, turns } = deeds[ruleset];
  async function send(from: Client, type: string, fields: object = {}) {
    const seq = await from.do({ type, prompt: gm.prompt?.number, ...fields });
    await gm.settled();
    return seq;
  }
  const rule = (type: string, fields: object = {}) => send(gm, type, fields);
  async function kaelsTurn() {
    await rule('setOut', { fighter: kael, out: null });
    if (gm.view.fight.turn?.fighter !== kael) await rule('giveTurn', { fighter: kael });
  }

  await rule('configure', { name: 'Arena do Porto' });
  await send(guest, 'rename', { name: 'Caio' });
  await rule('setRole', { seat: guest.you.seat, role: 'gm' });
  await rule('removeSeat', { seat: guest.you.seat });
  await send(ana, 'editFighter', { fighter: kael, name: 'Kael Voss', sheet, portrait, colour: '#3366ff' });
  await rule('reveal', { seq: await send(ana, 'roll', { expression: '2#4dF+4d6!kh3>=9 sorte', visibility: 'blind' }) });
  await rule('askTest', { fighters: [kael, mira], check, difficulty: 8 });
  await send(ana, 'answerTest', { prompt: gm.view.asks[0].number });
  const thug = `f${await rule('addFighters', { fighters: [{ name: 'Capanga', sheet, copies: 2, squad: true }] })}`;
  await rule('assignFighter', { fighter: thug, seat: null, claimable: true });

  await rule('start', { initiative: 'ask', ...start });
  await send(ana, 'rollInitiative');
  if (gm.prompt.kind === 'ambush') await rule('decline');
  await rule('removeFighter', { fighter: `${thug}-1` });
  await rule('reorder', { order: gm.view.fight.order.toReversed() });
  await kaelsTurn();
  await rule('delay', { target: mira });
  for (const secret of [true, false]) await rule('setSecrecy', { fighter: thug, hidden: secret, veiled: secret });
  for (const damage of [99, 0]) await rule('setDamage', { fighter: thug, damage, reason: 'Armadilha' });
  await rule('setOut', { fighter: thug, out: 'surrendered' });
  await rule('undo', { action: gm.view.gm?.undo });
  await rule('redo', { undo: gm.view.gm?.redo });
  await rule('setOut', { fighter: thug, out: null });
  for (const paused of [true, false]) await rule('pause', { paused });

  await rule('addCondition', { fighter: kael, name: 'Fogo', damagePerTurn: 1, countdown: { fighter: kael, turns: 1 } });
  await rule('addModifier', { fighter: mira, reason: 'Cobertura', value: 2, on: 'attack' });
  await kaelsTurn();
  await rule('grantAttack', { fighter: mira, target: thug });
  await rule('attack', { target: thug, ...attack });
  await rule('retarget', { target: kael });
  await rule('skip');
  await rule('removeFighter', { fighter: thug });
  await rule('configure', { settings: { timer: 30 } });
  await rule('grantAttack', { fighter: kael, target: mira });
  clock.advance(30_000);
  await gm.event('timedOut');
  await rule('configure', { settings: { timer: 0 } });
  while (gm.view.fight.round < 3) await rule('skip');

  for (const turn of turns) {
    await kaelsTurn();
    for (const { type, ...fields } of turn) await rule(type, { narration, ...fields });
  }
  if (gm.view.fight.phase !== 'over') await rule('endFight', { winner: 'A' });
  await rule('setOut', { fighter: kael, out: null });
  await rule('resumeFight');
  await rule('endFight');
  await rule('nextFight', { keepDamage: false });
}

const rows = ['.....#..', '..+..o..', '.....~..'];

/** Goes through an evening's other commands, and leaves a scene, a map, a bench and house content on the table. */
export async function eveningTour({ gm, ana, sheet, portrait }: Party, entries: object[]) {
  async function rule(type: string, fields: object = {}) {
    const seq = await gm.do({ type, prompt: gm.prompt?.number, ...fields });
    await Promise.all([gm.settled(), ana.settled()]);
    return seq;
  }
  const check = { attribute: 'FOR', attributes: ['FOR'] };
  const picture = { id: portrait, x: 0, y: 0, width: 8, height: 3 };

  await rule('editCompendium', { put: entries.map((entry) => ({ entry })), limits: { revision: 0, highest: 9 } });
  await rule('prepareScene', { title: 'O cofre', map: { rows }, fighters: [{ name: 'Vigia', sheet, hidden: true }] });
  await rule('setScene', { title: 'A rua' });
  await rule('endScene');
  await rule('setScene', { title: 'O porto', text: 'Chove *muito*.', picture: portrait });
  await rule('say', { text: '/me chia', name: 'Rádio' });
  await rule('askTest', { fighters: [kael], check });
  await rule('cancelTest', { prompt: gm.view.asks[0].number });
  await rule('askTest', { fighters: [kael], check, against: { fighter: mira } });
  await ana.do({ type: 'answerTest', prompt: gm.view.asks[0].number });

  const kit = { belongings: [{ name: 'Corda', count: 2 }], money: 150, experience: 12 };
  const porter = `f${await rule('addFighters', { fighters: [{ name: 'Estivador', sheet: { ...sheet, ...kit } }] })}`;
  await rule('give', { from: porter, to: kael, things: [{ key: 'money', count: 50 }] });
  await rule('changeHealth', { fighters: [kael], by: -1 });
  await rule('rest', { fighters: [kael] });
  await rule('setComputer', { fighter: porter, on: true, level: 'easy' });
  await rule('bench', { fighter: porter, benched: true });

  await rule('setMap', { map: { name: 'Doca', rows, picture, starts: [[7, 0]] } });
  await rule('paint', { terrain: 'o', squares: [[4, 2]] });
  await rule('place', { fighter: kael, at: [0, 0] });
  await rule('place', { fighter: mira, at: [1, 2] });
  await rule('start', { initiative: 'agreed', order: [kael, mira, 'f1-2'] });
  await rule('walk', { path: [[1, 1]] });
  await rule('door', { at: [2, 1] });
}
