import type { RefusalCode } from '#shared/base/keys.ts';
import { enemiesOf, inOrder } from '#shared/encounter/fighters.ts';
import type { FighterId, FighterView } from '#shared/encounter/model.ts';
import { whyNoBlastAt, whyOutOfReach } from '#shared/encounter/places.ts';
import type { MapMove, Move, Option, Preview } from '#shared/encounter/ruleset.ts';
import {
  isInside,
  isNear,
  metresBetween,
  type Rows,
  sameSquare,
  type Square,
  terrainAt,
  terrains,
} from '#shared/map/squares.ts';
import type { Remembered } from '#client/browser/remembered.svelte.ts';
import { t } from '#client/text/locale.svelte.ts';
import { toast } from '#client/ui/toasts.svelte.ts';
import type { Answering } from '../prompt/answering.svelte.ts';
import { percent } from '../prompt/odds.ts';
import { SituationDraft } from '../prompt/situation.ts';
import { blastSquares, type Drawing, fighterOn, measured, type Tag } from './drawing.ts';
import type { Drag } from './gestures.ts';
import { Walks, type Way } from '#shared/encounter/walks.ts';

/** A weapon or an ability, as its rule set offers it. */
export interface Strike {
  key: string;
  label: string;
  /** What its button says. */
  verb: string;
  option: Option;
  /** It is meant for allies. */
  helps?: boolean;
  /** It is meant for enemies. Some abilities are neither. */
  harms: boolean;
  /** It is rolled to hit, and so can take a situational bonus or penalty. */
  isAttack: boolean;
}

/** A strike against what has been tapped. */
export interface Aimed extends Strike {
  move: Move;
  barred: RefusalCode | false;
  preview: Preview | null;
}

type Choice = { kind: 'walk'; at?: Square } | { kind: 'aim'; target?: FighterId; at?: Square };

/** What the person whose turn it is has tapped, and has yet to confirm. */
export class TurnPlan {
  readonly answering: Answering;
  readonly situation: SituationDraft;
  readonly choice: Choice | undefined;
  readonly rows: Rows;
  readonly from: Square;
  readonly walks: Walks | undefined;
  readonly ways: Way[];
  readonly door: Option<MapMove> | undefined;
  readonly target: FighterView | undefined;
  /** The square that is aimed at. */
  readonly mark: Square | undefined;
  readonly strikes: Aimed[];
  readonly strike: Aimed | undefined;
  /** The way that is drawn, if not the first. */
  shownWay = $state(0);
  /** Rises with each tap, for the keyboard to follow it to its button. */
  taps = $state(0);
  /** A choice is for one prompt. After any move it is made afresh. */
  #made = $state.raw<{ prompt: number; choice: Choice }>();
  #dragged = $state.raw<Square>();
  /** Picked for the present choice, even if it does not reach. */
  #picked = $state<string>();
  readonly #offered: () => Strike[];
  /** The last attack that was made or narrated, so that one like it takes two taps. */
  readonly #last: Remembered<{ strike: string; target: string; at?: Square }>;

