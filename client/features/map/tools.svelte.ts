import { limits } from '#shared/base/limits.ts';
import type { FighterId, FighterView } from '#shared/encounter/model.ts';
import { standingAt } from '#shared/encounter/places.ts';
import {
  canEnter,
  isInside,
  mapLabel,
  type Rows,
  sameSquare,
  type Square,
  type Terrain,
  terrainAt,
  terrains,
} from '#shared/map/squares.ts';
import type { Table } from '#client/connection/table.svelte.ts';
import { toastRefusal } from '#client/ui/toasts.svelte.ts';
import { type Drawing, fighterOn, measured, rangeText } from './drawing.ts';
import type { Drag } from './gestures.ts';
import { current } from './turn-plan.svelte.ts';

export type Tool = 'play' | 'ruler' | 'point' | 'edit';
export type Brush = 'fighters' | Exclude<keyof typeof terrains, 'openDoor'>;

/** The squares from one to another without a diagonal step, so that a quick stroke leaves no gap. */
function between([x, y]: Square, [toX, toY]: Square): Square[] {
  const squares: Square[] = [];
  while (x !== toX || y !== toY) {
    if (Math.abs(toX - x) >= Math.abs(toY - y)) x += Math.sign(toX - x);
    else y += Math.sign(toY - y);
    squares.push([x, y]);
  }
  return squares;
}

/** What a tap or a drag on the map does, besides planning a turn: measuring, pointing, placing and painting. */
export class Tools {
  tool = $state<Tool>('play');
  brush = $state<Brush>('wall');
  /** Whoever has been picked up, and the square that waits to be confirmed. */
  placing = $state.raw<{ id: FighterId; at?: Square }>();
  readonly held: FighterView | undefined;
  #ruler = $state.raw<Square[]>([]);
  /** Strokes that are being drawn, or are on their way. */
  #strokes = $state.raw<Square[][]>([]);
  readonly #table: Table;

  constructor(table: Table) {
    this.#table = table;
    this.held = $derived([table.fight.fighters[this.placing?.id ?? '']].find((each) => each && this.#mayPlace(each)));
  }

  get #rows(): Rows {
    return this.#table.fight.map?.rows ?? [];
  }

  get isBusy(): boolean {
    return this.tool !== 'play' || this.held !== undefined;
  }

  get drawing(): Drawing | undefined {
    const [from, to] = this.#ruler;
    if (this.held) return { spot: this.placing?.at };
    if (from) return { spot: to ?? from, ...(to && measured(this.#table.rules, this.#rows, from, to)) };
    return this.tool === 'play' ? undefined : { stroke: this.#strokes.flat() };
  }

  /** What the ruler says, once it has both its ends. */
  get reading(): string | undefined {
    const [from, to] = this.#ruler;
    return from && to && rangeText(this.#table.rules, this.#rows, from, to);
  }

  use(tool: Tool): void {
    this.tool = tool;
    this.clear();
    current.plan?.choose(undefined);
  }

  /** Makes way for a turn's own choice. */
  putDown(): void {
    this.tool = 'play';
    this.clear();
  }

  pick(brush: Brush): void {
    this.brush = brush;
    this.clear();
  }

  clear(): void {
    this.#ruler = [];
    this.placing = undefined;
  }

  tap(at: Square): void {
    const { tool, brush } = this;
    const { fighters, own, connection, fight } = this.#table;
    const fighter = fighterOn(fighters, at);
    if (tool === 'ruler') this.#ruler = this.#ruler.length === 1 ? [...this.#ruler, at] : [at];
    else if (tool === 'point')
      void connection.point(at).then((answer) => (answer.ok ? this.use('play') : toastRefusal(answer)));
    else if (tool === 'edit' && brush !== 'fighters') this.#paint([at]);
    else if (tool === 'play' && current.plan) current.plan.tap(at);
    else if (this.held && (!fighter || fighter.out) && fighter !== this.held) this.#offer(this.held, at);
    else if (fighter && this.#mayPlace(fighter) && (tool === 'edit' || fight.phase !== 'fighting')) {
      this.placing = fighter === this.held ? undefined : { id: fighter.id };
    } else {
      // Out of turn, a tap on a fighter tells how far away they are.
      const from = own.find(({ out }) => !out)?.at ?? fight.fighters[fight.turn?.fighter ?? '']?.at;
      this.clear();
      if (tool === 'play' && fighter && from && !sameSquare(from, at)) this.#ruler = [from, at];
    }
  }

  /** A finger never moves a token. */
  drag(from: Square, isMouse: boolean): Drag | undefined {
    if (this.tool === 'edit' && this.brush !== 'fighters') return this.#stroke(from);
    const fighter = isMouse && (this.tool === 'play' || this.tool === 'edit') && fighterOn(this.#table.fighters, from);
    if (!fighter) return undefined;
    const { plan } = current;
    if (
      this.tool === 'play' &&
      plan?.answering.prompt.fighter === fighter.id &&
      this.#table.isMine(plan.answering.prompt)
    ) {
      return plan.drag();
    }
    if (!this.#mayPlace(fighter)) return undefined;
    return {
      over: (at) => (this.placing = { id: fighter.id, at }),
      drop: () => void this.place().then(() => this.clear()),
      cancel: () => this.clear(),
    };
  }

  async place(): Promise<void> {
    const { placing } = this;
    if (!placing?.at) return;
    const isPlaced = await this.#table.send({ type: 'place', fighter: placing.id, at: placing.at });
    if (isPlaced && this.placing === placing) this.clear();
  }

  #mayPlace({ id }: FighterView): boolean {
    const table = this.#table;
    return table.isGm || (table.owns(id) && table.fight.phase === 'setup');
  }

  #offer(fighter: FighterView, at: Square): void {
    if (!canEnter(this.#rows, at)) toastRefusal({ code: 'bad-square' });
    else if (!standingAt(this.#table.fight, at)) this.placing = { id: fighter.id, at };
  }

  #stroke(from: Square): Drag {
    let [stroke, last] = [[from], from];
    const show = (next?: Square[]): void => {
      this.#strokes = [...this.#strokes.filter((each) => each !== stroke), ...(next ? [next] : [])];
      stroke = next ?? stroke;
    };
    return {
      over: (at) => {
        const added = between(last, at);
        last = at;
        if (added.length > 0 && stroke.length + added.length <= limits.strokeLength) show([...stroke, ...added]);
      },
      drop: () => {
        show();
        this.#paint(stroke);
      },
      cancel: show,
    };
  }

  /** The door brush opens a door that is already there, and closes it again. */
  #paint(stroke: Square[]): void {
    const squares = stroke.filter((at) => isInside(this.#rows, at));
    const [first] = squares;
    const { map } = this.#table.fight;
    if (!map || !first || this.brush === 'fighters') return;
    const opens = this.brush === 'door' && terrainAt(this.#rows, ...first) === terrains.door;
    const terrain: Terrain = opens ? terrains.openDoor : terrains[this.brush];
    this.#strokes = [...this.#strokes, squares];
    void this.#table.send({ type: 'paint', terrain, squares, on: mapLabel(map) }).then(() => {
      this.#strokes = this.#strokes.filter((each) => each !== squares);
    });
  }
}
