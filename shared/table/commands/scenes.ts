import { limits } from '../../base/limits.ts';
import { refuse } from '../../base/refusal.ts';
import { inOrder } from '../../encounter/fighters.ts';
import type { Handlers, TableContext } from '../context.ts';
import type { PreparedScene, Scene } from '../scenes.ts';
import { weightOf } from '../weight.ts';
import { sendToBench } from './bench.ts';
import { fightHandlers } from './fight.ts';
import { requireBetweenFights } from './lookup.ts';
import { changeMap, soundMap } from './map.ts';
import { enlist, readSheet } from './recruits.ts';

/** All the prepared scenes of a table, as JSON. */
const mostBytes = limits.tableSheetBytes / 2;

const preparedAt = ({ state }: TableContext, id: number): PreparedScene =>
  state.prepared?.find((each) => each.id === id) ?? refuse('scene-gone');

function stage(table: TableContext, scene: Scene, amended?: true): void {
  const { title, text, picture } = scene;
  table.fight.scene = scene;
  table.tell({ type: 'sceneSet', title, text, picture, amended });
}

export const sceneHandlers: Handlers<'setScene' | 'endScene' | 'showScene'> = {
  /** The last prepared scene's NPCs stay, and are still the ones to leave when the next is shown. */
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
    const { id, title, text, picture, map, fighters } = preparedAt(table, command.scene);
    requireBetweenFights(table);
    if (fight.scene?.from === id) refuse('stale');
    if (fight.phase === 'over') fightHandlers.nextFight(table, { keepDamage: true, clear: true });
    const leaving = inOrder(fight).filter((each) => fight.scene?.cast?.includes(each.id) && !state.owners[each.id]);
    for (const fighter of leaving) sendToBench(table, fighter);
    const scene: Scene = { title, text, picture, began: table.seq, from: id };
    stage(table, scene);
    changeMap(table, map, map ? 'laid' : 'removed', Boolean(map));
    const recruits = fighters.map((recruit, index) => readSheet(rules, recruit, index));
    scene.cast = enlist(table, recruits).map((each) => each.id);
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
    state.prepared = old ? prepared.map((each) => (each === old ? fresh : each)) : [...prepared, fresh];
    if (state.prepared.length > limits.listLength || weightOf(state.prepared) > mostBytes) refuse('too-many-scenes');
  },

  discardScene(table, { scene }) {
    const gone = preparedAt(table, scene);
    const others = table.state.prepared?.filter((each) => each !== gone);
    table.state.prepared = others?.length ? others : undefined;
  },
};
