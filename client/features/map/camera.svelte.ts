import { type Rows, type Square, widthOf } from '#shared/map/squares.ts';

export interface Point {
  x: number;
  y: number;
}

/** Pixels across a square. Below `smallestToTap` a map is not shown whole unless someone asks. */
const sizes = {
  usual: 44,
  largestFitted: 72,
  largest: 120,
  smallestToTap: 32,
  smallestWithMore: 26,
  smallestFollowed: 18,
  smallestToChoose: 14,
};
/** Leaves room for a name under a token. */
const margin = 14;
const overscroll = 64;
/** The buttons along the bottom are kept off a map that has this much height, and otherwise off those who matter. */
const buttons = { height: 44, sparedFrom: 380 };

const clamp = (value: number, least: number, most: number): number => Math.max(least, Math.min(most, value));

/** Which part of the map is on screen, and how large. */
export class Camera {
  /** Whole pixels, so that the grid stays sharp. */
  size = $state(sizes.usual);
  x = $state(0);
  y = $state(0);
  width = $state(0);
  height = $state(0);
  /** How much of the top lies under the latest exchange. */
  covered = $state(0);
  /** How much of the bottom, from the right, lies under the buttons. */
  buttonsWidth = $state(0);
  /** It keeps whoever acts in view, until the viewer moves it. */
  following = $state(true);
  /** The last move was the camera's own, and can be eased. */
  gliding = $state(false);
  readonly #rows: () => Rows;
  #exactSize = sizes.usual;
  #hasFramed = false;

  constructor(rows: () => Rows) {
    this.#rows = rows;
  }

  get #fitted(): number {
    return Math.min(sizes.largestFitted, this.#sizeFor(widthOf(this.#rows()), this.#rows().length, this.#clear));
  }