  constructor(answering: Answering, offered: () => Strike[], fields: (option: Option) => object) {
    const { table } = answering;
    this.answering = answering;
    this.situation = new SituationDraft(answering);
    this.#offered = offered;
    this.#last = table.remember(`strike:${answering.prompt.fighter}`, { strike: '', target: '' });
    this.choice = $derived(this.#made?.prompt === answering.prompt.number ? this.#made.choice : undefined);
    this.rows = $derived(answering.fight.map?.rows ?? []);
    this.from = $derived(answering.fighter?.at ?? [0, 0]);
    this.walks = $derived(
      answering.fighter && new Walks(table.rules, answering.fight, this.rows, { ...answering.fighter, at: this.from }),
    );
    const tapped = $derived(this.#dragged ?? (this.choice?.kind === 'walk' ? this.choice.at : undefined));
    this.door = $derived(answering.options('door').find(({ move }) => sameSquare(move.at, tapped)));
    this.ways = $derived(tapped ? this.#waysTo(tapped) : []);
    this.target = $derived(
      this.choice?.kind === 'aim' ? answering.fight.fighters[this.choice.target ?? ''] : undefined,
    );
    this.mark = $derived(this.choice?.kind === 'aim' ? (this.target?.at ?? this.choice.at) : undefined);
    this.strikes = $derived(
      this.choice?.kind === 'aim' ? offered().map((each) => this.#aimed(each, fields(each.option))) : [],
    );
    this.strike = $derived(this.strikes.find(({ key }) => key === this.#picked) ?? this.#likeliest());
  }

  get drawing(): Drawing {
    const { choice, from, rows, mark, strike } = this;
    if (this.#dragged || choice?.kind === 'walk') {
      const way = this.ways[this.shownWay] ?? this.ways[0];
      const end = way?.path.at(-1);
      if (!way || !end) return { spot: this.#dragged ?? choice?.at };
      const threats = way.threats.map(({ at }): Tag => ({
        at,
        text: t('map.turnsBack'),
        danger: true,
        side: at[1] < end[1] ? undefined : 'below',
      }));
      return {
        path: [from, ...way.path],
        spot: end,
        tags: [...threats, { at: end, text: t('map.metres', { metres: way.metres }) }],
      };
    }
    if (!mark || sameSquare(mark, from)) return { spot: mark, ...this.#blast() };
    const line = measured(this.answering.table.rules, rows, from, mark);
    return strike?.option.reach?.blast ? { line: line.line, spot: mark, ...this.#blast() } : { ...line, spot: mark };
  }

  get isUnderWay(): boolean {
    return this.choice !== undefined || this.#dragged !== undefined;
  }

  get isAlly(): boolean {
    return this.target !== undefined && this.target.side === this.answering.fighter?.side;
  }

  /** An answer is on its way, so what is drawn has to stay what was sent. */
  get isSent(): boolean {
    return this.answering.table.answerTo(this.answering.prompt) !== undefined;
  }

  /** What has to stay in view, the most needed first. */
  get squares(): Square[] {
    const { fighters } = this.answering.fight;
    const caught = (this.strike?.preview?.caught ?? [])
      .map(({ fighter }) => fighters[fighter]?.at)
      .filter((at) => at !== undefined);
    if (this.target && this.mark) return [this.mark, ...caught, this.from];
    return this.choice ? [this.choice.at ?? this.from, ...caught] : [];
  }

  choose(choice: Choice | undefined): void {
    if (choice && this.#isTooLate()) return;
    if (choice?.kind !== 'aim' || this.choice?.kind !== 'aim') this.#picked = undefined;
    this.shownWay = 0;
    this.#made = choice && { prompt: this.answering.prompt.number, choice };
  }

  pick(key: string): void {
    this.#picked = key;
  }

  showWay(index: number): void {
    if (!this.isSent) this.shownWay = index;
  }

  tap(at: Square): void {
    if (this.#isTooLate()) return;
    const { fight, prompt } = this.answering;
    const fighter = fighterOn(inOrder(fight), at);
    const isAiming = this.choice?.kind === 'aim';
    const isBlast = isAiming && this.strike?.option.reach?.blast;
    const canBeRaised = (id: FighterId): boolean => this.answering.all.some(({ targets }) => targets?.includes(id));
    if (isBlast) this.#picked = this.strike?.key;
    const canHelp = this.#offered().some(({ helps, option }) => helps && !option.barred);
    if (fighter?.id === prompt.fighter && !isAiming && (this.choice || !canHelp)) this.choose(undefined);
    else if (fighter && (!fighter.out || canBeRaised(fighter.id))) this.choose({ kind: 'aim', target: fighter.id });
    else this.choose({ kind: isBlast ? 'aim' : 'walk', at });
    this.taps += 1;
  }

  /** Aims at whoever is likeliest: the last target, else the nearest enemy in reach, else the nearest of all. */
  startAiming(strike?: Strike): void {
    if (this.#isTooLate() || (!strike && this.#resumeNarrated())) return;
    const { fight, fighter, all } = this.answering;
    const unlikeliness = ({ id, at, hidden }: FighterView): number => {
      const inReach = all.some(({ move, targets }) => move.type !== 'delay' && targets?.includes(id));
      if (inReach && !hidden && id === this.#last.value.target) return 0;
      return (at ? metresBetween(this.from, at) : 0) + (inReach ? 0 : 1_000) + (hidden ? 2_000 : 0);
    };
    const enemies = fighter ? enemiesOf(fight, fighter) : [];
    const [likeliest] = strike?.helps ? [fighter] : enemies.sort((a, b) => unlikeliness(a) - unlikeliness(b));
    this.choose({ kind: 'aim', target: likeliest?.id });
    this.#picked = strike?.key;
    this.taps += 1;
  }

  /** Dragging is a shortcut only where there is nothing to weigh up. A risky walk still waits to be confirmed. */
  drag(): Drag {
    return {
      over: (at) => (this.#dragged = at),
      drop: () => {
        const [at, [way]] = [this.#dragged, this.ways];
        this.#dragged = undefined;
        if (way?.threats.length === 0) void this.answering.play({ type: 'walk', path: way.path });
        else if (at) this.tap(at);
      },
      cancel: () => (this.#dragged = undefined),
    };
  }

  remember({ key }: Strike): void {
    this.#last.value = { strike: key, target: this.target?.id ?? '', at: this.target ? undefined : this.mark };
  }

  /** A narration outlasts a reload, and has to come back with the target and the weapon that it tells of. */
  #resumeNarrated(): boolean {
    const { strike, target, at } = this.#last.value;
    const fighter = this.answering.fight.fighters[target];
    const isThere = fighter ? !fighter.out : at && isInside(this.rows, at);
    if (!isThere || !this.answering.narration().text) return false;
    this.choose({ kind: 'aim', target: fighter?.id, at });
    this.#picked = strike;
    this.taps += 1;
    return true;
  }

  #isTooLate(): boolean {
    const { table, prompt } = this.answering;
    if (table.answerTo(prompt)?.late) toast(t('pending.answered'));
    return this.isSent;
  }

  /** A closed door that is not near is walked up to. */
  #waysTo(at: Square): Way[] {
    const isShut = terrainAt(this.rows, ...at) === terrains.door;
    const end = isShut ? !this.door && this.walks?.reach.find((each) => isNear(each, at)) : at;
    return (end && this.walks?.to(end)) || [];
  }

  #aimed(strike: Strike, fields: object): Aimed {
    const { rows, from, mark, target } = this;
    const { move: offered, reach = {}, targets = [], barred: own } = strike.option;
    const move = {
      ...offered,
      ...fields,
      ...(strike.isAttack && { situation: this.situation.applied }),
      target: target?.id,
      at: undefined,
      ...(reach.blast && { target: undefined, at: mark }),
    };
    const barred =
      (own !== 'none-in-reach' && own) ||
      (!mark && 'no-target') ||
      (mark && (reach.blast ? whyNoBlastAt : whyOutOfReach)(rows, from, mark, reach)) ||
      (!reach.blast && !targets.includes(target?.id ?? '') && 'bad-target');
    return { ...strike, move, barred, preview: barred ? null : this.answering.preview(move) };
  }

  /** Nothing that harms is chosen for an ally, and no blast for anybody while something else will do. */
  #likeliest(): Aimed | undefined {
    const { isAlly } = this;
    const merit = ({ key, barred, helps = false, option, preview }: Aimed): number =>
      (barred ? 0 : 16) +
      (helps === isAlly ? 8 : 0) +
      (option.reach?.blast ? 0 : 4) +
      (key === this.#last.value.strike ? 2 : 0) +
      (preview?.chance ?? 0);
    return this.strikes.filter(({ harms }) => !(harms && isAlly)).sort((a, b) => merit(b) - merit(a))[0];
  }

  #blast(): Drawing {
    const { strike, mark, rows, answering } = this;
    const radius = strike?.option.reach?.blast;
    if (!radius || !mark || strike.barred) return {};
    const tags = (strike.preview?.caught ?? []).flatMap(({ fighter, chance }): Tag | [] => {
      const { at, side } = answering.fight.fighters[fighter] ?? {};
      return at && chance !== undefined
        ? { at, text: percent(chance), danger: side === answering.fighter?.side, side: 'within' }
        : [];
    });
    return { blast: blastSquares(rows, mark, radius), tags };
  }
}

/** The plan of the turn that this page may play. The buttons set it, and the map draws it. */
export const current = $state<{ plan?: TurnPlan }>({});
