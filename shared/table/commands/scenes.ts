import { sameJson } from '../../base/json.ts';
import { limits } from '../../base/limits.ts';
import { refuse } from '../../base/refusal.ts';
import { everyoneAt, inOrder } from '../../encounter/fighters.ts';
import type { Recruit } from '../../encounter/model.ts';
import type { Handlers, TableContext } from '../context.ts';
import { mayBeLooted } from '../control.ts';
import type { PreparedScene, Scene } from '../scenes.ts';
import { weightOf } from '../weight.ts';
import { callFromBench, sendToBench } from './bench.ts';
import { fightHandlers } from './fight.ts';
import { requireBetweenFights } from './lookup.ts';
import { changeMap, soundMap } from './map.ts';
import { enlist, gatherPlayers, readSheet } from './recruits.ts';

/** All the prepared scenes of a table, as JSON. */
const mostBytes = limits.tableSheetBytes / 2;

const preparedAt = ({ state }: TableContext, id: number): PreparedScene =>
  state.prepared?.find((each) => each.id === id) ?? refuse('scene-gone');

function stage(table: TableContext, scene: Scene, amended?: true): void {
  const { title, text, picture } = scene;
  table.fight.scene = scene;
  table.tell({ type: 'sceneSet', title, text, picture, amended });
}

/** A table's first NPCs bring its players together, on one of their sides that no NPC is coming to. */
function gatherAgainst(table: TableContext, recruits: Recruit[]): void {
  const { fight, state } = table;
  const npcs = recruits.filter(({ claimable }) => !claimable);
  if (npcs.length === 0 || everyoneAt(fight).some(({ id, claimable }) => !state.owners[id] && !claimable)) return;
  const sides = inOrder(fight).flatMap(({ id, side }) => (state.owners[id] ? side : []));
  const free = sides.sort().find((each) => npcs.every(({ side = 'B' }) => side !== each));
  if (free) gatherPlayers(table, free);
}

export const sceneHandlers: Handlers<'setScene' | 'endScene' | 'showScene'> = {
  /** It keeps the `cast` of the prepared scene before it, so those NPCs still leave when another is shown. */
  setScene(table, { title, text, picture, amend }) {
    const { scene } = table.fight;
    const setting = { title, text: text || undefined, picture };
    if (amend) stage(table, { ...(scene ?? refuse('scene-gone')), ...setting }, true);
    else stage(table, { ...setting, began: table.seq, cast: scene?.cast });
  },

  endScene({ fight, tell }) {
    if (!fight.scene) refuse('stale');
    delete fight.scene;
    tell({ type: 'sceneEnded' });
  },

  /** One action, so that one undo takes back the scene, its map and its NPCs. */
  showScene(table, command) {
    const { fight, rules, state } = table;
    const shown = preparedAt(table, command.scene);
    const { id, title, text, picture, map, fighters } = shown;
    requireBetweenFights(table);
    if (fight.scene?.from === id) refuse('stale');
    // The next fight would find them on their feet, as enemies.
    const surrendered = inOrder(fight).filter((each) => each.out === 'surrendered' && mayBeLooted(state, each));
    if (fight.phase === 'over') fightHandlers.nextFight(table, { keepDamage: true, clear: true });
    // A scene that is shown again finds its NPCs as they were left, unless none is at the table any more.
    const returning = everyoneAt(fight).flatMap((each) => (shown.cast?.includes(each.id) ? each.id : []));
    const lastCast = fight.scene?.cast ?? state.prepared?.flatMap(({ cast = [] }) => cast) ?? [];
    const leaving = inOrder(fight).filter(
      (each) =>
        (lastCast.includes(each.id) || surrendered.includes(each)) &&
        !returning.includes(each.id) &&
        !state.owners[each.id],
    );
    for (const fighter of leaving) sendToBench(table, fighter);
    const scene: Scene = { title, text, picture, began: table.seq, from: id };
    stage(table, scene);
    gatherAgainst(table, fighters);
    changeMap(table, map, map ? 'laid' : 'removed', Boolean(map));
    for (const each of returning) if (!fight.fighters[each] && !state.owners[each]) callFromBench(table, each);
    const recruits = returning.length > 0 ? [] : fighters.map((recruit, index) => readSheet(rules, recruit, index));
    const cast = [...returning, ...enlist(table, recruits).map((each) => each.id)];
    scene.cast = cast;
    if (recruits.length > 0)
      state.prepared = state.prepared?.map((each) => (each === shown ? { ...each, cast } : each));
  },
};

/** Like the GMs' notes, these tell nobody anything and are not undone. */
export const preparingHandlers: Handlers<'prepareScene' | 'discardScene'> = {
  prepareScene(table, { scene: id, editedAt, title, text, picture, map, fighters }) {
    const { state, seq, rules } = table;
    const { prepared = [] } = state;
    const old = id === undefined ? undefined : preparedAt(table, id);
    if (old && editedAt !== undefined && editedAt !== old.editedAt) refuse('scene-changed');
    if (fighters.reduce((all, { copies = 1 }) => all + copies, 0) > limits.fighters)
      refuse('too-many-fighters', { limit: limits.fighters });
    const fresh: PreparedScene = {
      id: id ?? seq,
      editedAt: seq,
      title,
      text: text || undefined,
      picture,
      map: map && soundMap(map),
      fighters: fighters.map((recruit, index) => ({
        ...recruit,
        sheet: { ...readSheet(rules, recruit, index).sheet },
      })),
    };
    if (old?.cast && sameJson(old.fighters, fresh.fighters)) fresh.cast = old.cast;
    state.prepared = old ? prepared.map((each) => (each === old ? fresh : each)) : [...prepared, fresh];
    if (state.prepared.length > limits.listLength || weightOf(state.prepared) > mostBytes) refuse('too-many-scenes');
  },

  discardScene(table, { scene }) {
    const gone = preparedAt(table, scene);
    const others = table.state.prepared?.filter((each) => each !== gone);
    table.state.prepared = others?.length ? others : undefined;
  },
};