  /** The height between the latest exchange and the buttons. */
  get #clear(): number {
    return this.height - this.covered - (this.height >= buttons.sparedFrom ? buttons.height : 0);
  }

  get showsAll(): boolean {
    return this.size <= this.#fitted;
  }

  /** No finger could hit the square that it meant. */
  get isTooFar(): boolean {
    return this.size < sizes.smallestToChoose;
  }

  squareAt({ x, y }: Point): Square {
    return [Math.floor((x - this.x) / this.size), Math.floor((y - this.y) / this.size)];
  }

  pan(by: Point): void {
    this.following = this.gliding = false;
    this.#moveTo(this.x + by.x, this.y + by.y);
  }

  zoom(factor: number, about: Point = { x: this.width / 2, y: this.height / 2 }): void {
    this.following = this.gliding = false;
    const was = this.size;
    this.#resize(clamp(this.#exactSize * factor, Math.min(this.#fitted, sizes.smallestFollowed), sizes.largest));
    const ratio = this.size / was;
    this.#moveTo(about.x - (about.x - this.x) * ratio, about.y - (about.y - this.y) * ratio);
  }

  showAll(): void {
    this.following = this.gliding = false;
    this.#resize(this.#fitted);
    this.#centre([], this.#clear);
  }

  closeInOn(at: Square): void {
    this.following = this.gliding = false;
    this.#resize(sizes.smallestToTap);
    this.#centre([at], this.#clear);
  }

  /** Shows these squares at a comfortable size, and `also` those if there is room. Failing all, it shows the first. */
  frame(squares: Square[], also: Square[] = []): void {
    const was = this.size;
    const shown = this.#frameWithin(this.#clear, squares, also);
    if (shown.some((at) => this.#isUnderButtons(at)))
      this.#frameWithin(this.height - this.covered - buttons.height, squares, also);
    this.gliding = this.#hasFramed && this.size === was;
    this.#hasFramed = true;
  }

  /** Moves no further than it must for these squares to be in view. The first matters most. */
  reveal(squares: Square[]): void {
    const { size, width, height, covered } = this;
    let { x, y } = this;
    for (const [across, down] of squares.toReversed()) {
      x = clamp(x, margin - across * size, width - margin - (across + 1) * size);
      const bottom = height - margin - (this.#isInLineWithButtons(x + (across + 1) * size) ? buttons.height : 0);
      y = clamp(y, covered + margin - down * size, bottom - (down + 1) * size);
    }
    if (x === this.x && y === this.y) return;
    this.gliding = true;
    this.#moveTo(x, y);
  }

  isCovered([across, down]: Square): boolean {
    const [left, top] = [this.x + across * this.size, this.y + down * this.size];
    return top < this.covered && top + this.size > 0 && left < this.width && left + this.size > 0;
  }

  /** The square itself if it is in view, and otherwise the place at the edge that is nearest to it. */
  nearestInView([across, down]: Square): Square {
    const { size, x, y } = this;
    return [
      clamp(across, -x / size, (this.width - x) / size - 1),
      clamp(down, (this.covered - y) / size, (this.height - y) / size - 1),
    ];
  }

  #isInLineWithButtons(right: number): boolean {
    return this.buttonsWidth > 0 && right > this.width - this.buttonsWidth - margin;
  }

  #isUnderButtons([across, down]: Square): boolean {
    const [right, bottom] = [this.x + (across + 1) * this.size, this.y + (down + 1) * this.size];
    return this.#isInLineWithButtons(right) && bottom > this.height - buttons.height - margin;
  }

  /** Returns the squares for which there was room in this much height. */
  #frameWithin(clear: number, squares: Square[], also: Square[]): Square[] {
    const usual = this.#fitted >= sizes.smallestToTap ? this.#fitted : sizes.usual;
    const both = [...squares, ...also];
    const shown =
      (this.#sizeToShow(both, clear) >= sizes.smallestWithMore && both) ||
      (this.#sizeToShow(squares, clear) >= sizes.smallestFollowed && squares) ||
      squares.slice(0, 1);
    this.#resize(clamp(this.#sizeToShow(shown, clear), sizes.smallestFollowed, usual));
    this.#centre(shown, clear);
    return shown;
  }

  #sizeFor(across: number, down: number, clear: number): number {
    const [width, height] = [this.width - 2 * margin, clear - 2 * margin];
    return Math.max(2, Math.floor(Math.min(width / across, height / down)));
  }

  #sizeToShow(squares: Square[], clear: number): number {
    const span = (axis: 0 | 1): number => {
      const values = squares.map((at) => at[axis]);
      return squares.length > 0 ? Math.max(...values) - Math.min(...values) + 1 : 1;
    };
    return this.#sizeFor(span(0), span(1) + 0.5, clear);
  }

  #resize(size: number): void {
    this.#exactSize = size;
    this.size = Math.round(size);
  }

  /** On the middle of these squares, without showing more of what lies outside the map than it has to. */
  #centre(squares: Square[], clear: number): void {
    const place = (axis: 0 | 1, count: number, start: number, room: number): number => {
      const values = squares.length > 0 ? squares.map((at) => at[axis]) : [0, count - 1];
      const middle = ((Math.min(...values) + Math.max(...values) + 1) / 2) * this.size;
      const spare = room - count * this.size;
      return start + (spare >= 2 * margin ? spare / 2 : clamp(room / 2 - middle, spare - margin, margin));
    };
    const rows = this.#rows();
    this.#moveTo(place(0, widthOf(rows), 0, this.width), place(1, rows.length, this.covered, clear));
  }

  /** Some of the map always stays in view. */
  #moveTo(x: number, y: number): void {
    const within = (value: number, spare: number, covered: number): number =>
      clamp(value, Math.min(0, spare) - overscroll, Math.max(0, spare) + covered + overscroll);
    this.x = within(x, this.width - widthOf(this.#rows()) * this.size, 0);
    this.y = within(y, this.height - this.#rows().length * this.size, this.covered);
  }
}
